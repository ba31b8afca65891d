"""A game's money: how a sum is written, what scales a purse, and what the catalogue's items add to ratings."""

import math
from fractions import Fraction
from typing import Annotated

from pydantic import AfterValidator, Field

from rules.engine.fields import Id, Label, Model, Text, Whole
from rules.engine.formulas import Number


def _has_a_place_for_the_amount(text: str) -> str:
    if text.count("{}") != 1:
        raise ValueError("needs {} where the amount goes, as in '{} crowns'")
    return text


class ItemBonus(Model):
    to: Label
    add: Whole


class Money(Model):
    currency: Annotated[Label, AfterValidator(_has_a_place_for_the_amount)] = "{}"
    scaled_by: Id | None = None  # A value of the sheet, in per cent.
    summary: Text = ""
    bonuses: dict[Id, tuple[ItemBonus, ...]] = Field(default_factory=dict)  # By the id of an item of gear.


def hundredths_of(whole: int, percent: Number) -> int:
    """Exact for a whole percentage. A house rule's fraction of a hundredth rounds half up."""
    return max(0, math.floor(whole * percent + Fraction(1, 2)))
