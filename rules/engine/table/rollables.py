"""The numbers on a sheet that can be rolled."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.engine.character.ratings import Build, Figure, Term
from rules.engine.fields import slug
from rules.engine.formulas import Number
from rules.engine.play_schemas.tables import Tables
from rules.engine.sheet.lines import Line
from rules.engine.sheet.sheet import Sheet
from rules.engine.table.live.ratings import Now


@dataclass(frozen=True)
class Rollable:
    of: str  # A line's pick id, or a value's id.
    on: str  # Which of a line's numbers.
    id: str  # The entry's or the value's.
    label: str
    figure: Figure
    bonuses: Number = 0  # How much of the game's cap on bonuses the figure uses already.
    line: Line | None = None
    derived: bool = False
    group: str = ""  # Of a line's own value.

    @property
    def names(self) -> set[str]:
        """What a table may call it."""
        return {self.id, f"{self.id}/{slug(self.on)}"}


def rollables(sheet: Sheet, tables: Tables) -> list[Rollable]:
    """In the sheet's order, with a line's best rating first."""
    found = [each for line in sheet.lines for each in _of_line(sheet, line, tables)]
    rated = {(each.id, each.figure.value) for each in found}
    for id in tables.values:
        if id in sheet.values and (id, sheet.values[id].value) not in rated:
            figure = sheet.values[id]
            found.append(Rollable(id, "", id, figure.name, figure, _bonuses(sheet, id, figure), derived=True))
    return found


def dosed(now: Now, rollable: Rollable) -> Rollable:
    """With what drugs add counted among its bonuses."""
    if rollable.derived or not rollable.line:
        return rollable
    return replace(rollable, bonuses=rollable.bonuses + now.drug_bonus(rollable.line, rollable.figure))


def condition_terms(now: Now, rollable: Rollable, tables: Tables) -> tuple[Term, ...]:
    """What wounds, armour and drugs do to it."""
    line, figure = rollable.line, rollable.figure
    if rollable.derived or not line:
        return now.value_terms(figure, rollable.group)
    terms = now.rating_terms(line, figure)
    if line.ratings:
        return terms
    kind = line.entry.kind
    altered = (now.sheet.shown.total(line.pick) - line.level) * tables.levels[kind]
    felt = (term for term in terms if kind in tables.wounded or term not in now.penalties)
    return (Term("Active effects", altered), *felt)


def _of_line(sheet: Sheet, line: Line, tables: Tables) -> Iterator[Rollable]:
    entry, of = line.entry, line.pick.id
    bases = {base.id: base for base in sheet.rules.bases[entry.id]}
    for rating in sorted(line.ratings, key=lambda rating: -rating.value):
        # The 1 stands for the bonus that the table is about to add.
        shared = sheet.shown.cap_used(bases[rating.id], line.pick, line.level, [Term("", 1)])
        yield Rollable(of, rating.name, entry.id, line.label, rating, shared + _bonuses(sheet, entry.id, rating), line)
    if not line.ratings and (times := tables.levels.get(entry.kind)):
        term = Term(line.label if times == 1 else f"{line.label} × {times}", line.level * times)
        yield Rollable(of, "", entry.id, line.label, Figure(entry.id, line.label, term.value, (term,)), line=line)
    for value, (group, figure) in zip(entry.values, line.values, strict=True):
        if group in tables.value_groups:
            yield Rollable(of, value.name, entry.id, line.label, figure, line=line, derived=True, group=group)


def _bonuses(sheet: Sheet, id: str, figure: Figure) -> Number:
    labels = {*_bonus_names(sheet.shown, id), *(x.name for x in (*sheet.belongings.items, *sheet.belongings.effects))}
    return sum(max(0, term.value) for term in figure.terms if term.label in labels)


def _bonus_names(build: Build, id: str) -> Iterator[str]:
    rules = build.rules
    for source, bonus in (*rules.rating_bonuses.get(id, ()), *rules.value_bonuses.get(id, ())):
        yield bonus.name or (rules.entries[source].name if source else "The rules")
