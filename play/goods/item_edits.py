"""A GM's edit of an item. Holders get a new item in its place, so old statements and offers keep the old text."""

from collections.abc import Mapping

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import Campaign
from characters.locks import lock_everyone
from characters.models import Character
from play.goods import holdings, hooks, shop
from play.goods.models import Cause, Item, Movement
from play.goods.movements import post
from play.goods.services import tell
from play.goods.trades import offers
from play.goods.wares import Ware, item_for, ware_of
from web.refusals import Stale


@transaction.atomic
def edit(campaign: Campaign, by: User, old: Item, ware: Ware, only: str = "") -> Item:
    """For every holder and the shop or, given a character's id as `only`, for that one alone."""
    locked, holders = lock_everyone(campaign), holdings.holders_of(old)
    on_sale = shop.sells(old)
    chosen = {id: held for id, held in holders.items() if only in ("", id)}
    if not chosen and (only or not on_sale):
        raise Stale(_("That item has since been edited, or is no longer held. Nothing was changed."))
    if ware == ware_of(old):
        return old
    new = item_for(campaign, ware, old.lineage)
    if on_sale and not only:
        shop.replace(campaign, old, new)
    swap(campaign, by, locked, chosen, new)
    offers.call_off(old, chosen, by)
    tell((locked[id] for id in chosen), by, _("The GM has changed one of %(name)s’s items."))
    if chosen == holders and not (only and on_sale):
        Item.objects.filter(id=old.id).update(replaced=True)
        hooks.item_replaced(old, new)
    return new


def swap(
    campaign: Campaign, by: User, locked: dict[str, Character], holders: Mapping[str, holdings.Held], new: Item
) -> None:
    """What was stowed stays stowed, and what came to an alternate identity stays secret."""
    movements, alike, stowed = [], holdings.holders_of(new), {}
    for id, held in holders.items():
        stowed[id, new.id] = held.stowed + (alike[id].stowed if id in alike else 0)
        for count, masked in ((held.quantity - held.masked, False), (held.masked, True)):
            movements += [
                Movement(character_id=id, item=item, amount=amount, masked=masked, cause=Cause.EDITED, by=by)
                for item, amount in ((held.item, -count), (new, count))
                if count
            ]
    post(campaign, locked, movements, stowed)
