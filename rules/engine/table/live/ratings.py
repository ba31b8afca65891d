"""A sheet's ratings as they stand, with wounds, armour and drugs among their terms."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from rules.engine.character.belongings import Carried, CarriedBonus
from rules.engine.character.ratings import Figure, Term
from rules.engine.formulas import Number, exact
from rules.engine.play_schemas.live import Armour
from rules.engine.sheet.lines import Line
from rules.engine.sheet.sheet import Sheet
from rules.engine.table.live.condition import Condition
from rules.engine.table.live.drug_bonuses import DrugBonuses


class Now:
    """Give it the sheet in play. Each figure that it returns has the sheet's own terms, and then the condition's."""

    def __init__(self, condition: Condition, sheet: Sheet) -> None:
        self.condition, self.rules, self.penalties = condition, sheet.rules, condition.penalties
        # One sheet for each thing that alters numbers, so that its share of a difference can be named.
        self._stages: list[tuple[str, Sheet]] = []
        for name, bonuses in _altering(condition, sheet):
            carried = Carried(name=name, bonuses=tuple(CarriedBonus(to=to, add=add) for to, add in bonuses.items()))
            sheet = sheet.carrying(
                sheet.belongings.model_copy(update={"effects": (*sheet.belongings.effects, carried)})
            )
            self._stages.append((name, sheet))
        self.sheet = sheet  # With armour and drugs, but no wounds.
        self._drugs = DrugBonuses(condition, sheet)

    @property
    def numbers(self) -> dict[str, int]:
        live, build = self.condition.live, self.sheet.shown
        formulas = {**live.numbers, **{reserve.id: reserve.size for reserve in live.reserves}}
        found = {id: int(build.scope.run(text)) for id, text in formulas.items()}
        found |= {id: sum(map(build.total, build.held.get(trait, ()))) for id, trait in live.levels.items()}
        return {id: number for id, number in found.items() if number > 0}

    def rating(self, line: Line, figure: Figure) -> Figure:
        """`figure` is one of `line.ratings`."""
        return with_terms(figure, self.rating_terms(line, figure))

    def value(self, figure: Figure, group: str = "") -> Figure:
        """`figure` is one of `sheet.values`, or with its `group` one of a line's own."""
        return with_terms(figure, self.value_terms(figure, group))

    def rating_terms(self, line: Line, figure: Figure) -> tuple[Term, ...]:
        def read(sheet: Sheet) -> Number:
            ratings = sheet.shown.ratings(line.entry, line.pick, sheet.shown.total(line.pick))
            return next((each.value for each in ratings if each.id == figure.id), figure.value)

        if (wounds := self._exempt(figure.id, line.entry.id)) is None:
            wounds = (*self.penalties, *self._drugs.rating_terms(line, figure))
        return self._floored(figure, tuple(self._altered(figure, read)), wounds)

    def value_terms(self, figure: Figure, group: str = "") -> tuple[Term, ...]:
        penalty = self.condition.live.penalty
        if group:
            return self._floored(figure, (), self.penalties if group in penalty.groups else ())
        altered = self._altered(figure, lambda sheet: sheet.shown.value(figure.id).value)
        return self._floored(figure, (*altered, *self._retries(figure)), self._wounds_of_value(figure))

    def _wounds_of_value(self, figure: Figure) -> tuple[Term, ...]:
        penalty, value = self.condition.live.penalty, self.rules.values[figure.id]
        if (exempt := self._exempt(value.id)) is not None:
            return exempt
        if times := penalty.multiples.get(value.id):
            more = f" × {times}" if times > 1 else ""
            return tuple(Term(term.label + more, term.value * times) for term in self.condition.wound_penalties)
        lowered = value.id in penalty.values or value.group in penalty.groups
        return (*self.penalties, *self._drugs.value_terms(figure)) if lowered else ()

    def _retries(self, figure: Figure) -> Iterator[Term]:
        for track in self.condition.live.tracks:
            if track.check and track.check.value == figure.id and (effect := self.condition.retry(track.id)):
                yield Term(effect.name, effect.retry or 0)

    def _floored(self, figure: Figure, altered: tuple[Term, ...], wounds: tuple[Term, ...]) -> tuple[Term, ...]:
        """A number that was below the floor without wounds stays where it was."""
        if (floor := self.condition.live.penalty.floor) is not None:
            unhurt = figure.value + sum(term.value for term in altered)
            if (excess := min(floor, unhurt) - unhurt - sum(term.value for term in wounds)) > 0:
                return (*altered, *wounds, Term(f"Wounds stop at {floor}", excess))
        return (*altered, *wounds)

    def _altered(self, figure: Figure, read: Callable[[Sheet], Number]) -> Iterator[Term]:
        before = figure.value
        for name, sheet in self._stages:
            if (after := read(sheet)) != before:
                yield Term(name, after - before)
            before = after

    def _exempt(self, id: str, entry: str = "") -> tuple[Term, ...] | None:
        """What takes the place of wounds for a base, a level or a value. None if wounds count."""
        live = self.condition.live
        for reserve in live.reserves:
            if id in reserve.stands_for:
                lost = self.condition.number(reserve.id) - self.condition.left(reserve.id)
                return (Term(f"{reserve.name} lost", -lost),) if lost else ()
        return () if {id, entry} & set(live.penalty.spares) else None

    def drug_bonus(self, line: Line, figure: Figure) -> Number:
        """How much of the game's cap on bonuses drugs use on this rating. A penalty that they lift is no bonus."""
        return self._drugs.bonus(line, figure) if self._exempt(figure.id, line.entry.id) is None else 0


def _altering(condition: Condition, sheet: Sheet) -> Iterator[tuple[str, dict[str, int]]]:
    worn = condition.armour
    if worn and worn.bonuses and not any(_stands_for(item, worn) for item in sheet.belongings.items):
        yield worn.name, worn.bonuses
    for effect in {each.effect.id: each.effect for each in condition.active if each.effect.bonuses}.values():
        yield effect.name, effect.bonuses


def _stands_for(item: Carried, armour: Armour) -> bool:
    """Whether the item has put this armour's bonuses on the sheet already. Its name alone does not say so."""
    bonuses = {bonus.to: bonus.add for bonus in item.bonuses}
    return bool(bonuses) and (item.gear == armour.id or (item.name, bonuses) == (armour.name, armour.bonuses))


def with_terms(figure: Figure, terms: tuple[Term, ...]) -> Figure:
    if not terms:
        return figure
    return replace(figure, value=exact(figure.value + sum(term.value for term in terms)), terms=(*figure.terms, *terms))
