"""How two sheets of one character differ: lines, derived values and pools."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from .identity import key_of
from .lines import Line
from .sheet import Sheet
from .words import number_text

Shown = dict[Hashable, tuple[str, str]]  # Each thing's label and how it reads.


class Difference(NamedTuple):
    label: str
    before: str  # Empty where that sheet lacks it.
    after: str


class Comparison(NamedTuple):
    name: str  # A linked character's; empty for the character itself.
    lines: list[Difference]
    values: list[Difference]
    pools: list[Difference]


def compared(old: Sheet, new: Sheet) -> list[Comparison]:
    """Only what differs, for the character and then for each linked one."""
    pairs: list[tuple[str, Sheet | None, Sheet | None]] = [("", old, new)]
    pairs += [(part.name, old.parts.get(id), new.parts.get(id)) for id, part in {**old.parts, **new.parts}.items()]
    found = []
    for name, *sides in pairs:
        groups = [list(_differing(*(read(s) if s else {} for s in sides))) for read in (_lines, _values, _pools)]
        if any(groups):
            found.append(Comparison(name, *groups))
    return found


def _differing(old: Shown, new: Shown) -> Iterator[Difference]:
    for key, (label, _) in {**old, **new}.items():
        before, after = (side[key][1] if key in side else "" for side in (old, new))
        if before != after:
            yield Difference(label, before, after)


def _lines(sheet: Sheet) -> Shown:
    return {key_of(sheet.rules, line.pick): (line.label, _reading(line)) for line in sheet.lines}


def _reading(line: Line) -> str:
    ratings = [f"{figure.name} {figure.text}".strip() for figure in line.ratings]
    details = ", ".join((*ratings, *(f"{name}: {text}" for name, text in line.facts)))
    level = str(line.level) if line.levelled else "Held"
    return f"{level} ({details})" if details else level


def _values(sheet: Sheet) -> Shown:
    figures = sheet.values.items()
    return {id: (f.name, f.text) for id, f in figures if f.value or not sheet.rules.values[id].hide_zero}


def _pools(sheet: Sheet) -> Shown:
    pools = [] if sheet.kind and sheet.kind.points == "owner" else sheet.pools
    return {p.id: (p.name, f"{number_text(p.left)} left of {number_text(p.received)}") for p in pools}
