import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.long


def test_a_gm_sets_up_and_schedules_and_a_player_signs_up_from_home(table, open_page, assert_accessible):
    table.approved(xp=3)
    home, gm = table.campaign.get_absolute_url(), open_page(table.gm, phone=True, dark=True)
    gm.goto(f"{home}settings/time-zone/")
    gm.get_by_role("combobox").select_option("Europe/London")
    gm.get_by_role("button", name="Save").click()
    gm.goto(f"{home}features/")
    gm.get_by_label("A calendar with sign-ups").check()
    assert_accessible(gm)
    gm.get_by_role("button", name="Save").click()
    gm.get_by_role("link", name="Games", exact=True).click()
    gm.get_by_role("link", name="Schedule an episode").click()
    gm.get_by_label("Starts").fill("2099-07-04T19:00")
    gm.get_by_label("Periods").fill("Afternoon\nNight")
    gm.get_by_label("Advances close").fill("2099-07-01T21:00")
    assert_accessible(gm)
    gm.get_by_role("button", name="Schedule").click()
    expect(gm.get_by_text("Sat 4 Jul 2099, 19:00 BST")).to_be_visible()

    player = open_page(table.owner, js=False, phone=True)
    player.goto(home)
    player.get_by_role("button", name="Coming", exact=True).click()
    expect(player.get_by_role("button", name="Coming", exact=True)).to_have_attribute("aria-pressed", "true")

    gm.reload()
    expect(gm.get_by_text("Night: 1")).to_be_visible()
    assert_accessible(gm)
    gm.get_by_role("link", name="Cut-offs").click()
    gm.get_by_role("button", name="Remind 1 player now").click()
    expect(gm.get_by_text("1 player was reminded.")).to_be_visible()
    assert_accessible(gm)
