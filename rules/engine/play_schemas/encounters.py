from typing import Annotated, Literal

from pydantic import Field

from rules.engine.fields import FormulaText, Id, Ids, Label, Model, Text, Whole
from rules.engine.ruleset.rules import Rules

Count = Annotated[Whole, Field(ge=1, le=100)]


class Phase(Model):
    name: Label
    hint: Text = ""


class Tie(Model):
    name: Label
    formula: FormulaText


class Order(Model):
    """Who goes when. Everyone rolls afresh each round, to add to their score or to settle ties."""

    score: Id  # A value on the sheet, as `opening` is.
    first: Literal["lowest", "highest"]
    dice: Count = 1
    sides: FormulaText
    roll: Literal["adds", "settles-ties"]
    ties: tuple[Tie, ...] = ()  # Compared before the roll is. Whoever is still level acts at the same moment.
    extra_actions: tuple[Whole, ...] = ()  # Each total that is reached gives one more.
    delays: bool = False
    stand_aside: Label = ""  # The name of giving up a whole round, if the game has one.
    opening: Id | None = None  # With it, round 1 belongs to whoever began the fight; the highest, of several.


class Dice(Model):
    count: Count
    sides: Count


class OneRound(Model):
    module: Id | None = None
    base: Id  # This and the next four are values on the sheet.
    attack: Id
    defend: Id
    knockout: Id
    death: Id
    sides: FormulaText
    wound_dice: tuple[Dice, ...] = Field(min_length=1)  # Those with the game's own die, or else the first.
    chart: tuple[dict[Id, Count], ...] = Field(min_length=1)  # From 0 up. The two ends cover whatever lies beyond.
    finish: Ids = Field(min_length=1)  # A loser's last wounds are dealt round these tracks in turn.
    lethal: Ids  # The tracks that count toward death, in the order that a non-lethal fight spares them.
    luck: Id | None = None
    luck_takes: Count = 1

    def offered(self, rules: Rules) -> bool:
        needed = {self.base, self.attack, self.defend, self.knockout, self.death}
        return (not self.module or self.module in rules.modules) and needed <= rules.values.keys()


class Encounters(Model):
    round: Label  # What the game calls one.
    acting: Phase
    phases: tuple[Phase, ...] = ()  # After everyone has acted.
    order: Order
    figures: Ids = ()  # The values that a GM wants at a glance.
    one_round: OneRound | None = None
