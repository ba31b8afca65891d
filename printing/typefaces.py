"""The bundled fonts and the operator's own. The system's are never scanned, which would triple the time."""

import os
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import typst
from fontTools.ttLib import TTFont

BUNDLED = Path(__file__).parent / "fonts"
PLAIN = bytes(range(0x20, 0x7F))


@dataclass(frozen=True)
class Typefaces:
    fonts: typst.Fonts
    further: list[str]  # The operator's families, tried after ours.
    covered: frozenset[int]

    def lacking(self, text: str) -> list[str]:
        # The bundled fonts have all the plain letters, which are nearly all of any text.
        rest = text.encode(errors="surrogatepass").translate(None, PLAIN).decode(errors="surrogatepass")
        absent = (letter for letter in set(rest) if ord(letter) not in self.covered)
        return sorted(letter for letter in absent if not _invisible(letter))


def _invisible(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or unicodedata.name(letter, "").startswith("VARIATION SELECTOR")


def font_folders() -> list[str]:
    return [os.path.expanduser(name) for name in os.environ.get("POINTWRIGHT_FONTS", "").split(os.pathsep) if name]


def typefaces() -> Typefaces:
    return _load(*font_folders())


@cache
def _load(*folders: str) -> Typefaces:
    fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[str(BUNDLED), *folders])
    covered: set[int] = set()
    further = set()
    for face in fonts.fonts():
        with TTFont(face.path, fontNumber=face.index, lazy=True) as font:
            # Only the code points matter, and looking up the glyphs' real names is most of the work.
            font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
            covered.update(font.getBestCmap() or ())
        if Path(face.path or "").parent != BUNDLED:
            further.add(face.family)
    return Typefaces(fonts, sorted(further), frozenset(covered))
