"""Exports a character's money, items, salary and lasting effects, and imports them once a GM accepts them."""

from collections import Counter
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import User
from characters.models import Character
from characters.sheets import KEPT_BY, shown_parts
from play.checkout import effects
from play.checkout.models import Effect
from play.goods import holdings, starting_gear
from play.goods.models import Cause, Movement, Salary
from play.goods.movements import hundredths, post
from play.goods.wares import Ware, item_for
from rules.engine.character_file.record import HeldItem, LastingEffect, Possessions
from rules.engine.collation import fold


def of(character: Character) -> Possessions:
    """With those that it still only claims."""
    campaign, id = character.campaign, character.id
    claimed = Possessions.model_validate(character.claimed.get("possessions", {}))
    items = [
        HeldItem(**{field: getattr(held.item, field) for field in Ware.model_fields}, **pile._asdict())
        for held in holdings.items_by_character([id])[id]
        for pile in held.piles()
    ]
    effects = Effect.objects.filter(character=character, ended_at=None)
    lasting = sorted(effects, key=lambda each: (each.created, fold(each.name), each.name, each.target, each.add))
    found: dict[str, Any] = {
        "items": (*claimed.items, *sorted(items, key=lambda item: (fold(item.name), item.model_dump_json()))),
        "effects": (
            *claimed.effects,
            *(LastingEffect(name=e.name, date=e.created, secret=e.secret, target=e.target, add=e.add) for e in lasting),
        ),
    }
    if Movement.objects.filter(character=character, item=None).exists():
        found["money"] = holdings.balances([id])[id] + (claimed.money or 0)
        found["currency"] = holdings.economy_of(campaign).currency
    if salary := Salary.objects.filter(character=character).first():
        found |= {"salary": salary.amount, "occupation": salary.occupation}
    if not character.claimed:
        had = [part for part in KEPT_BY if found.get(part)]
        found["dormant"] = tuple(part for part in had if part not in shown_parts(character))
        found["has_gear"] = character.has_gear
    return claimed.model_copy(update=found)


def grant(character: Character, by: User, held: Possessions, note: str = "") -> None:
    """The caller holds the lock."""
    campaign, movements = character.campaign, []
    stowed: Counter[tuple[str, str]] = Counter()
    moved: dict[str, Any] = {"character": character, "by": by, "note": note or _("Came with the character’s file")}
    if held.money is not None:
        cause = Cause.GIVEN if starting_gear.has_had_purse(character) else Cause.PURSE  # One that bought gear has.
        movements.append(Movement(amount=hundredths(held.money), cause=cause, **moved))
    for each in held.items:
        item = item_for(campaign, Ware(**{field: getattr(each, field) for field in Ware.model_fields}))
        masked = min(each.masked, each.quantity)
        for amount, unseen in ((each.quantity - masked, False), (masked, True)):
            if amount:
                movements.append(Movement(item=item, amount=amount, masked=unseen, cause=Cause.GIVEN, **moved))
        if each.stowed:
            stowed[character.id, item.id] += each.quantity
    post(campaign, {character.id: character}, movements, stowed)
    if held.has_gear:
        starting_gear.show_on_sheet(character)
    if held.salary is not None or held.occupation:
        Salary.objects.get_or_create(
            character=character, defaults={"amount": held.salary, "occupation": held.occupation}
        )
    lasting = [Effect(character=character, **each.model_dump(exclude={"date"})) for each in held.effects]
    effects.add_each(lasting, by)
    for effect, told in zip(lasting, held.effects, strict=True):
        effect.created = told.date
    Effect.objects.bulk_update(lasting, ["created"])
