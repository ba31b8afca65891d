import pytest
from playwright.sync_api import expect

from play.downtime.models import Action
from tests.play.downtime.making import answer, schedule
from tests.support.table import Table

pytestmark = pytest.mark.long


def test_actions_are_sent_on_a_phone_and_answered_from_the_keyboard(open_page, assert_accessible):
    table = Table.set()
    schedule(table)
    joan = table.approved()
    player = open_page(table.owner, phone=True)
    player.goto(f"/characters/{joan.id}/downtime/")
    player.get_by_text("Action 2").click()
    for place, text in enumerate(["Ask about the lamp", "Train with the crew"]):
        player.get_by_label("Category").nth(place).select_option("information")
        player.get_by_label("What does the character do?").nth(place).fill(text)
    player.get_by_label("What has been happening").fill("I sleep badly.")
    player.get_by_role("button", name="Save and send").click()
    expect(player.get_by_text("2 of 6 actions used")).to_be_visible()
    assert_accessible(player)

    gm = open_page(table.gm, dark=True)
    gm.goto(f"/campaigns/{table.campaign.id}/downtime/")
    answer(Action.objects.get(slot=2), table.gm, "From another desk")
    boxes = gm.get_by_role("textbox", name="Answer")
    boxes.first.fill("Whale oil")
    gm.keyboard.press("Control+Enter")
    gm.keyboard.type("You learn bandaging")
    expect(gm.get_by_text("2 ready to release")).to_be_visible()
    gm.keyboard.press("Control+Enter")
    expect(gm.get_by_role("alert")).to_contain_text("From another desk")
    expect(boxes.last).to_have_value("You learn bandaging")
    assert_accessible(gm)
    gm.keyboard.press("Control+Enter")
    expect(gm.get_by_role("alert")).to_have_count(0)
    gm.get_by_role("link", name="Release the answers").click()
    gm.get_by_role("button", name="Release 2 answers").click()
    expect(gm.get_by_text("Released 2 answers.")).to_be_visible()

    player.reload()
    expect(player.get_by_text("You learn bandaging")).to_be_visible()
