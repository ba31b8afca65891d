"""The bundled fonts, the operator's own, and the system's, which are scanned only once a letter is lacking."""

import os
import sys
import unicodedata
from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import typst
from fontTools.ttLib import TTFont

BUNDLED = Path(__file__).parent / "fonts"
PLAIN = bytes(range(0x20, 0x7F))
_scanning = Lock()


class Typefaces(NamedTuple):
    fonts: typst.Fonts
    further: list[str]  # The families that are tried after ours.
    missing: str  # The letters that none has.


def font_folders() -> list[str]:
    return [os.path.expanduser(name) for name in os.environ.get("POINTWRIGHT_FONTS", "").split(os.pathsep) if name]


def typefaces(text: str) -> Typefaces:
    """What this text is set in."""
    fonts, further, covered = _own(*font_folders())
    # The bundled fonts have all the plain letters, which are nearly all of any text.
    rest = text.encode(errors="surrogatepass").translate(None, PLAIN).decode(errors="surrogatepass")
    if not (lacking := sorted(each for each in set(rest) if ord(each) not in covered and not _invisible(each))):
        return Typefaces(fonts, further, "")
    with _scanning:
        fonts, families, first_with = _with_the_systems(*font_folders())
    wanted = sorted({first_with[ord(letter)] for letter in lacking if first_with[ord(letter)]})
    missing = "".join(letter for letter in lacking if not first_with[ord(letter)])
    return Typefaces(fonts, [*further, *(families[number - 1] for number in wanted)], missing)


def _invisible(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or unicodedata.name(letter, "").startswith("VARIATION SELECTOR")


@cache  # Reading the fonts would add a seventh to `pdf`.
def _own(*folders: str) -> tuple[typst.Fonts, list[str], frozenset[int]]:
    fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[str(BUNDLED), *folders])
    further = {face.family for face in fonts.fonts() if Path(face.path or "").parent != BUNDLED}
    return fonts, sorted(further), frozenset(code for face in fonts.fonts() for code in _letters(face))


@cache  # It reads every font of the system.
def _with_the_systems(*folders: str) -> tuple[typst.Fonts, list[str], Sequence[int]]:
    """All fonts, their families from best to worst, and by code point the first that has it, counting from 1."""
    fonts = typst.Fonts(include_system_fonts=True, include_embedded_fonts=False, font_paths=[str(BUNDLED), *folders])
    regular: dict[str, typst.FontInfo] = {}
    for face in sorted(fonts.fonts(), key=lambda face: (face.style != "normal", abs(face.weight - 400))):
        # The last resort of macOS has a box for every letter.
        if face.path and not face.family.startswith((".", "LastResort")):
            regular.setdefault(face.family, face)
    # The faces of one file are its regional forms, which have the same letters.
    best: dict[str | None, typst.FontInfo] = {}
    for face in sorted(regular.values(), key=_rank):
        best.setdefault(face.path, face)
    first_with = array("H", [0]) * (sys.maxunicode + 1)
    for number, face in enumerate(best.values(), 1):
        for code in _letters(face):
            first_with[code] = first_with[code] or number
    return fonts, [face.family for face in best.values()], first_with


def _rank(face: "typst.FontInfo") -> tuple[bool, bool, int, bool, str]:
    """Like ours, then large, so that one font has a whole name. Of one font's regional forms, the Japanese."""
    family = face.family
    return "Sans" not in family, "Mono" in family, -os.path.getsize(face.path or ""), "JP" not in family, family


def _letters(face: "typst.FontInfo") -> Iterable[int]:
    try:
        with TTFont(face.path, fontNumber=face.index, lazy=True) as font:
            # Only the code points matter, and looking up the glyphs' real names is most of the work.
            font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
            letters = array("I", font.getBestCmap() or ())
            # Its tables refer back to it, and would wait for the garbage collector.
            del font["cmap"]
            return letters
    except Exception:  # fontTools raises many kinds for a damaged file.
        return ()
