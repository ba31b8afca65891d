import pytest
from playwright.sync_api import expect

from tests.support.table import Table

pytestmark = pytest.mark.long


def test_npcs_are_previewed_and_kept_and_a_draft_is_filled_in(open_page, assert_accessible):
    table = Table.set(modules=["magic"])
    gm, player = open_page(table.gm), open_page(table.owner, phone=True, dark=True)

    gm.goto(f"/campaigns/{table.campaign.id}/generate/")
    gm.get_by_label("How many").fill("5")
    gm.get_by_role("button", name="Preview").click()
    expect(gm.locator(".generated > li")).to_have_count(5)
    assert_accessible(gm)
    gm.get_by_role("button", name="Keep these").click()
    expect(gm.get_by_role("status")).to_have_text("5 NPCs are on the roster.")

    player.goto(f"/characters/{table.draft().id}/build/")
    player.get_by_role("link", name="Fill in the rest").click()
    player.get_by_text("Lean toward a type").click()
    player.get_by_label("Mage").check()
    assert_accessible(player)
    player.get_by_role("button", name="Show that list").click()
    player.get_by_role("link", name="Try another").click()
    expect(player.get_by_role("rowheader", name="MANA New Magical")).to_be_visible()
    player.get_by_role("button", name="Add all").click()
    expect(player.get_by_text("The rest is filled in.")).to_be_visible()
