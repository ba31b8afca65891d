import pytest

from play.goods import holdings, services, shop, wares
from play.goods.models import Cause
from play.goods.wares import Ware
from rules.engine.character import belongings
from rules.pinning import pinned
from tests.play.goods.market import Market, items, money
from tests.support.table import Table, fresh
from web.refusals import Refused, Stale


def test_like_items_stack_and_can_be_used_up_but_not_below_zero(market):
    rope = market.give(market.ann, "Rope", 2)
    assert market.give(market.ann, "Rope") == rope
    services.part_with(market.ann, market.ann.owner, rope, 2, Cause.USED)
    with pytest.raises(Refused, match="Ann has 1 of Rope"):
        services.take_back(market.ann, market.gm, rope, 2)
    services.take_back(market.ann, market.gm, rope)
    assert "items" not in fresh(market.ann).belongings


def test_a_bomb_defusing_kit_adds_2_unless_it_is_stowed(market):
    kit = services.give([market.ann], market.gm, wares.from_catalogue(market.campaign, "bomb-defusing-kit"))
    for stowed, bonuses in [(True, []), (False, [{"to": "defuse-bomb", "add": 2}])]:
        services.stow(market.ann, kit.id, stowed)
        assert fresh(market.ann).belongings["items"][0]["bonuses"] == bonuses


def test_the_packs_bonuses_name_real_gear_and_ratings(table):
    bonuses = holdings.money_rules(table.campaign).bonuses
    assert bonuses.keys() <= wares.catalogue(table.campaign).keys()
    assert {bonus.to for each in bonuses.values() for bonus in each} <= belongings.targets(
        pinned(table.campaign.rules_id)
    ).keys()


def test_the_catalogue_has_only_the_campaigns_modules(table):
    assert "simple-grenade" not in wares.catalogue(table.campaign)
    assert "simple-grenade" in wares.catalogue(Table.set(modules=["area-weapons"]).campaign)


def test_buying_takes_the_price_and_the_stock(market):
    listing = shop.put_on_sale(market.campaign, Ware(name="Rope"), 30, stock=4)
    shop.buy(market.ann, market.ann.owner, listing.id, 30, 3)
    with pytest.raises(Refused, match=r"has only \$10,"):
        shop.buy(market.ann, market.ann.owner, listing.id, 30)
    with pytest.raises(Stale, match="1 of Rope left"):
        shop.buy(market.bob, market.bob.owner, listing.id, 30, 2)
    assert (money(market.ann), items(market.ann), money(market.bob)) == (10, {"Rope": 3}, 100)


def test_nobody_pays_a_price_that_they_did_not_see_or_restocks_over_a_sale(market):
    listing = shop.put_on_sale(market.campaign, Ware(name="Rope"), 5, stock=2)
    shop.reprice(market.campaign, listing.id, 1, 6, 2)
    with pytest.raises(Stale, match=r"now costs \$6"):
        shop.buy(market.ann, market.ann.owner, listing.id, 5)
    shop.buy(market.ann, market.ann.owner, listing.id, 6)
    with pytest.raises(Stale):
        shop.reprice(market.campaign, listing.id, 2, 7, 2)
    shop.reprice(market.campaign, listing.id, 3, 7, 5)
    assert [each.left for each in shop.on_sale(market.campaign)] == [5]


def test_only_this_campaigns_shop_sells_and_only_while_it_is_on_sale(market):
    here, there = (shop.put_on_sale(each, Ware(name="Rope"), 5) for each in (market.campaign, Table.set().campaign))
    shop.take_off_sale(market.campaign, here.id)
    for listing in (here, there):
        with pytest.raises(Stale, match="no longer on sale"):
            shop.buy(market.ann, market.ann.owner, listing.id, 5)


def test_simultaneous_buyers_get_no_more_than_the_stock_or_their_purse(at_once):
    market = Market.open()
    last = shop.put_on_sale(market.campaign, Ware(name="Last"), 10, stock=1)
    dear = shop.put_on_sale(market.campaign, Ware(name="Dear"), 60)
    wishes = [(market.ann, last, 10), (market.bob, last, 10), (market.ann, dear, 60), (market.ann, dear, 60)]
    results = at_once(*(lambda w=w: shop.buy(w[0], w[0].owner, w[1].id, w[2]) for w in wishes))
    assert (results.count(None), sum(isinstance(result, Refused) for result in results)) == (2, 2)
    assert (money(market.ann) + money(market.bob), items(market.ann)["Dear"]) == (130, 1)
