"""Putting items on sale, and buying them. The campaign's lock guards the stock."""

from dataclasses import dataclass
from decimal import Decimal

from django.db import transaction
from django.db.models import Sum
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.locks import lock_campaign
from campaigns.models import Campaign
from characters.locks import require_in_play
from characters.models import Character
from play.goods import holdings
from play.goods.models import Cause, Item, Listing, Movement
from play.goods.movements import hundredths, lock_all, post
from play.goods.services import require_count
from play.goods.wares import Ware, item_for
from rules.engine.collation import fold
from web.refusals import Refused, Stale


@dataclass(frozen=True)
class OnSale:
    listing: Listing
    price: Decimal
    left: int | None  # None for no limit.


def on_sale(campaign: Campaign) -> list[OnSale]:
    sold, listings = _sold(campaign), Listing.objects.filter(item__campaign=campaign, on_sale=True)
    return [
        OnSale(each, holdings.from_hundredths(each.price), _left(each, sold))
        for each in sorted(listings.select_related("item"), key=lambda each: (fold(each.item.name), each.id))
    ]


def sells(item: Item) -> bool:
    return Listing.objects.filter(item=item, on_sale=True).exists()


def may_buy_limited(character: Character) -> bool:
    """A player can start any number of drafts, so those buy only what cannot run out. A GM buys for the unplayed."""
    return character.approved or not character.owner_id


@transaction.atomic
def put_on_sale(campaign: Campaign, ware: Ware | Item, price: Decimal | int, stock: int | None = None) -> Listing:
    lock_campaign(campaign)
    item = item_for(campaign, ware)
    listing = Listing.objects.filter(item=item).first() or Listing(item=item, on_sale=False, version=0)
    if listing.on_sale:
        raise Refused(_("%(item)s is already on sale. Change its price or stock in the shop.") % {"item": item.name})
    _set(campaign, listing, price, stock)
    return listing


def replace(campaign: Campaign, old: Item, new: Item) -> None:
    """At the same price and stock, and as another listing, so that nobody buys what they did not see."""
    listing = Listing.objects.get(item=old)
    put_on_sale(campaign, new, holdings.from_hundredths(listing.price), _left(listing, _sold(campaign)))
    take_off_sale(campaign, listing.id)


@transaction.atomic
def reprice(campaign: Campaign, listing_id: str, seen: int, price: Decimal | int, stock: int | None) -> None:
    listing = _locked(campaign, listing_id)
    if seen != listing.version:
        text = _("%(item)s was changed or bought while you were editing it. Check it, and save again.")
        raise Stale(text % {"item": listing.item.name})
    _set(campaign, listing, price, stock)


@transaction.atomic
def take_off_sale(campaign: Campaign, listing_id: str) -> None:
    listing = _locked(campaign, listing_id)
    listing.on_sale = False
    listing.save()


@transaction.atomic
def buy(character: Character, by: User, listing_id: str, seen_price: Decimal | int, quantity: int = 1) -> None:
    require_count(quantity)
    campaign = character.campaign
    listing = _locked(campaign, listing_id)
    locked, item = lock_all(campaign, [character.id]), listing.item
    require_in_play(locked[character.id])
    if hundredths(seen_price) != listing.price:
        price = holdings.hundredths_text(holdings.economy_of(campaign), listing.price)
        raise Stale(_("%(item)s now costs %(price)s. Nothing was bought.") % {"item": item.name, "price": price})
    if (left := _left(listing, _sold(campaign))) is not None:
        if not may_buy_limited(locked[character.id]):
            text = _("Stock of %(item)s is limited, so it is sold only to approved characters.")
            raise Refused(text % {"item": item.name})
        if quantity > left:
            raise Stale(_("The shop has %(left)s of %(item)s left.") % {"left": left, "item": item.name})
        listing.version += 1  # A GM's open form shows the old stock.
        listing.save()
    movements = [Movement(character=character, item=item, amount=quantity, cause=Cause.BOUGHT, by=by)]
    if cost := listing.price * quantity:
        note = f"{quantity} × {item.name}"
        movements.append(Movement(character=character, amount=-cost, cause=Cause.BOUGHT, note=note, by=by))
    post(campaign, locked, movements)


def _locked(campaign: Campaign, listing_id: str) -> Listing:
    lock_campaign(campaign)
    listings = Listing.objects.select_related("item").filter(item__campaign=campaign, on_sale=True)
    if not (listing := listings.filter(id=listing_id).first()):
        raise Stale(_("That is no longer on sale."))
    return listing


def _set(campaign: Campaign, listing: Listing, price: Decimal | int, stock: int | None) -> None:
    listing.supply = None if stock is None else stock + _sold(campaign).get(listing.item_id, 0)
    listing.price, listing.on_sale, listing.version = hundredths(price), True, listing.version + 1
    listing.save()


def _sold(campaign: Campaign) -> dict[str, int]:
    bought = Movement.objects.filter(item__campaign=campaign, cause=Cause.BOUGHT)
    return {item: int(count) for item, count in bought.values_list("item").annotate(Sum("amount"))}


def _left(listing: Listing, sold: dict[str, int]) -> int | None:
    return None if listing.supply is None else listing.supply - sold.get(listing.item_id, 0)
