"""Matches names and headings however they were typed, and suggests the nearest."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from difflib import get_close_matches

from django.utils.translation import gettext as _

from rules.engine.collation import fold
from rules.engine.fields import MAX_NAME

Headings = Callable[[str], str | None]  # From a heading as typed to its column's name; None for an unknown one.
MOST_SUGGESTIONS = 100
_NOT_A_LETTER = re.compile(r"[\W_]+")
_ration: ContextVar[Iterator[int] | None] = ContextVar("suggestions", default=None)


def key(text: str) -> str:
    """The same for every spelling of a name: no case, accents, apostrophes, spaces or punctuation."""
    return _NOT_A_LETTER.sub("", fold(text.replace("&", "and")))


def name_key(text: str) -> str:
    """The same for a person's name however it was saved. Unlike `key`, it tells René from Rene."""
    plain = re.sub("[–—‐‑]", "-", re.sub("[“”„]", '"', re.sub("[’‘ʼ´`]", "'", text)))
    return " ".join(unicodedata.normalize("NFKC", plain).casefold().split())


def headings(**names: Iterable[str]) -> Headings:
    """`headings(points=["XP"])` finds the column `points` under "Points" or "XP"."""
    known = {key(spelling): name for name, others in names.items() for spelling in (name, *others)}
    return lambda title: known.get(key(title))


@contextmanager
def few_suggestions() -> Iterator[None]:
    """Each compares every name, and a wrong column makes a fault of every row. So only the first faults get one."""
    token = _ration.set(iter(range(MOST_SUGGESTIONS)))
    try:
        yield
    finally:
        _ration.reset(token)


def suggestion(text: str, names: Iterable[str], cutoff: float = 0.6, rationed: bool = True) -> str:
    """A sentence that offers the nearest name, after a space; empty if none is near."""
    if rationed and (ration := _ration.get()) and next(ration, None) is None:
        return ""
    by_key = {key(name): name for name in names}
    near = get_close_matches(key(text[:MAX_NAME]), by_key, n=1, cutoff=cutoff)
    return " " + _("Did you mean “%(name)s”?") % {"name": by_key[near[0]]} if near else ""
