"""What an export adds to a character file: the ledger with its prices, its rules, and what the character has."""

import hashlib
import json
from collections.abc import Iterator
from datetime import UTC, datetime
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, Field

from rules.engine.character.belongings import Belongings, Carried, CarriedBonus
from rules.engine.character.picks import (
    MAX_PARTS,
    MAX_PICKS,
    MAX_STEPS,
    Character,
    Draft,
    Event,
    Lot,
    PartDraft,
    Pick,
    Portrait,
    StartingGear,
)
from rules.engine.fields import Count, Id, Label, Model, Text, Whole
from rules.engine.play_schemas.money import ItemBonus, sum_text
from rules.engine.points.ledger import Step

Moment = Annotated[AwareDatetime, Field(gt=datetime(1970, 1, 2, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))]
StandingName = Literal["active", "hiatus", "retired", "dead"]
Waived = Annotated[str, Field(pattern=r"^[a-z]+/[a-z0-9-]+$", max_length=220)]


class PaidStep(Model):
    date: Moment
    rules: Count = 0  # Its place in the record's list.
    step: Step


class Waiver(Model):
    rule: Waived
    reason: Text = ""


class HeldItem(Model):
    name: Annotated[Label, Field(pattern=r"\S")]
    description: Text = ""
    bonuses: tuple[ItemBonus, ...] = Field((), max_length=MAX_PICKS)
    secret: bool = False
    gear: Label = ""
    quantity: Annotated[Whole, Field(ge=1)] = 1
    masked: Count = 0  # How many of them came to an alternate identity.
    stowed: bool = False


class LastingEffect(Model):
    name: Label
    date: Moment
    secret: bool = False
    target: Label = ""
    add: Whole = 0


class Possessions(Model):
    money: Annotated[Decimal, Field(ge=0, max_digits=14, decimal_places=2)] | None = None
    currency: Label = "{}"
    salary: Count | None = None
    occupation: Label = ""
    items: tuple[HeldItem, ...] = Field((), max_length=MAX_STEPS)
    effects: tuple[LastingEffect, ...] = Field((), max_length=MAX_STEPS)
    dormant: tuple[Literal["money", "items", "effects"], ...] = ()  # Its campaign had these switched off.
    has_gear: bool = False  # Its money and items are on its sheet in any campaign.

    def on_sheet(self) -> Belongings:
        shown: dict[str, Any] = {
            "money": sum_text(self.currency, self.money) if self.money else "",
            "items": [_carried(item) for item in self.items],
            "effects": [
                Carried(name=each.name, secret=each.secret, bonuses=(CarriedBonus(to=each.target, add=each.add),))
                for each in self.effects
            ],
        }
        return Belongings(**{part: held for part, held in shown.items() if part not in self.dormant})


def _carried(item: HeldItem) -> Carried:
    bonuses = () if item.stowed else tuple(CarriedBonus(to=bonus.to, add=bonus.add) for bonus in item.bonuses)
    secret = item.secret or bool(item.masked)
    return Carried(
        name=item.name, quantity=item.quantity, note=item.description, secret=secret, bonuses=bonuses, gear=item.gear
    )


class PublicFace(Model):
    part: Id
    name: Label
    description: Text = ""
    portrait: Portrait = ""


class Record(Model):
    seal: Label
    note: Text = ""  # The creation's. Later steps have theirs in `history`.
    ledger: tuple[PaidStep, ...] = Field((), max_length=MAX_STEPS)
    advance: Draft | None = None  # In hand, and no part of the sheet.
    rework: Draft | None = None
    reason: Text = ""
    standing: StandingName = "active"
    free_marks: dict[Text, bool] = Field(default_factory=dict, max_length=MAX_PICKS)  # As a draft's.
    # Of a character that has no ledger yet:
    waivers: tuple[Waiver, ...] = Field((), max_length=MAX_PICKS)
    lots: tuple[Lot, ...] = Field((), max_length=MAX_PICKS)
    gear: StartingGear = ()
    npc: bool = False
    overrides: dict[Id, Whole] = Field(default_factory=dict)

    possessions: Possessions = Possessions()
    faces: tuple[PublicFace, ...] = Field((), max_length=MAX_PARTS)
    # The last is that of the sheet. See `embedded_rules`.
    rules: tuple[dict[str, Any], ...] = Field(min_length=1, max_length=MAX_STEPS)


def seal_of(character: Character) -> str:
    """Tells whether the rules that a file names were edited. Anyone can make one, so it proves nothing."""
    named = [character.ruleset, sorted(character.modules), character.settings, character.house_rules]
    return hashlib.sha256(json.dumps(named, sort_keys=True).encode()).hexdigest()[:16]


def choices_in(step: Step) -> Event:
    """A step as a file's history tells it, without its prices."""
    parts = tuple(PartDraft.model_construct(**dict(each.part), picks=_free(each.step)) for each in step.parts)
    award = step.awarded if step.kind == "award" and step.awarded > 0 else None
    return Event.model_construct(award=award, picks=_free(step), parts=parts)


def _free(step: Step) -> tuple[Pick, ...]:
    return tuple(pick for pick in step.picks if not pick.locked)


def picks_in(step: Step | Draft) -> Iterator[Pick]:
    yield from step.picks
    for lot in step.lots:
        yield from lot.picks
    for each in step.parts:
        yield from (*each.base, *each.picks) if isinstance(each, PartDraft) else (*each.part.base, *each.step.picks)
