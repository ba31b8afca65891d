"""A game's money: how a sum is written, what a new character has and can buy, and what items add to ratings."""

import math
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from rules.engine.fields import Count, Id, Ids, Label, Model, Text, Whole
from rules.engine.formulas import Number


def _has_a_place_for_the_amount(text: str) -> str:
    if text.count("{}") != 1:
        raise ValueError("needs {} where the amount goes, as in '{} crowns'")
    return text


class ItemBonus(Model):
    to: Label
    add: Whole


class Starting(Model):
    """What the Gear step offers. Every id is that of an item of gear."""

    purse: Count | None = None  # Until the GM sets one. With neither, a new character spends without limit.
    assumed: bool = False  # The book names no such sum.
    prices: dict[Id, Count] = Field(default_factory=dict)  # Assumed ones, for items that the book does not price.
    withheld: Ids = ()  # Items, or whole groups, that nobody starts with.
    also: dict[Id, Id] = Field(default_factory=dict)  # A second row of figures for the same thing, not sold apart.
    suggests: Ids = ()  # For a character whose kits suggest nothing.


class Money(Model):
    currency: Annotated[Label, AfterValidator(_has_a_place_for_the_amount)] = "{}"
    scaled_by: Id | None = None  # A value of the sheet, in per cent.
    summary: Text = ""
    bonuses: dict[Id, tuple[ItemBonus, ...]] = Field(default_factory=dict)  # By the id of an item of gear.
    starting: Starting = Starting()


class StartingMoney(NamedTuple):
    """What one campaign gives each new character, before any scaling."""

    currency: str
    purse: int | None  # None for no limit.
    assumed: bool = False  # Neither the GM nor the book named this sum.


def sum_text(currency: str, amount: Decimal | int) -> str:
    """As in $1,250 and −$7.50."""
    digits = f"{abs(Decimal(amount)):,.2f}".removesuffix(".00")
    return ("−" if amount < 0 else "") + currency.replace("{}", digits)


def hundredths_of(whole: int, percent: Number) -> int:
    """Exact for a whole percentage. A house rule's fraction of a hundredth rounds half up."""
    return max(0, math.floor(whole * percent + Fraction(1, 2)))
