"""How names compare in every search and every order. `static/js/collation.js` is its twin in the browser."""

import unicodedata
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import TypeVar

from anyascii import anyascii

from rules.engine.cache import cached

T = TypeVar("T")
_QUOTES_AND_DASHES = str.maketrans("-", " ", "'`\"")


def fold(text: str) -> str:
    """Text with no case, accents or quotation marks, and with one space for any run of spaces and dashes.

    Other alphabets and symbols stay as they are. Never store the result, or take it for a thing's identity.
    """
    plain = text.lower() if text.isascii() else "".join(map(_plain, text))
    return " ".join(plain.translate(_QUOTES_AND_DASHES).split())


def by_name(things: Iterable[T], name: Callable[[T], str] = attrgetter("name")) -> list[T]:
    """Namesakes keep their order. Names are sorted here and never in SQL, where each database has its own alphabet."""
    return sorted(things, key=lambda thing: fold(name(thing)))


@cached()  # Names that are not ASCII take seven times as long to sort without it.
def _plain(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter.replace("´", "'")).casefold()
    return "".join(_base(part) for part in parts if not unicodedata.combining(part))


def _base(letter: str) -> str:
    name, category = unicodedata.name(letter, ""), unicodedata.category(letter)
    if category == "Cf" or name.startswith("VARIATION SELECTOR") or name.endswith(("QUOTATION MARK", "PRIME")):
        return ""
    # Only Latin letters go to anyascii. It would make א an apostrophe, and have 山 find Shannon.
    return anyascii(letter).lower() if category == "Pd" or name.startswith(("LATIN ", "MODIFIER LETTER ")) else letter
