import pytest
from playwright.sync_api import expect

from tests.play.auctions.saleroom import Saleroom, has

pytestmark = pytest.mark.long


def test_an_auction_between_two_phones(open_page, assert_accessible):
    room = Saleroom()
    gm = open_page(room.gm)
    gm.goto(f"/campaigns/{room.campaign.id}/auctions/")
    gm.get_by_role("link", name="Open auction").click()
    gm.get_by_label("Name", exact=True).fill("Something special")
    gm.get_by_label("Lowest bid").fill("3")
    gm.get_by_label("Secret ceiling").fill("20")
    assert_accessible(gm)
    gm.get_by_role("button", name="Next: the prize").click()
    gm.get_by_label("Add to the prize").select_option(label="Eidetic Memory")
    gm.get_by_role("button", name="Next").click()
    gm.get_by_role("button", name="Add it").click()
    gm.get_by_role("button", name="Open it").click()
    expect(gm.locator("#board")).to_contain_text("Who will offer 3?")

    ada, bo = open_page(room.ada.owner, phone=True), open_page(room.bo.owner, phone=True, dark=True)
    for page, character in ((ada, room.ada), (bo, room.bo)):
        page.goto(f"/characters/{character.id}/auctions/")
        page.get_by_role("link", name="Something special").click()

    # A rival's bid arrives in the middle of typing, and disturbs nothing.
    bo.get_by_label("Your bid").press_sequentially("1")
    ada.get_by_role("button", name="Bid 3").click()
    expect(bo.locator("#board")).to_contain_text("The highest bid is 3")
    bo.keyboard.type("2")
    bo.keyboard.press("Enter")
    expect(ada.locator("#board")).to_contain_text("The highest bid is 12")
    expect(ada.locator("#board")).to_contain_text("Outbid")
    expect(gm.locator("#board")).to_contain_text("The highest bid is 12")
    assert_accessible(ada)
    assert_accessible(gm)

    gm.get_by_role("button", name="Count one").click()
    expect(ada.locator("#board")).to_contain_text("Going once")
    gm.get_by_role("button", name="Count two").click()
    gm.get_by_role("button", name="Count three").click()
    expect(bo.locator("#board")).to_contain_text("Won Eidetic Memory for 12")
    expect(ada.locator("#board")).to_contain_text("You won nothing")
    assert_accessible(bo)
    assert "Eidetic" not in ada.content() and "Boswell" not in ada.content()
    assert (has(room.ada), has(room.bo)) == (([], 50), (["eidetic-memory"], 38))
