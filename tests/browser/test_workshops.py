import pytest
from playwright.sync_api import expect

from tests.play.workshops.alchemist import LUTHER, MODULES
from tests.support.table import Table

pytestmark = pytest.mark.long


def test_a_potion_goes_from_a_phone_to_the_gm_and_back(open_page, assert_accessible):
    table = Table.set(modules=MODULES)
    luther, page = table.approved(*LUTHER, name="Luther"), open_page(table.owner, phone=True)
    page.goto(f"/characters/{luther.id}/workshop/")
    page.get_by_role("link", name="Design a potion").click()
    page.get_by_label("Ability").select_option("power-hitter")
    page.get_by_label("Level").fill("5")
    page.get_by_label("Minutes it lasts").fill("10")
    expect(page.locator("#appraisal")).to_contain_text("40 minutes")
    page.get_by_label("Name").fill("Potion of Strength")
    assert_accessible(page)
    page.get_by_role("button", name="Send to the GM").click()
    expect(page.get_by_text("Waiting for the GM")).to_be_visible()

    gm = open_page(table.gm, dark=True)
    gm.goto(f"/campaigns/{table.campaign.id}/designs/")
    gm.get_by_role("link", name="Potion of Strength").click()
    assert_accessible(gm)
    gm.get_by_role("button", name="Approve").click()
    expect(gm.get_by_role("link", name="Print the card")).to_be_visible()

    plain = open_page(table.owner, js=False)
    plain.goto(f"/characters/{luther.id}/workshop/new/ritual/")
    plain.get_by_label("Taking part").fill("3")
    plain.get_by_role("button", name="Work out the figures").click()
    expect(plain.locator("#appraisal")).to_contain_text("15 minutes")
