"""The play files of a season: auctions, blackmail, check-out, actions between games and envelopes."""

from typing import Annotated

from pydantic import Field, field_validator

from rules.engine.fields import Id, Ids, Label, Model, Text, Whole
from rules.engine.ruleset.entries import Named
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.sheet import Sheet


class Category(Named):
    summary: Text = ""


class Downtime(Model):
    slots: Id  # The value on a sheet that says how many actions the character has.
    categories: tuple[Category, ...] = Field(min_length=1)
    events: tuple[Category, ...] = ()  # The kinds of between-game event.

    @field_validator("categories", "events")
    @classmethod
    def _each_once(cls, categories: tuple[Category, ...]) -> tuple[Category, ...]:
        ids = [category.id for category in categories]
        if twice := next((id for id in ids if ids.count(id) > 1), None):
            raise ValueError(f"{twice!r} is listed twice")
        return categories

    def category_name(self, id: str) -> str:
        """One that the pack has since dropped goes by its id."""
        return next((category.name for category in self.categories if category.id == id), id)


class Auctions(Model):
    pool: Id  # Bids are paid from it, unless the GM names another.
    pool_assumed: bool = False
    prizes: Ids  # The kinds of entry that can be won, lost or drawn.
    bowl: Label = "Draw"  # What the game calls a blind draw.


class Blackmail(Model):
    """Before each episode, whoever holds `holder` learns other characters' lines of `secret`, at random."""

    holder: Id
    secret: Id
    draws_per_level: Annotated[Whole, Field(ge=1, le=10)] = 1
    caution: Text = ""  # Shown beside what was learnt.

    def draws(self, sheet: Sheet) -> int:
        """A linked character's own levels count, but not those that merely mirror its owner's."""
        parts = [part for part in sheet.parts.values() if part.kind and self.holder not in part.kind.mirrors]
        held = [each for each in (sheet, *parts) if self.holder in each.rules.entries]
        return self.draws_per_level * sum(each.build.level(self.holder) for each in held)


class Checkout(Model):
    """What an episode is worth, until a GM says otherwise."""

    xp_per_period: Whole = Field(1, ge=0)
    most_xp: Whole | None = Field(None, ge=0)

    def xp_for(self, periods: int) -> int:
        earned = periods * self.xp_per_period
        return earned if self.most_xp is None else min(earned, self.most_xp)


class Envelopes(Model):
    """Sealed messages from the GM, which wait for something to happen."""

    module: Id | None = None  # What a campaign must have switched on.
    decoy: Text  # What an envelope says if the GM leaves it empty.

    def offered(self, rules: Rules) -> bool:
        return not self.module or self.module in rules.modules
