import pytest

from play.goods import holdings, services, shop
from play.goods.models import Cause, Stowed
from play.goods.trades import offers
from play.goods.wares import Ware
from tests.exchange.character_files.moving import accepted, assert_survives
from tests.play.goods.market import offer
from tests.support.table import fresh

CHARM = Ware(name="Charm", bonuses=[{"to": "dodge", "add": 1}])


def piles(character):
    """How many are carried, and how many stowed."""
    return [(held.carried, held.stowed) for held in holdings.items_by_character([character.id])[character.id]]


def gives_bonus(character):
    return any(item["bonuses"] for item in fresh(character).belongings["items"])


@pytest.fixture
def stowed(market):
    charm = services.give([market.ann], market.gm, CHARM)
    services.stow(market.ann, charm.id, True)
    return charm.id


def test_a_new_one_arrives_carried_after_the_stowed_one_has_gone(market, stowed):
    offers.accept(offer(market.ann, market.bob, items={stowed: 1}), market.bob.owner)
    shop.buy(market.ann, market.ann.owner, shop.put_on_sale(market.campaign, CHARM, 1).id, 1)
    assert piles(market.ann) == piles(market.bob) == [(1, 0)]
    assert gives_bonus(market.ann)


def test_a_mark_left_behind_by_an_item_that_has_gone_stows_nothing(market, stowed):
    Stowed.objects.create(character=market.bob, item_id=stowed)
    services.give([market.bob], market.gm, CHARM)
    assert piles(market.bob) == [(1, 0)]


def test_a_new_one_is_carried_beside_a_stowed_one_and_is_the_first_to_go(market, stowed):
    services.give([market.ann], market.gm, CHARM)
    assert (piles(market.ann), gives_bonus(market.ann)) == ([(1, 1)], True)
    services.part_with(market.ann, market.ann.owner, stowed, 1, Cause.USED)
    assert (piles(market.ann), gives_bonus(market.ann)) == ([(0, 1)], False)


def test_a_file_keeps_both_parts_of_a_stack(market, stowed):
    services.give([market.ann], market.gm, CHARM, 2)
    assert piles(accepted(market.table, assert_survives(market.table, market.ann))) == [(2, 1)]
