"""Cuts long content into pieces, since Typst needs memory in proportion to all that it sets at once."""

from collections.abc import Iterable, Iterator
from typing import Any

from printing.pdf.content import Content

# Weights are rough kilobytes of Typst's memory.
PIECE = 40_000
# Characters share many rows, which Typst sets once. Only jobs and the command set several at a time.
GROUP = 135_000
CARD, ROW, LINE, BYTE = 150, 30, 7, 0.37
UNSEEN = ("look", "credit", "portrait", "logo", "qr")
# What can run on from one piece to the next, in the order in which it is printed.
LISTS = (
    *("problems", "tables", "sections", "tracks", "belongings", "pools", "description", "about", "biography"),
    *("parts", "inserts", "contents", "characters", "cards", "names", "rows", "paragraphs"),
)


def weight(content: Content) -> float:
    return -_cut(content, 0, whole=True)[2]


def cut(content: Content) -> Iterator[Content]:
    """Content that is light enough comes whole. Otherwise each piece says whether one comes `before` and `after` it."""
    before = False
    while True:
        head, content, _room = _cut(content, PIECE)
        yield head | {"before": before, "after": content is not None}
        if content is None:
            return
        before = True


def grouped(contents: Iterable[Content]) -> Iterator[list[Content]]:
    """To be set together. A piece that continues another starts a group, and one that is continued is alone."""
    group, total = list[Content](), 0.0
    for each in contents:
        total += (own := weight(each))
        if group and (total > GROUP or each["before"] or each["after"]):
            yield group
            group, total = [], own
        group.append(each)
    yield group


def _cut(thing: Any, room: float, whole: bool = False) -> tuple[Any, Any, float]:
    """What fits, with at least one row; the rest, or None; and the room that is left."""
    lists = [name for name in LISTS if thing.get(name)] if isinstance(thing, dict) else []
    if not lists:
        return thing, None, room - _row_weight(thing)
    head, rest = (thing | {name: [] for name in lists} for _ in range(2))
    for name in lists:
        for each in thing[name]:
            if room > 0 or whole:
                first, each, room = _cut(each, room, whole)
                head[name].append(first)
            if each is not None:
                rest[name].append(each)
    return head, rest if any(rest[name] for name in lists) else None, room


def _row_weight(row: Any) -> float:
    fields = row if isinstance(row, dict) else {"cells": row}
    text = repr([value for name, value in fields.items() if value and name not in UNSEEN])
    ticks: int = sum(count for _name, count in fields.get("uses", ())) + fields.get("boxes", 0)
    own = LINE if "text" in fields else CARD if "caption" in fields else ROW
    return own + LINE * (text.count("\\n") + ticks) + BYTE * len(text.encode())
