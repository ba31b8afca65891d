import pytest
from playwright.sync_api import expect

from tests.play.goods.market import Market, items, money

pytestmark = pytest.mark.long


def test_an_item_is_put_on_sale_bought_and_traded(open_page, assert_accessible):
    market = Market.open()
    gm, ann = open_page(market.gm), open_page(market.ann.owner, phone=True, dark=True)
    bob = open_page(market.bob.owner, js=False, phone=True)

    gm.goto(f"/campaigns/{market.campaign.id}/goods/shop/")
    gm.get_by_label("Item", exact=True).select_option("bomb-defusing-kit")
    assert_accessible(gm)
    gm.get_by_role("button", name="Put on sale").click()
    assert_accessible(gm)
    gm.get_by_role("link", name="Hand out").click()
    gm.get_by_label("Name").fill("Ferry token")
    gm.get_by_role("button", name="Tick all in play").click()
    assert_accessible(gm)
    gm.get_by_role("button", name="Hand out").click()
    expect(gm.get_by_role("status")).to_have_text("Handed out.")

    ann.goto(f"/characters/{market.ann.id}/goods/")
    ann.get_by_role("button", name="Buy Bomb Defusing Kit").click()
    ann.get_by_role("link", name="Make an offer").click()
    ann.get_by_label("To", exact=True).select_option(market.bob.id)
    ann.get_by_label("Bomb Defusing Kit").fill("1")
    ann.get_by_label("Money you ask for").fill("60")
    assert_accessible(ann)
    ann.get_by_role("button", name="Send the offer").click()
    expect(ann.get_by_role("button", name="Withdraw")).to_be_visible()
    assert_accessible(ann)

    bob.goto(f"/characters/{market.bob.id}/goods/")
    bob.get_by_role("button", name="Accept").click()
    expect(bob.get_by_role("status")).to_have_text("The trade is made.")
    assert (money(market.ann), items(market.bob)) == (110, {"Bomb Defusing Kit": 1, "Ferry token": 1})
