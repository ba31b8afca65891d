"""The one error that the engine raises, and the hints that go with it."""

from collections.abc import Iterable
from difflib import get_close_matches


class Unreadable(ValueError):
    """Input that cannot be understood. Its text is one line: the places, outermost first, then the cause."""

    def __init__(self, cause: str, *places: str) -> None:
        self.cause = " ".join(cause.split())
        self.places = tuple(" ".join(place.split()) for place in places if place)
        super().__init__(": ".join((*self.places, self.cause)))

    def within(self, *places: str) -> "Unreadable":
        return Unreadable(self.cause, *places, *self.places)


def unknown(what: str, name: str, known: Iterable[str], *places: str) -> Unreadable:
    """The error for an id that nobody has heard of, with the nearest one as a hint."""
    nearest = get_close_matches(name.lower()[:200], list(known), n=1, cutoff=0)
    hint = f"; did you mean {nearest[0]!r}?" if nearest else ""
    return Unreadable(f"unknown {what} {name[:200]!r}{hint}", *places)
