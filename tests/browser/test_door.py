from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from play.episodes import attendance
from play.episodes.models import Episode
from tests.play.checkout.desk import awards, crowd
from tests.play.planting import switch_on
from tests.support.factories import MembershipFactory


@pytest.mark.long
def test_twelve_sign_up_for_ten_places_and_the_door_fills_the_check_out(open_page, table, assert_accessible):
    switch_on(table.campaign, "episodes")
    now, joan = timezone.now(), table.approved()
    episode = Episode.objects.create(campaign=table.campaign, name="The Fog", starts=now + timedelta(hours=1), cap=10)
    others = crowd(episode, joan, 11)
    episode.sign_ups.all().delete()
    for character in (joan, *others):
        attendance.answer(episode, character, character.owner, True, now)
    staff = MembershipFactory(campaign=table.campaign, role="staff").user
    player, door, gm = open_page(table.owner, phone=True), open_page(staff, phone=True), open_page(table.gm)
    for page in (player, gm):
        page.on("dialog", lambda dialog: dialog.accept())

    player.goto(episode.get_absolute_url())
    player.get_by_role("button", name="Not coming").tap()
    player.get_by_role("button", name="Give up").tap()
    expect(player.get_by_role("button", name="Not coming")).to_have_attribute("aria-pressed", "true")

    gm.goto(f"/episodes/{episode.id}/door/")
    door.goto(episode.get_absolute_url())
    door.get_by_role("link", name="Open the door list").tap()
    expect(door.get_by_role("listitem").filter(has_text="Extra 010")).to_contain_text("Waiting list")
    door.get_by_role("button", name="Tick in Extra 000").dblclick()
    door.get_by_role("button", name="Tick in Extra 001").tap()
    door.get_by_role("button", name="Undo Extra 001").tap()
    door.get_by_role("searchbox").press_sequentially("extra 009")
    expect(door.get_by_role("listitem")).to_have_count(1)
    door.get_by_role("button", name="Tick in Extra 009").tap()
    expect(door.get_by_text("2 of 10 arrived")).to_be_visible()
    assert_accessible(door)

    expect(gm.get_by_text("2 of 10 arrived")).to_be_visible()
    gm.get_by_role("link", name="Open the check-out").click()
    gm.get_by_role("button", name="Confirm check-out").click()
    expect(gm.get_by_text("Checked out 2 characters.")).to_be_visible()
    assert [each.name for each in (joan, *others) if awards(each)] == ["Extra 000", "Extra 009"]
