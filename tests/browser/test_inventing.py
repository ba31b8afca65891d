import pytest
from playwright.sync_api import expect

from tests.play.workshops.inventing import Maker

pytestmark = pytest.mark.long


def test_a_player_enchants_a_sword_and_builds_a_gadget_on_a_phone(open_page, client_of, assert_accessible):
    maker = Maker.set(client_of, xp=12)
    page = open_page(maker.table.owner, phone=True)
    page.goto(maker.page("magic-items"))
    page.get_by_label("Add an enchantment").select_option(label="Close Weapons")
    page.get_by_label("Level").fill("2")
    page.get_by_label("Uses").fill("6")
    page.get_by_label("How long it lasts").select_option("persistence")
    expect(page.locator("#appraisal .total").first).to_have_text("17")
    assert_accessible(page)

    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(maker.page("weird-science"))
    page.get_by_label("Odd parts").fill("3")
    expect(page.locator("#appraisal")).to_contain_text("3 h 30 min")
    page.get_by_label("Name", exact=True).fill("Ray gun")
    page.get_by_role("button", name="Send to the GM").click()
    expect(page.get_by_text("Waiting for the GM")).to_be_visible()
    maker.approve()
    page.reload()
    page.get_by_label("Odd parts (3)").fill("5 2 4*")
    page.get_by_label("The challenge").select_option("won")
    page.get_by_role("button", name="Build it").click()
    expect(page.get_by_role("row", name="Odd part 2")).to_contain_text("2")
    assert_accessible(page)
