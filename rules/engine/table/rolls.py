"""One roll as it is set up at the table: its terms, its target, and all that follows from the dice."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from rules.engine.character.ratings import Build, Scope, Term
from rules.engine.play_schemas.tables import ALWAYS, FAILURE, SUCCESS, Chart, Choice, Option, Weapons
from rules.engine.ruleset.gear import Item
from rules.engine.table.charts import Finding, asked_by, look_up
from rules.engine.table.odds import Roll
from rules.engine.table.rollables import Rollable
from rules.engine.table.tables_in_use import Tabletop, sets_target
from rules.engine.table.weapon_damage import damage


@dataclass(frozen=True)
class Attempt:
    top: Tabletop
    build: Build
    rollable: Rollable
    condition: Sequence[Term] = ()  # What wounds and drugs do to it.
    picked: Sequence[tuple[Choice, Option]] = ()
    weapon: tuple[Weapons, Item] | None = None
    given: Mapping[str, int] = field(default_factory=dict)  # The asked numbers that are not at their default.
    modifier: int = 0
    typed_target: int | None = None

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {id: self.given.get(id, number.default) for id, number in self.top.numbers.items()}

    @cached_property
    def terms(self) -> list[Term]:
        added = [*self._modifiers(), Term("Other modifier", self.modifier)]
        if (cap := self.top.rules.game.bonus_cap) is not None:
            room = max(0, cap - self.rollable.bonuses)
            added.append(Term(f"Bonuses stop at +{cap}", min(0, room - sum(max(0, term.value) for term in added))))
        return [*self.rollable.figure.terms, *(term for term in (*self.condition, *added) if term.value)]

    def _modifiers(self) -> Iterator[Term]:
        line = self.rollable.line
        scope = Scope(self.build, line.pick, self.build.total(line.pick)) if line else self.build.scope
        for choice, option in self.picked:
            label = option.name if choice.pick == "any" else f"{choice.name}: {option.name}"
            yield Term(label, scope.run(option.add))
        if self.weapon:
            item = self.weapon[1]
            held = self.top.handling(item)
            if self.build.scope.run(held.when) and (not held.rolls or self.top.covers(held.rolls, self.rollable)):
                yield Term(f"{item.name} {held.why}".strip(), held.add)

    @property
    def rating(self) -> int:
        return int(sum(term.value for term in self.terms))

    @property
    def aim(self) -> tuple[Choice, Option] | None:
        """The pick that sets the target, which then is not typed."""
        return next((each for each in reversed(self.picked) if sets_target(*each)), None)

    @cached_property
    def target_terms(self) -> list[Term]:
        """Empty while the target is unknown."""
        if self.aim:
            choice, option = self.aim
            terms = [] if option.target is None else [Term(option.name, option.target)]
            terms += [Term(self.top.numbers[id].name, self.numbers[id]) for id in (*choice.plus, *option.plus)]
        elif self.typed_target is not None:
            terms = [Term("Target number", self.typed_target)]
        else:
            return []
        return terms + [Term(option.name, option.against) for _, option in self.picked if option.against]

    @property
    def target(self) -> int | None:
        return int(sum(term.value for term in self.target_terms)) if self.target_terms else None

    @cached_property
    def charts(self) -> list[Chart]:
        chosen = {each.id for pair in self.picked for each in pair}
        charts = self.top.charts.values()
        return [chart for chart in charts if chart.follows in chosen or self.top.covers(chart.rolls, self.rollable)]

    @property
    def asked(self) -> list[str]:
        """The numbers that this roll needs."""
        ids = [id for choice, option in self.picked for id in (*choice.plus, *option.plus)]
        ids += [id for chart in self.charts for id in asked_by(chart)]
        if self.weapon and (falls := self.top.handling(self.weapon[1]).falls):
            ids.append(falls.by)
        return list(dict.fromkeys(ids))

    def findings(self, random: Random, roll: Roll) -> list[Finding]:
        """With no target there is no outcome, so a weapon's damage is given in case it was a hit."""
        outcome = "" if self.target is None else SUCCESS if roll.success else FAILURE
        found = list(self._said([outcome], roll))
        for chart in self.charts:
            if chart.after in (ALWAYS, outcome):
                results = list(look_up(self.top, chart, random, self.numbers, margin=roll.margin))
                found += [*results, *self._said([each.id for each in results], roll)]
        if self.weapon:
            weapons, item = self.weapon
            if not outcome or {ALWAYS, outcome} & {weapons.after, self.top.handling(item).after}:
                options = [option for _, option in self.picked]
                found += damage(self.top, self.build, weapons, item, random, self.numbers, options)
        return found

    def _said(self, events: Sequence[str], roll: Roll) -> Iterator[Finding]:
        margin = "the GM's call" if roll.total is None else str(abs(roll.margin))
        level = str(self.rollable.line.level if self.rollable.line else 0)
        for choice, option in self.picked:
            for text in (each.says[event] for each in (choice, option) for event in events if event in each.says):
                yield Finding(option.name, text.replace("{margin}", margin).replace("{level}", level))
