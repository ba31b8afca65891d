import pytest

from rules.engine import Unreadable, load_pack
from rules.engine.character.picks import StartingItem
from rules.engine.play_schemas.money import Money
from rules.engine.table.starting_gear import Budget, check_starting_ids, chosen_from, on_offer


@pytest.mark.parametrize("game", ["rtlb", "glowing-portal"])
def test_all_that_is_on_offer_has_a_price_and_only_the_books_are_not_marked_as_assumed(game):
    pack = load_pack(game)
    offer = on_offer(pack.gear, pack.play.money, pack.rules(pack.modules))
    assert [id for id, stock in offer.items() if stock.price is None] == []
    assert all(stock.assumed == (stock.item.price is None) for stock in offer.values())
    assert {
        "medical-kit",
        "lockpicks",
        "reference-books",
        "uniform",
        *pack.play.money.starting.suggests,
    } <= offer.keys()
    assert {id for kit in pack.play.kits.kits for id in kit.gear} <= offer.keys()


def test_an_id_that_the_gear_lacks_is_reported():
    with pytest.raises(Unreadable, match="starting: prices: unknown item of gear 'rop'; did you mean 'rope'"):
        check_starting_ids(load_pack("rtlb").gear, Money(starting={"prices": {"rop": 1}}), "money.yaml")


@pytest.mark.parametrize(
    ("purse", "back"), [(170, {}), (165, {"nail": 3}), (140, {"cloak": 1}), (100, {"sword": 1}), (5, None)]
)
def test_the_remedy_puts_back_as_little_as_one_item_allows(purse, back):
    prices = {"sword": (100, 1), "cloak": (50, 1), "nail": (2, 10)}
    lines = [StartingItem(id=id, name=id, price=price, quantity=count) for id, (price, count) in prices.items()]
    expected = {"sword": 1, "cloak": 1, "nail": 8} if back is None else back
    assert Budget(chosen_from({}, lines), purse).to_put_back() == expected
