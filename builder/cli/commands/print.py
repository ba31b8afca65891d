import argparse
import os
import secrets
import sys
from dataclasses import replace
from pathlib import Path

from builder.cli.files import pack_named, sheet_in
from exchange.backup.atomic_file import atomic_file
from printing.badges.codes import Cipher
from printing.pdf.content import Printable
from printing.pdf.sheets import LAYOUTS, render
from printing.pdf.typefaces import font_folders
from printing.pdf.typst import PAPERS
from rules.engine import Rules, Unreadable
from rules.engine.character.answers import as_markdown
from rules.engine.errors import unknown
from rules.engine.packs.tool_compatibility import fitted
from rules.engine.play_schemas.printing import Printing
from rules.engine.table.tables_in_use import Tabletop


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="character files, in the order to print")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="OUT.pdf", help="the PDF to write")
    parser.add_argument("--layout", choices=LAYOUTS, default="sheet", type=str.lower, help="(default: %(default)s)")
    parser.add_argument("--paper", choices=PAPERS, default="a4", type=str.lower, help="(default: %(default)s)")
    parser.add_argument(
        "--badge-code",
        action="append",
        default=[],
        metavar="ENTRY",
        help="say in code on each badge whether it holds the entry with this id, and print the key; may be repeated",
    )


def run(args: argparse.Namespace) -> int:
    for folder in font_folders():
        if not os.path.isdir(folder):
            raise Unreadable(f"{folder} is not a folder", "POINTWRIGHT_FONTS")
    characters = [_printable(path, args.layout) for path in args.files]
    if os.path.exists(args.output) and any(args.output.samefile(path) for path in args.files):
        raise Unreadable("is one of the character files; choose another name for the PDF", str(args.output))
    characters, key = _coded(characters, args.badge_code, args.layout)
    printed = render(characters, args.paper, args.layout)
    try:
        _write(args.output, printed.pdf)
    except OSError as error:
        raise Unreadable(f"cannot be written ({error.strerror})", str(args.output)) from None
    for line in key:
        print(line)
    if printed.missing:
        letters = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in printed.missing[:8])
        more = " and others" if printed.missing[8:] else ""
        print(f"No font has {letters}{more}. Install one, or name its folder in POINTWRIGHT_FONTS.", file=sys.stderr)
    return 0


def _write(path: Path, pdf: bytes) -> None:
    """A failed write leaves the earlier PDF. What cannot be replaced, such as /dev/stdout, is written in place."""
    real = Path(os.path.realpath(path))
    ordinary = not path.absolute().is_relative_to("/dev") and os.access(real.parent, os.W_OK)
    if ordinary and (not os.path.lexists(real) or (real.is_file() and os.access(real, os.W_OK))):
        with atomic_file(real, real.stat().st_mode & 0o777 if real.exists() else 0o666) as draft:
            draft.write_bytes(pdf)
    else:
        path.write_bytes(pdf)


def _coded(characters: list[Printable], traits: list[str], layout: str) -> tuple[list[Printable], list[str]]:
    """The characters with their badge codes, and the lines of the key."""
    if not traits:
        return characters, []
    if layout != "badge":
        raise Unreadable("needs --layout badge", "--badge-code")
    names = {id: entry.name for each in characters if each.sheet for id, entry in each.sheet.rules.entries.items()}
    for trait in traits:
        if trait not in names:
            raise unknown("entry", trait, names).within("--badge-code")
    cipher = Cipher(secrets.token_hex(), {trait: names[trait] for trait in traits})
    coded = [replace(each, code=cipher.code(str(n), each.sheet)) for n, each in enumerate(characters)]
    return coded, [f"{name}: {codes}" for name, codes in cipher.key()]


def _printable(path: Path, layout: str) -> Printable:
    character, sheet = sheet_in(path)
    if not sheet.legal:
        print(f"{path}: printed, but not legal: {sheet.errors[0].message}", file=sys.stderr)
    top = _tabletop(sheet.rules)
    return Printable(
        game=sheet.rules.game,
        name=character.name,
        sheet=sheet,
        description=character.description,
        biography=as_markdown(character.concept, character.biography, character.answers),
        aids=(top and top.play.printing) or Printing(),
        tabletop=top,
        # A summary is for other players, who are told of no problems.
        note="Breaks the rules" if layout != "summary" and not sheet.legal else "",
    )


def _tabletop(rules: Rules) -> Tabletop | None:
    try:
        play, gear, _lacks = fitted(pack_named(rules.id), rules)
    except Unreadable:  # An export brings its own rules, and prints without its game's pack.
        return None
    return Tabletop(play, gear, rules)
