import pytest
from playwright.sync_api import expect

from characters.create import npcs
from tests.support.factories import MembershipFactory
from tests.support.table import Table

pytestmark = pytest.mark.long


def test_a_gm_founds_a_secret_faction_writes_to_it_and_lends_an_npc(open_page, assert_accessible):
    table = Table.set()
    joan, npc = table.approved(), npcs.create(table.campaign, "Innkeeper")
    staff, here = MembershipFactory(campaign=table.campaign, role="staff").user, table.campaign.get_absolute_url()

    gm = open_page(table.gm, phone=True)
    gm.goto(here)
    gm.get_by_role("link", name="Factions").click()
    gm.get_by_label("Name").fill("Obsidian Cabal")
    gm.get_by_label("Who can see it").select_option(label="Secret: GMs and members")
    assert_accessible(gm)
    gm.get_by_role("button", name="Create faction").click()
    gm.get_by_role("checkbox", name="Joan").check()
    gm.get_by_role("button", name="Add to the faction").click()
    expect(gm.get_by_role("button", name="Remove Joan")).to_be_visible()
    gm.get_by_role("textbox", name="Note").fill("Meet at the mill.")
    gm.get_by_role("button", name="Save the note").click()
    expect(gm.get_by_role("article")).to_contain_text("Meet at the mill.")
    assert_accessible(gm)
    gm.goto(npc.get_absolute_url())
    gm.get_by_role("main").get_by_text("Manage", exact=True).click()
    gm.get_by_role("link", name="Lend to a helper").click()
    gm.get_by_label("Helper").select_option(str(staff.pk))
    gm.get_by_role("button", name="Lend").click()
    expect(gm.get_by_role("button", name="Take it back")).to_be_visible()
    assert_accessible(gm)

    player = open_page(table.owner, phone=True, dark=True)
    player.goto(joan.get_absolute_url())
    player.get_by_role("navigation", name="Character").get_by_text("More").click()
    player.get_by_role("link", name="Notes", exact=True).click()
    expect(player.get_by_role("article")).to_contain_text("Meet at the mill.")
    assert_accessible(player)

    desk = open_page(staff, phone=True)
    desk.goto("/")
    desk.get_by_role("link", name="Innkeeper").click()
    expect(desk.get_by_text("This NPC is lent to you")).to_be_visible()
    assert_accessible(desk)
    desk.goto(here)
    desk.get_by_role("link", name="Staff desk").click()
    expect(desk.get_by_role("link", name="PDF")).to_be_visible()
    assert_accessible(desk)
