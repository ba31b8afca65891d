import argparse
import os
import sys
from pathlib import Path

from printing.content import Printable
from printing.pdf import LAYOUTS, PAPERS, render
from printing.typefaces import font_folders
from rules.engine import Unreadable

from .reading import sheet_in


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="character files, in the order to print")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="OUT.pdf", help="the PDF to write")
    parser.add_argument("--layout", choices=LAYOUTS, default="sheet", type=str.lower, help="(default: %(default)s)")
    parser.add_argument("--paper", choices=PAPERS, default="a4", type=str.lower, help="(default: %(default)s)")


def run(args: argparse.Namespace) -> int:
    for folder in font_folders():
        if not os.path.isdir(folder):
            raise Unreadable(f"{folder} is not a folder", "POINTWRIGHT_FONTS")
    characters = [_printable(path, args.layout) for path in args.files]
    if os.path.exists(args.output) and any(args.output.samefile(path) for path in args.files):
        raise Unreadable("is one of the character files; choose another name for the PDF", str(args.output))
    printed = render(characters, args.paper, args.layout)
    try:
        args.output.write_bytes(printed.pdf)
    except OSError as error:
        raise Unreadable(f"cannot be written ({error.strerror})", str(args.output)) from None
    if printed.missing:
        letters = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in printed.missing[:8])
        more = " and others" if printed.missing[8:] else ""
        print(f"No font has {letters}{more}. Name a folder of further fonts in POINTWRIGHT_FONTS.", file=sys.stderr)
    return 0


def _printable(path: Path, layout: str) -> Printable:
    character, sheet = sheet_in(path)
    if not sheet.legal:
        print(f"{path}: printed, but not legal: {sheet.errors[0].message}", file=sys.stderr)
    return Printable(
        game=sheet.rules.game,
        name=character.name,
        sheet=sheet,
        description=character.description,
        biography=character.biography,
        # A summary is for other players, who are told of no problems.
        note="Breaks the rules" if layout == "sheet" and not sheet.legal else "",
    )
