"""How two sheets of one character differ: lines and their terms, other points, waivers, derived values and pools."""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from rules.engine.character.line_keys import key_of
from rules.engine.character.waivers import waiver_name
from rules.engine.character.wording import number_text, points_text
from rules.engine.formulas import Number
from rules.engine.points.ledger import Step
from rules.engine.sheet.lines import Line
from rules.engine.sheet.pools import names_on
from rules.engine.sheet.sheet import Sheet

Shown = dict[Hashable, tuple[str, str]]  # Each thing's label and how it reads.


class Difference(NamedTuple):
    label: str
    before: str  # Empty where that sheet lacks it.
    after: str
    details: tuple["Difference", ...] = ()  # Of a line that both have: its name, price, options and so on.


class Comparison(NamedTuple):
    name: str  # A linked character's; empty for the character itself.
    about: list[Difference]  # What a linked character is and is called; for its owner, waivers.
    lines: list[Difference]
    points: list[Difference]  # What goes into or out of a pool for anything but a line.
    values: list[Difference]
    pools: list[Difference]


def compared(old: Sheet, new: Sheet, creations: tuple[Step, Step] | None = None) -> list[Comparison]:
    """Only what differs, for the character and then for each linked one.

    A state does not say which points were moved at creation. `creations` are the steps that the two began with.
    """
    moves = list(_differing(*map(_moves, (old, new), creations))) if creations else []
    found = [_comparison("", old, new, moves)]
    for id, part in {**old.parts, **new.parts}.items():
        found.append(_comparison(part.name, old.parts.get(id), new.parts.get(id), []))
    return [each for each in found if any(each[1:])]


def _comparison(name: str, old: Sheet | None, new: Sheet | None, moves: list[Difference]) -> Comparison:
    def by(read: Callable[[Sheet], Shown]) -> list[Difference]:
        return list(_differing(read(old) if old else {}, read(new) if new else {}))

    return Comparison(name, by(_about), list(_lines(old, new)), [*moves, *by(_lots)], by(_values), by(_pools))


def _differing(old: Shown, new: Shown) -> Iterator[Difference]:
    for key, (label, _) in {**old, **new}.items():
        before, after = (side[key][1] if key in side else "" for side in (old, new))
        if before != after:
            yield Difference(label, before, after)


def _lines(old: Sheet | None, new: Sheet | None) -> Iterator[Difference]:
    partners = _partners(old, new) if old and new else {}
    if new:
        for line in new.lines:
            if not (old and (was := partners.get(line.pick.id))):
                yield Difference(line.label, "", _in_full(new, line))
                continue
            details = tuple(_differing(_terms(old, was), _terms(new, line)))
            if details or _reading(was) != _reading(line):
                yield Difference(line.label, _reading(was), _reading(line), details)
    if old:
        kept = {line.pick.id for line in partners.values()}
        yield from (Difference(line.label, _in_full(old, line), "") for line in old.lines if line.pick.id not in kept)


def _partners(old: Sheet, new: Sheet) -> dict[str, Line]:
    """By the id of a new line, the old one that it is. One added afresh keeps its name, and one renamed its id."""
    keys: tuple[Callable[[Sheet, Line], Hashable], ...] = (
        lambda sheet, line: (key_of(sheet.rules, line.pick), line.pick.id),
        lambda sheet, line: key_of(sheet.rules, line.pick),
        lambda sheet, line: (line.pick.trait, line.pick.id),
    )
    found: dict[str, Line] = {}
    for key in keys:
        taken = {line.pick.id for line in found.values()}
        free = {key(old, line): line for line in old.lines if line.pick.id not in taken}
        for line in new.lines:
            if line.pick.id not in found and (was := free.pop(key(new, line), None)):
                found[line.pick.id] = was
    return found


def _reading(line: Line) -> str:
    ratings = ", ".join(f"{figure.name} {figure.text}".strip() for figure in line.ratings)
    level = str(line.level) if line.levelled else "Held"
    return f"{level} ({ratings})" if ratings else level


def _terms(sheet: Sheet, line: Line) -> Shown:
    pick = line.pick
    curve = sheet.rules.curve(line.entry.kind, pick.cost) if isinstance(pick.cost, str) else None
    terms = {
        "Name": line.label,
        "Price": _price(line.paid),
        "Priced as": curve.name if curve else "",
        "Free levels": str(line.level - pick.level) if line.level > pick.level else "",
        "Locked": "Yes" if pick.locked else "",
        "Secret": "Yes" if line.secret else "",
    }
    facts: Shown = {("fact", name): (name, text) for name, text in line.facts}
    return {**{name: (name, text) for name, text in terms.items() if text}, **facts}


def _in_full(sheet: Sheet, line: Line) -> str:
    terms = [f"{name}: {text}" for key, (name, text) in _terms(sheet, line).items() if key not in ("Name", "Price")]
    return " · ".join((_reading(line), _price(line.paid), *terms))


def _price(points: Number) -> str:
    return f"gives {points_text(-points)}" if points < 0 else points_text(points)


def _flow(sheet: Sheet, pool: str, points: Number) -> str:
    name = sheet.rules.pools[pool].name if pool in sheet.rules.pools else pool
    if points < 0:
        return f"{number_text(-points)} into {name}"
    return f"{number_text(points)} from {name}" if points else "Free"


def _moves(sheet: Sheet, creation: Step) -> Shown:
    lots, sums = {lot.label for lot in creation.lots}, dict[tuple[str, str], Number]()
    for charge in creation.charges:
        if charge.pool and not charge.pick and charge.label not in lots:
            sums[charge.pool, charge.label] = sums.get((charge.pool, charge.label), 0) + charge.points
    return {(pool, label): (label, _flow(sheet, pool, n)) for (pool, label), n in sums.items()}


def _lots(sheet: Sheet) -> Shown:
    return {lot.id: (lot.label, _flow(sheet, lot.pool, lot.points)) for lot in sheet.state.lots}


def _about(sheet: Sheet) -> Shown:
    if not (sheet.part and sheet.kind):
        return {rule: (waiver_name(sheet.rules, rule) or rule, "Waived") for rule in sorted(sheet.waived)}
    said = {sheet.kind.name: sheet.name, "Starts as": sheet.part.template}
    return {name: (name, text) for name, text in said.items() if text}


def _values(sheet: Sheet) -> Shown:
    figures = sheet.values.items()
    return {id: (f.name, f.text) for id, f in figures if f.value or not sheet.rules.values[id].hide_zero}


def _pools(sheet: Sheet) -> Shown:
    pools = [] if sheet.kind and sheet.kind.points == "owner" else sheet.pools
    return {p.id: (names_on(sheet)[p.id], f"{number_text(p.left)} left of {number_text(p.received)}") for p in pools}
