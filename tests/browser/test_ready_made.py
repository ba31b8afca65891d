import re

import pytest
from playwright.sync_api import expect

from tests.browser.building import buy, level, open_more, pool, press, submit
from tests.support.table import Table

pytestmark = pytest.mark.long


def test_a_gm_finds_a_creature_copies_it_and_alters_it(open_page, assert_accessible):
    table = Table.set()
    page = open_page(table.gm, phone=True)
    page.goto("/catalogue/rtlb/")
    page.get_by_role("link", name="Ready-made characters").click()
    assert_accessible(page)
    page.get_by_role("searchbox").fill("rhino")
    press(page, "Search")
    page.get_by_role("link", name="Rhinoceros").click()
    assert_accessible(page)
    press(page, re.compile("as an NPC"))
    hit_points = page.locator(".sheet-tile > summary").filter(has_text="Hit Points").locator("b")
    expect(hit_points).to_have_text("15")

    page.get_by_role("link", name="Build", exact=True).click()
    buy(page, "STR", 9)
    expect(level(page, "STR")).to_have_text("9")
    expect(page.locator(".pool")).to_have_count(0)
    assert_accessible(page)
    page.get_by_role("link", name="Done").click()
    open_more(page, "Overrides")
    assert_accessible(page)
    page.get_by_label("Hit Points").fill("")
    press(page, "Save overrides")
    expect(hit_points).to_have_text(str(9 + 4))

    page.goto(table.campaign.get_absolute_url())
    expect(page.get_by_role("region", name="NPCs")).to_contain_text("Rhinoceros")
    assert_accessible(page)
    page.get_by_role("link", name="New NPC").click()
    assert_accessible(page)


@pytest.mark.parametrize("js", [True, False])
def test_a_new_player_is_two_clicks_from_a_playable_draft(open_page, js):
    table = Table.set()
    page = open_page(table.owner, js=js, phone=True)
    page.goto("/characters/new/")
    page.get_by_text("Or start ready-made").first.click()
    press(page, re.compile("^Cat Burglar"))
    expect(level(page, "Pick Lock")).to_have_text("4")
    expect(pool(page, "Ability")).to_have_text("0")
    submit(page)
    expect(page.get_by_role("heading", name="Waiting for a GM")).to_be_visible()


def test_enter_in_the_name_starts_from_nothing(open_page, assert_accessible):
    page = open_page(Table.set().owner)
    page.goto("/characters/new/")
    assert_accessible(page)
    page.get_by_label("Character name").fill("Wren")
    page.keyboard.press("Enter")
    expect(pool(page, "Ability")).to_have_text("70")
