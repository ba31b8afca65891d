"""What it takes to put abilities, spells and curses into an object."""

from typing import Literal

from pydantic import Field

from rules.engine.fields import FormulaText, Id, Ids, Label, Model, Text, Whole
from rules.engine.ruleset.entries import Named


class Method(Named):
    """A spell that puts one entry into an item."""

    spell: Id
    kinds: Ids
    # `lends` adds to the bearer's level, `casts` takes MANA for each use, and a curse need not be the maker's own.
    style: Literal["lends", "casts", "curses"]
    mana: FormulaText  # Of `level`, and `cost`: the uses, or for what it casts the MANA of them all.


class Seal(Named):
    """A spell that makes an item last. Each needs those before it."""

    spell: Id
    lasts: Label
    mana: Whole  # For each enchantment, as are the points.
    points: Whole
    target: Whole  # Before 1 is added for each enchantment.
    minutes: Whole
    unlimited: bool = False  # The item no longer runs out of uses.


class Guard(Named):
    """A spell that protects the enchantments, by 1 for each MANA."""

    spell: Id
    summary: Text = ""
    minutes: Whole


class Enchanting(Model):
    module: Id
    mana: Id  # The entry whose level is the maker's MANA.
    minutes_per_mana: Whole
    lasts: Label  # With no seal.
    methods: tuple[Method, ...] = Field(min_length=1)
    seals: tuple[Seal, ...] = ()
    guards: tuple[Guard, ...] = ()
    least_mana: dict[Id, FormulaText] = Field(default_factory=dict)  # For one casting at `level`, where more than 1.
    most_mana: dict[Id, FormulaText] = Field(default_factory=dict)

    def method_for(self, kind: str) -> Method | None:
        return next((method for method in self.methods if kind in method.kinds), None)
