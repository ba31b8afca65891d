"""The play tables that one ruleset uses, and which of them apply to a roll."""

from collections.abc import Iterable
from functools import cached_property

from rules.engine.character.ratings import Build, Scope
from rules.engine.errors import unknown
from rules.engine.play_schemas import Play
from rules.engine.play_schemas.tables import Chart, Choice, Handling, Offered, Option, Tables, Weapons
from rules.engine.ruleset.gear import Gear, Item
from rules.engine.ruleset.rules import Rules
from rules.engine.table.rollables import Rollable

PLAIN = Handling()
DIFFICULTY = "Difficulty"


class Tabletop:
    def __init__(self, play: Play, gear: Gear, rules: Rules) -> None:
        self.tables, self.dice, self.gear, self.rules = play.tables or Tables(), play.dice, gear, rules
        self.play = play
        self.numbers = {number.id: number for number in self.tables.numbers}

    @cached_property
    def scope(self) -> Scope:
        return Build(self.rules, ()).scope

    def has(self, module: str | None) -> bool:
        return not module or module in self.rules.modules

    def _is_on(self, table: Offered) -> bool:
        return self.has(table.module) and bool(self.scope.run(table.when))

    @cached_property
    def choices(self) -> list[Choice]:
        """The targets that the game names come first, as one more choice."""
        tasks = [{"name": task.name, "target": task.target} for task in (self.dice.tasks if self.dice else ())]
        named = [Choice.model_validate({"name": DIFFICULTY, "options": tasks})] if tasks else []
        return [*named, *filter(self._is_on, self.tables.choices)]

    @cached_property
    def charts(self) -> dict[str, Chart]:
        return {chart.id: chart for chart in self.tables.charts if self._is_on(chart)}

    @cached_property
    def weapons(self) -> list[Weapons]:
        return list(filter(self._is_on, self.tables.weapons))

    def items(self, weapons: Weapons) -> list[Item]:
        groups = {group.id: group for group in self.gear.groups}
        for id in weapons.groups:
            if id not in groups:
                raise unknown("group of gear", id, groups, "play/tables.yaml", weapons.name)
        return [item for id in weapons.groups for item in groups[id].items]

    def handling(self, item: Item) -> Handling:
        return self.tables.handling.get(item.id, PLAIN)

    def covers(self, rolls: Iterable[str], rollable: Rollable) -> bool:
        return any(rollable.names.intersection(self.tables.groups.get(name, (name,))) for name in rolls)

    def choices_for(self, rollable: Rollable) -> list[Choice]:
        """With only the options that apply. A roll with targets of its own is not offered the general ones."""
        if rollable.id in self.tables.untargeted:
            return []
        found = []
        for choice in self.choices:
            options = [each for each in choice.options if not each.rolls or self.covers(each.rolls, rollable)]
            if options and (not choice.rolls or self.covers(choice.rolls, rollable)):
                found.append(choice.but(options=tuple(options)))
        own = any(choice.rolls and _aims(choice) for choice in found)
        return [choice for choice in found if choice.rolls or not (own and _aims(choice))]

    def weapons_for(self, rollable: Rollable) -> list[Weapons]:
        return [weapons for weapons in self.weapons if self.covers(weapons.rolls, rollable)]


def sets_target(choice: Choice, option: Option) -> bool:
    return option.target is not None or bool(choice.plus or option.plus)


def _aims(choice: Choice) -> bool:
    return any(sets_target(choice, option) for option in choice.options)
