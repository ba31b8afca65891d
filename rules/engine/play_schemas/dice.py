from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.engine.fields import Id, Label, Model, Text, Whole

Count = Annotated[Whole, Field(ge=0, le=10)]


class Way(Model):
    """One way of settling a rating against a target."""

    id: Id
    name: Label
    summary: Text = ""
    module: Id | None = None  # Where that module is on, this replaces the systems that need none.


class Contest(Way):
    """Each side adds one die. A tie goes to the side that started lower, and is rolled again if neither did."""

    kind: Literal["contest"]
    sides: Id  # The setting that gives the die's size.


class Band(Model):
    lead: Whole  # The least by which the rating passes the target; the first band also takes anything lower.
    name: Label
    wins: Count
    of: Count


class Flings(Way):
    """Even tosses, of which a chart says how many must be won."""

    kind: Literal["flings"]
    bands: Annotated[tuple[Band, ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _rising(self) -> Self:
        if any(low.lead >= high.lead for low, high in pairwise(self.bands)):
            raise ValueError("bands must rise by lead")
        return self


class Total(Way):
    """Dice are added to the rating, to equal or pass the target. All ones always fail, and all top faces succeed."""

    kind: Literal["total"]
    dice: Annotated[Whole, Field(ge=1, le=4)]
    sides: Annotated[Whole, Field(ge=2, le=20)]
    steady_die: Label = ""  # The name of a die, the last, that counts as its top face whatever it shows.


class Task(Model):
    name: Label
    target: Whole


class Dice(Model):
    # The first that applies is the usual one.
    systems: Annotated[
        tuple[Annotated[Contest | Flings | Total, Field(discriminator="kind")], ...], Field(min_length=1)
    ]
    charted: Annotated[tuple[Whole, ...], Field(max_length=8)] = ()  # The targets in an entry's chart.
    tasks: tuple[Task, ...] = ()  # Targets that the game names.
    ordinary: Whole | None = None  # The target of an ordinary task, against which a rating's chance is shown.
    rerolls: Id | None = None  # The module that allows them.

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if all(way.module for way in self.systems):
            raise ValueError("one system must need no module")
        return self
