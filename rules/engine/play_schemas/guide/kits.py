"""Kits: small bundles of picks that stack, such as a trade, a background or a flaw."""

from collections.abc import Collection
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from rules.engine.character.picks import Pick
from rules.engine.fields import Ids, Label, Model, Text, listed
from rules.engine.ruleset.entries import Named

MAX_KITS = 500
MAX_KIT_PICKS = 100


class Kit(Named):
    group: Label = ""
    summary: Text = ""
    keywords: Annotated[tuple[Label, ...], BeforeValidator(listed)] = ()  # What a player might call it.
    modules: Ids = ()  # It is offered only where all of these are on,
    unless: Ids = ()  # and none of these.
    # The most important first. A level means "at least".
    picks: tuple[Pick, ...] = Field(min_length=1, max_length=MAX_KIT_PICKS)
    suggests: Ids = ()  # Entries that go well with it.
    gear: Ids = ()  # Items that go well with it.

    @model_validator(mode="after")
    def _plain_picks(self) -> Self:
        for number, pick in enumerate(self.picks):
            if pick.level < 1 or pick.locked:
                raise ValueError(f"picks[{number}] needs a level of 1 or more, and cannot be locked")
        return self

    def goes_with(self, modules: Collection[str]) -> bool:
        return set(self.modules).issubset(modules) and set(self.unless).isdisjoint(modules)


class Kits(Model):
    kits: tuple[Kit, ...] = Field(max_length=MAX_KITS)

    @model_validator(mode="after")
    def _each_once(self) -> Self:
        seen = set()
        for kit in self.kits:
            if kit.id in seen:
                raise ValueError(f"the kit {kit.id!r} is declared twice")
            seen.add(kit.id)
        return self
