"""One piece of advice."""

from typing import Literal, NamedTuple

from rules.engine.sheet.shortages import WayOut

Topic = Literal["unfinished", "unspent", "wasted", "unusable", "ruling"]
# An error stands in the way of submitting. A task does not, but the character is not ready until it is done.
Weight = Literal["error", "task", "note"]


class Place(NamedTuple):
    """Where to act: an entry's row, the step that sells a kind or spends a pool, or a page by its name."""

    sort: Literal["entry", "kind", "pool", "page"]
    id: str


TRANSFERS = Place("page", "transfers")


class Advice(NamedTuple):
    topic: Topic
    text: str
    place: Place
    weight: Weight = "note"
    detail: str = ""
    ways: tuple[WayOut, ...] = ()  # Out of a shortage.
    part: str = ""  # The linked character that it is about.
    for_powers: bool = False  # It is about points that an ordinary character has no use for.
