import pytest
from playwright.sync_api import expect

from play.goods import services as goods
from play.goods.wares import Ware
from tests.play.checkout.desk import awards, crowd, played
from tests.play.planting import switch_on
from tests.support.table import fresh


@pytest.mark.long
def test_a_gm_checks_out_by_keyboard(open_page, table, assert_accessible):
    switch_on(table.campaign, "episodes", "goods")
    episode, joan = played(table.campaign), table.approved()
    first, second, third = crowd(episode, joan, 3)
    goods.give([fresh(first)], table.gm, Ware(name="Arrow"), 5)
    page = open_page(table.gm)
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(f"/episodes/{episode.id}/checkout/")
    page.get_by_role("group", name="Extra 000").get_by_label("Bonus").fill("1")
    page.keyboard.press("Enter")
    page.keyboard.type("x")
    page.get_by_role("searchbox").fill("joan")
    page.keyboard.press("Enter")
    page.keyboard.type("2")
    expect(page.get_by_text("Extra 002")).to_be_hidden()
    expect(page.get_by_text("4 ticked · 12 XP in all")).to_be_visible()
    page.get_by_role("button", name="Confirm check-out").click()
    expect(page.get_by_role("link", name="Extra 001, Bonus")).to_be_visible()
    page.get_by_text("More").first.click()
    page.set_viewport_size({"width": 360, "height": 740})
    assert_accessible(page)
    page.get_by_role("group", name="Extra 001").get_by_label("Bonus").fill("")
    page.get_by_role("button", name="Confirm check-out").click()
    expect(page.get_by_text("Checked out 4 characters.")).to_be_visible()
    assert [awards(each) for each in (first, second, third, joan)] == [[4], [3], [3], [2]]


@pytest.mark.long
def test_typing_helper_xp_does_not_tick_played_and_a_phone_corrects_it(open_page, table, assert_accessible):
    switch_on(table.campaign, "episodes", "goods")
    episode, joan = played(table.campaign), table.approved()
    page = open_page(table.gm, phone=True)
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(f"/episodes/{episode.id}/checkout/")
    page.get_by_label("Banked").fill("2")
    expect(page.get_by_text("0 ticked · 0 XP in all · 2 banked")).to_be_visible()
    page.get_by_role("button", name="Confirm check-out").click()
    page.get_by_role("link", name="Correct Joan").click()
    expect(page.get_by_label("Periods")).to_be_hidden()
    assert awards(joan) == []
    page.get_by_label("Played").check()
    page.get_by_label("Periods").fill("2")
    expect(page.get_by_label("XP")).to_have_attribute("placeholder", "2")
    assert_accessible(page)
    page.get_by_role("button", name="Save the correction").click()
    expect(page.get_by_text("The check-out is saved.")).to_be_visible()
    assert awards(joan) == [2]
