"""Purses, a shop, gifts and trades for a demonstration campaign."""

from accounts.models import User
from campaigns.models import Campaign
from play.goods import holdings, income, services, shop, wares
from play.goods.trades import offers, parties
from play.goods.trades.offers import Bundle
from play.goods.wares import Ware

SHELF_LENGTH = 6


def stock(campaign: Campaign, gm: User) -> None:
    """Call it once characters are approved, and before any check-out that is to pay incomes."""
    economy = holdings.economy_of(campaign)
    income.set_terms(campaign, economy.version, economy.currency, purse=200, income=25)
    income.pay_purses(campaign, gm)
    priced = sorted((item.price, id) for id, item in wares.catalogue(campaign).items() if item.price)
    for price, id in priced[:SHELF_LENGTH]:
        shop.put_on_sale(campaign, wares.from_catalogue(campaign, id), price)
    oil = shop.put_on_sale(campaign, Ware(name="Lamp oil", description="A flask, good for one night."), 4, stock=12)
    cast = list(income.earners(campaign).exclude(owner=None).order_by("created"))
    if not cast:
        return
    first = cast[0]
    income.set_salary(first, gm, income.salary_of(first).version, 40, "Harbour clerk")
    services.give(
        cast, gm, Ware(name="Ferry token", description="One crossing, no questions asked."), 2, "From the pilot"
    )
    key = Ware(name="Salt-crusted key", description="It fits no door that you have tried.", secret=True)
    services.give([first], gm, key, note="Found under the pier")
    shop.buy(first, first.owner or gm, oil.id, 4, 3)
    if other := next((each for each in cast if each.owner_id != first.owner_id), None):
        seller, buyer = parties.known_to(other, first), parties.known_to(first, other)
        flask = Bundle(items={oil.item_id: 1})
        offers.accept(offers.propose(seller, buyer, first.owner or gm, flask, 5), other.owner or gm)
        offers.propose(buyer, seller, other.owner or gm, Bundle(10), message="For your silence about the boat.")
