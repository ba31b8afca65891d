"""Entries that turn the penalty of drink and drugs into a bonus: on a line, and on each value that it feeds."""

from collections.abc import Iterator

from rules.engine.character.picks import Pick
from rules.engine.character.ratings import Build, Figure, Scope, Term
from rules.engine.character.wording import spoken
from rules.engine.formulas import Name, Number, formula
from rules.engine.sheet.lines import Line
from rules.engine.sheet.sheet import Sheet
from rules.engine.table.live.condition import Condition


class _Raised(Scope):
    """What a formula would see if one entry's level and rating were higher."""

    def __init__(self, build: Build, pick: Pick | None, trait: str, level: Number, rating: Number) -> None:
        super().__init__(build, pick, build.total(pick) if pick else 0)
        self.more = {Name("level", trait): level, Name("rating", trait): rating}
        if pick and pick.trait == trait:
            self.more[Name("local", "level")] = level

    def read(self, name: Name) -> Number | str:
        found = super().read(name)
        return found if isinstance(found, str) else found + self.more.get(name, 0)


class DrugBonuses:
    def __init__(self, condition: Condition, sheet: Sheet) -> None:
        self.condition, self.sheet, self.rules = condition, sheet, sheet.rules

    def bonus(self, line: Line, figure: Figure) -> Number:
        """What the marks add to a rating, beyond no longer counting against it."""
        own = {figure.name, f"{line.entry.name} level"}
        return self._capped(self._reversal(line)[0], [term for term in figure.terms if term.label not in own])

    def rating_terms(self, line: Line, figure: Figure) -> Iterator[Term]:
        marks, name = self._reversal(line)
        if marks:
            yield Term(name, self.bonus(line, figure) + self._lifted(marks))

    def value_terms(self, figure: Figure) -> list[Term]:
        """A value gains once, however many of the lines in it do."""
        gains = (self._gain(figure, line) for line in self.sheet.lines) if self.condition.dosed else ()
        best = max(gains, key=lambda term: term.value, default=None)
        return [best] if best and best.value > 0 else []

    def _gain(self, figure: Figure, line: Line) -> Term:
        marks, name = self._reversal(line)
        if not marks:
            return Term(name, 0)
        build, value, lifted = self.sheet.shown, self.rules.values[figure.id], self._lifted(marks)
        bonuses = self.rules.value_bonuses.get(value.id, ())
        own = {spoken(self.rules, part) for _sign, part in formula(value.formula).terms}
        added = [term for term in figure.terms if term.label not in own]
        level = lifted + (self._capped(marks, added) if value.capped else marks)
        rating = lifted + (self.bonus(line, line.ratings[0]) if line.ratings else 0)

        def rise(pick: Pick | None, text: str) -> Number:
            raised = _Raised(build, pick, line.entry.id, level, rating)
            return raised.run(text) - Scope(build, pick, raised.level).run(text)

        rises = [rise(None, value.formula)]
        for source, bonus in bonuses:
            for pick in build.held.get(source, ()) if source else (None,):
                scope = Scope(build, pick, build.total(pick) if pick else 0)
                if bonus.add and (scope.level > 0 or not pick) and scope.run(bonus.when):
                    rises.append(rise(pick, bonus.add))
        return Term(name, max(rises))

    def _reversal(self, line: Line) -> tuple[int, str]:
        """How many marks count for this line, and by which entry. The best of several applies."""
        if not (dosed := self.condition.dosed):
            return 0, ""
        build, offers = self.sheet.shown, []
        for reversal in self.condition.live.penalty.reversals:
            for pick in build.held.get(reversal.trait, ()):
                chosen = reversal.ratings
                if chosen.matches(line.entry) if chosen else build.base_line(pick) == line.pick:
                    most = Scope(build, pick, build.total(pick)).run(reversal.most) if reversal.most else dosed
                    offers.append((min(dosed, int(most)), self.rules.entries[reversal.trait].name))
        return max(offers, default=(0, ""))

    def _lifted(self, marks: int) -> Number:
        """How much of the penalty these marks were."""
        condition = self.condition
        return min(marks, condition.dosed - condition.harmless, -sum(term.value for term in condition.wound_penalties))

    def _capped(self, marks: int, bonuses: list[Term]) -> Number:
        if (cap := self.rules.game.bonus_cap) is None:
            return marks
        return max(0, min(marks, cap - sum(max(0, term.value) for term in bonuses)))
