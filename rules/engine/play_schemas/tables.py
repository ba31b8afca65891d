"""The tables of play, which the roller applies and the cheat sheet prints: choices, charts and weapons."""

from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from rules.engine.fields import FormulaText, Id, Ids, Label, Model, Points, Text, Whole, listed
from rules.engine.ruleset.entries import Named

MOST_ROLLS = 20
SUCCESS, FAILURE, ALWAYS = "success", "failure", "always"

# Entries, values and this file's groups, by id. `entry/name` is one of an entry's ratings or values.
Rolls = Annotated[tuple[Label, ...], BeforeValidator(listed)]
After = Literal["success", "failure", "always"]


class Asked(Named):
    """A number that only the table knows, such as a distance."""

    default: Whole = 0
    min: Whole = 0
    max: Whole = 10_000
    help: Text = ""


class Offered(Named):
    module: Id | None = None
    when: FormulaText = "1"  # Of the settings and modules.
    rolls: Rolls = ()
    note: Text = ""


class Option(Named):
    rolls: Rolls = ()  # Narrows its table's.
    add: FormulaText = "0"  # To the roll. `level` is that of the entry being rolled.
    against: Whole = 0  # To the target.
    target: Whole | None = None
    plus: Ids = ()  # Asked numbers that add to the target.
    times: dict[Label, Points] = Field(default_factory=dict)  # By kind of damage.
    says: dict[Id, Text] = Field(default_factory=dict)  # By outcome, or by the id of a chart's band.
    note: Text = ""


class Choice(Offered):
    """Modifiers or targets to pick. With no `rolls`, it is offered for every roll."""

    pick: Literal["one", "any"] = "one"
    plus: Ids = ()  # These two hold for whichever option is picked.
    says: dict[Id, Text] = Field(default_factory=dict)
    options: tuple[Option, ...] = Field(min_length=1)


class Band(Named):
    up_to: Whole | None = None  # The last band has none.
    label: Label = ""  # Printed in place of its range.
    stop: bool = False  # Ends a run of rolls.
    then: Id | None = None  # A chart to roll next,
    repeats: int = Field(1, ge=1, le=MOST_ROLLS)  # so many times.


class Chart(Offered):
    """A look-up by dice or, with none, by the margin of the roll that it follows."""

    dice: int = Field(1, ge=0, le=MOST_ROLLS)
    sides: FormulaText = "6"
    plus: Id | None = None  # Asked numbers, as is `repeats`.
    minus: Id | None = None
    repeats: Id | None = None
    modulo: int | None = Field(None, ge=2)
    after: After = "always"  # It follows each of its `rolls`,
    follows: Id | None = None  # or a roll for which this choice or option was picked.
    bands: tuple[Band, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _bands_rise(self) -> Self:
        tops = [band.up_to for band in self.bands[:-1] if band.up_to is not None]
        only_last_is_open = len(tops) == len(self.bands) - 1 and self.bands[-1].up_to is None
        if not only_last_is_open or any(a >= b for a, b in pairwise(tops)):
            raise ValueError("each band but the last needs an `up_to` above the one before")
        return self


class Falloff(Model):
    by: Id  # An asked number.
    beyond: Whole = 0
    each: int = Field(1, ge=1)
    less: dict[Label, Whole]


class Handling(Model):
    """What one weapon does besides its damage."""

    rolls: Rolls = ()
    add: Whole = 0
    when: FormulaText = "1"  # Of the wielder.
    why: Label = ""
    falls: Falloff | None = None
    after: After = "success"


class Weapons(Offered):
    """Gear to attack with. The numbers and charts are the gear's own."""

    groups: Ids
    shows: tuple[Label, ...] = ()
    # Numbers that are dealt in place of those shown, each with the one that it is a kind of.
    alternatives: dict[Label, Label] = Field(default_factory=dict)
    after: After = "success"


class Tables(Model):
    values: Ids = ()  # The derived values that can be rolled.
    untargeted: Ids = ()  # Those of them that are only a total.
    value_groups: Ids = ()  # The groups in which an entry's own values can be rolled.
    levels: dict[Id, Whole] = Field(default_factory=dict)  # By kind: an entry with no rating rolls its level × this.
    wounded: Ids = ()  # Those of these kinds whose rolls wounds lower.
    groups: dict[Id, Rolls] = Field(default_factory=dict)
    numbers: tuple[Asked, ...] = ()
    choices: tuple[Choice, ...] = ()
    charts: tuple[Chart, ...] = ()
    weapons: tuple[Weapons, ...] = ()
    # Words in a weapon's damage, and what they stand for.
    reads: dict[Label, FormulaText] = Field(default_factory=dict)
    handling: dict[Id, Handling] = Field(default_factory=dict)  # By item.

    @model_validator(mode="after")
    def _names_are_declared(self) -> Self:
        numbers = [id for choice in self.choices for id in choice.plus]
        numbers += [id for choice in self.choices for option in choice.options for id in option.plus]
        numbers += [id for chart in self.charts for id in (chart.plus, chart.minus, chart.repeats) if id]
        numbers += [each.falls.by for each in self.handling.values() if each.falls]
        _require("number", numbers, self.numbers)
        pickable = (*self.choices, *(option for choice in self.choices for option in choice.options))
        _require("choice", [chart.follows for chart in self.charts if chart.follows], pickable)
        for position, chart in enumerate(self.charts):
            _require("later chart", [band.then for band in chart.bands if band.then], self.charts[position + 1 :])
        return self


def _require(what: str, ids: list[str], declared: tuple[Named, ...]) -> None:
    if missing := set(ids) - {each.id for each in declared}:
        raise ValueError(f"there is no {what} {min(missing)!r}")
