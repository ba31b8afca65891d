"""What the builder's Gear step needs of money and items. None of it depends on the campaign's features."""

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import Campaign
from characters.locks import lock
from characters.models import Character
from play.goods import holdings, item_edits
from play.goods.models import Cause, Economy, Movement
from play.goods.movements import hundredths, post
from play.goods.wares import Ware, item_for, ware_of
from play.notifications import tell_players
from rules.engine.character.belongings import Carried
from rules.engine.play_schemas.money import ItemBonus, StartingMoney
from rules.engine.table.starting_gear import Budget
from web.refusals import Refused, Stale


def money_set_for(campaign: Campaign) -> StartingMoney | None:
    economy = Economy.objects.filter(campaign=campaign).first()
    return StartingMoney(economy.currency, economy.purse) if economy else None


def pass_on_money(source: Campaign, home: Campaign) -> None:
    """A copy that is built alone has its original's starting money, as it has its rules."""
    if terms := money_set_for(source):
        Economy.objects.get_or_create(campaign=home, defaults={"currency": terms.currency, "purse": terms.purse})


def ware_from(item: Carried) -> Ware:
    bonuses = tuple(ItemBonus(to=bonus.to, add=bonus.add) for bonus in item.bonuses)
    return Ware(name=item.name, description=item.note, bonuses=bonuses, secret=item.secret, gear=item.gear)


def deliver(character: Character, by: User, budget: Budget) -> None:
    """Pays the purse, and spends it. Gear that a GM allowed beyond it leaves no debt. The caller holds the lock."""
    moved = {"character": character, "by": by}
    movements = [] if budget.purse is None else [Movement(amount=budget.purse, cause=Cause.PURSE, **moved)]
    if cost := min(budget.spent, budget.purse or 0):
        movements.append(Movement(amount=-cost, cause=Cause.STARTING, **moved))
    for carried in (each.carried for each in budget.items):
        item = item_for(character.campaign, ware_from(carried))
        movements.append(Movement(item=item, amount=carried.quantity, cause=Cause.STARTING, **moved))
    post(character.campaign, {character.id: character}, movements)
    show_on_sheet(character)


def show_on_sheet(character: Character) -> None:
    character.has_gear = True
    character.save(update_fields=["has_gear"])


def has_had_purse(character: Character) -> bool:
    return Movement.objects.filter(character=character, cause=Cause.PURSE).exists()


def version_of(character: Character) -> int:
    """It changes with every change to the character's money or items."""
    return int(Movement.objects.filter(character=character).aggregate(last=Max("id", default=0))["last"])


def changed_elsewhere() -> Stale:
    return Stale(_("This gear was changed elsewhere, so nothing was saved. It is shown as it is now."))


class Correction(NamedTuple):
    kept: Mapping[str, tuple[int, bool]]  # By item id, how many it is to have, and whether they are secret.
    money: Decimal | None = None  # What it is to have. None leaves that alone.
    added: tuple[Ware, int] | None = None


@transaction.atomic
def correct(character: Character, by: User, seen: int, change: Correction, as_gm: bool) -> None:
    """For an approved character. Its player can only have fewer of something, or change what is secret."""
    lock(character)
    if seen != version_of(character):
        raise changed_elsewhere()
    campaign, locked = character.campaign, {character.id: character}
    moved, held = {"character": character, "by": by}, holdings.items_by_character(locked)[character.id]
    movements = [
        Movement(item=each.item, amount=more, cause=_cause(more, as_gm), **moved)
        for each in held
        if each.id in change.kept and (more := change.kept[each.id][0] - each.quantity)
    ]
    if change.money is not None and (more := hundredths(change.money - holdings.balances(locked)[character.id])):
        # Its first money is its purse, so that it is not paid another.
        cause = Cause.PURSE if more > 0 and not has_had_purse(character) else _cause(more, as_gm)
        movements.append(Movement(amount=more, cause=cause, **moved))
    if change.added:
        ware, quantity = change.added
        movements.append(Movement(item=item_for(campaign, ware), amount=quantity, cause=Cause.GIVEN, **moved))
    if not as_gm and any(each.amount > 0 or not each.item for each in movements):
        raise Refused(_("Only a GM can add items or change money."))
    post(campaign, locked, movements)
    for each in holdings.items_by_character(locked)[character.id]:
        if each.id in change.kept and (secret := change.kept[each.id][1]) != each.item.secret:
            new = item_for(campaign, ware_of(each.item).but(secret=secret), each.item.lineage)
            item_edits.swap(campaign, by, locked, {character.id: each}, new)
    if as_gm and version_of(character) != seen:
        show_on_sheet(character)
        tell_players([character], _("The GM has changed %(name)s’s gear."), "character", by)


def _cause(change: int, as_gm: bool) -> Cause:
    return Cause.GIVEN if change > 0 else Cause.TAKEN if as_gm else Cause.DROPPED
