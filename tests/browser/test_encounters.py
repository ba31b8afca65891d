import pytest
from playwright.sync_api import expect

from tests.support.table import Table

pytestmark = pytest.mark.long


def test_a_gm_runs_a_fight_and_an_envelope_opens_on_a_knockout(open_page, assert_accessible):
    table = Table.set(modules=["one-round-combat", "contingency-envelopes"])
    joan = table.approved()
    gm = open_page(table.gm, phone=True)
    gm.goto(f"/campaigns/{table.campaign.id}/envelopes/new/")
    gm.get_by_label("On the outside").fill("Open if you fall")
    gm.get_by_label("On the inside").fill("You dream of the gem.")
    gm.get_by_label("It can be opened").select_option("state")
    gm.locator("#id_state").select_option("out")
    gm.get_by_label("Joan").check()
    assert_accessible(gm)
    gm.get_by_role("button", name="Seal and hand out").click()
    expect(gm.get_by_text("0 of 1 opened")).to_be_visible()

    gm.get_by_role("link", name="Encounters").click()
    gm.get_by_label("Name").fill("Ambush at the ford")
    gm.get_by_role("button", name="Choose who fights").click()
    gm.get_by_label("Joan").check()
    gm.get_by_label("Bear", exact=True).fill("2")
    gm.get_by_role("button", name="Add to the fight").click()
    gm.get_by_role("button", name="Begin").click()
    expect(gm.locator("[aria-current=step]")).to_contain_text("Joan")
    gm.get_by_role("button", name="Wound Bear 1").first.click(click_count=3)
    expect(gm.get_by_role("button", name="Wound Bear 1").first).to_contain_text("3")
    gm.get_by_role("button", name="Undo", exact=True).click()
    expect(gm.get_by_role("button", name="Wound Bear 1").first).to_contain_text("2")
    assert_accessible(gm)

    gm.get_by_role("link", name="Settle in one round").click()
    gm.get_by_label("Non-lethal").check()
    gm.get_by_role("button", name="Calculate the result").click()
    expect(gm.get_by_text("Side B wins")).to_be_visible()
    assert_accessible(gm)
    gm.get_by_role("button", name="Confirm and apply").click()
    expect(gm.locator(".fighter.out")).to_contain_text("Joan")

    player = open_page(table.owner, phone=True, dark=True)
    player.goto(f"/characters/{joan.id}/live/")
    player.get_by_role("button", name="Open if you fall").click()
    expect(player.get_by_text("You dream of the gem.")).to_be_visible()
