from play.goods import income, services, shop
from play.goods.trades import offers
from play.goods.trades.offers import Bundle
from play.goods.trades.parties import Party
from play.goods.wares import Ware


def plant(table, joan, secret):
    gm = table.gm
    services.pay([joan], gm, 50, f"A bribe from {secret}")
    services.give([joan], gm, Ware(name=f"Map of {secret}", description=secret, secret=True), 2, secret)
    income.set_salary(joan, gm, 0, 30, f"Envoy to {secret}")
    listing = shop.put_on_sale(table.campaign, Ware(name="Rope"), 5)
    # Her player's other character makes the offer, since Joan may have retired.
    other = table.draft(name="Her sister")
    trade = offers.propose(Party(other, secret), Party(joan, joan.name), table.owner, Bundle(), 5, f"For {secret}")
    return {"campaigns": {"listing": listing.id, "item": listing.item_id}, "characters": {"trade": trade.id}}
