from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from characters.cast import assignment
from characters.models import Character
from characters.review import approval
from play.episodes import attendance, cutoffs, services
from play.episodes import reminders as episode_reminders
from play.episodes.models import Episode, Kind
from tests.play.planting import switch_on
from tests.support.table import fresh
from web.refusals import Refused


@pytest.fixture
def joan(table):
    """With an advance ready to send."""
    joan = table.approved(xp=7)
    table.plus(joan, "first-aid")
    return fresh(joan)


def reminders(user):
    return user.notifications.filter(text__contains="has sent no").count()


def test_a_late_advance_is_refused_and_its_draft_and_reason_are_kept(table, client_of, schedule, joan):
    schedule(closes=-1)
    client, path = client_of(table.owner), reverse("submit", args=[joan.id])
    assert "Past the cut-off" in client.get(path).text
    response = client.post(path, {"version": joan.version, "reason": "Took a course"})
    assert response.status_code == 422
    assert "Advances for the episode “The Fair” closed on" in response.text
    assert "Took a course" in response.text
    assert (fresh(joan).draft, fresh(joan).review, joan.revisions.count()) == (joan.draft, "none", 1)


def test_it_closes_on_the_dot_and_opens_again_when_the_game_ends(schedule, joan):
    episode, tick = schedule(closes=1), timedelta(seconds=1)
    assert not cutoffs.advance_window(joan, episode.advances_close - tick).refusal
    assert cutoffs.advance_window(joan, episode.advances_close).refusal
    assert cutoffs.advance_window(joan, episode.over_at - tick).refusal
    assert cutoffs.advance_window(joan, episode.over_at) is None


@pytest.mark.parametrize("change", [{"cancelled": True}, {"checked_out_at": timezone.now()}])
def test_a_cancelled_or_checked_out_episode_closes_nothing(table, schedule, joan, change):
    schedule(closes=-1)
    Episode.objects.update(**change)
    assert table.submit(joan).decision == "waiting"


def test_no_cut_off_holds_when_episodes_are_switched_off(table, schedule, joan):
    schedule(closes=-1)
    switch_on(table.campaign, "goods")
    assert table.submit(fresh(joan)).decision == "waiting"


def test_new_characters_and_those_that_the_gms_write_have_no_cut_off(table, schedule, joan):
    schedule(closes=-1)
    assert table.approved(name="Ann").approved
    Character.objects.filter(id=joan.id).update(owner=None, player_name="Sam")
    assignment.submit_approved(fresh(joan), table.gm, joan.version, "Took a course")
    assert fresh(joan).position == joan.position + 1


def test_a_returned_advance_may_be_sent_again_but_a_withdrawn_one_may_not(table, schedule, joan):
    revision = table.submit(joan)
    schedule(closes=-1)
    approval.send_back(revision, table.gm, "Who taught her?")
    approval.withdraw(table.submit(fresh(joan)), table.owner)
    with pytest.raises(Refused, match="closed on"):
        table.submit(fresh(joan))


def test_an_exception_opens_one_cut_off_for_one_character_until_it_is_removed(table, client_of, schedule, joan):
    episode, ann, now = schedule(closes=-1, actions_close=timezone.now()), table.approved(name="Ann"), timezone.now()
    gm, path, form = (
        client_of(table.gm),
        f"/episodes/{episode.id}/cut-offs/",
        {"character": joan.id, "kind": "advances"},
    )
    assert "must end after" in gm.post(path, form | {"until": "2001-01-01T10:00"}).text
    gm.post(path, form | {"until": "2099-01-01T10:00"})
    assert not cutoffs.advance_window(joan, now).refusal
    assert "Joan</bdi> may send advances" in client_of(table.owner).get(episode.get_absolute_url()).text
    for character, kind in ((ann, "advances"), (joan, "actions")):
        with pytest.raises(Refused):
            cutoffs.require_open(episode, character, kind, now)
    gm.post(f"{path}end-exception/", form)
    assert cutoffs.advance_window(joan, now).refusal


def test_only_those_with_something_to_send_are_reminded_and_not_twice_running(table, client_of, schedule, joan):
    table.approved(name="Ann", owner=table.fellow)
    episode = schedule(closes=5)
    assert [each.character.name for each in episode_reminders.awaited(episode, Kind.ADVANCES)] == ["Ann", "Joan"]
    for _ in range(2):
        client_of(table.gm).post(f"/episodes/{episode.id}/cut-offs/remind/", {"kind": "advances"})
    assert (reminders(table.owner), reminders(table.fellow)) == (1, 0)
    table.submit(joan)
    assert [each.character.name for each in episode_reminders.awaited(episode, Kind.ADVANCES)] == ["Ann"]


def test_the_automatic_reminder_comes_two_days_ahead_once_for_each_cut_off(table, schedule, joan):
    episode = schedule(closes=5)
    for hours, sent in ((49, 0), (48, 1), (1, 1)):
        episode_reminders.send_due(episode.advances_close - timedelta(hours=hours))
        assert reminders(table.owner) == sent
    moved = services.Plan(episode.name, episode.starts, advances_close=episode.starts)
    services.change(episode, table.gm, 1, moved, ["Friday"])
    episode_reminders.send_due(episode.starts - timedelta(hours=1))
    assert reminders(table.owner) == 2


def test_a_gm_can_turn_the_automatic_reminder_off(table, schedule, joan):
    schedule(closes=1, remind_days=0)
    episode_reminders.send_due(timezone.now())
    assert reminders(table.owner) == 0


def test_several_servers_send_one_reminder(at_once, table, schedule, joan):
    schedule(closes=1)
    assert at_once(*[lambda: episode_reminders.send_due(timezone.now())] * 3) == [None] * 3
    assert reminders(table.owner) == 1


def test_the_builder_warns_before_a_withdrawal_that_cannot_be_undone(table, client_of, schedule, joan):
    schedule(closes=1)
    table.submit(joan)
    client, path = client_of(table.owner), f"{joan.get_absolute_url()}build/"
    assert "send it again before" in client.get(path).text
    Episode.objects.update(advances_close=timezone.now())
    assert "you cannot send it again" in client.get(path).text


def test_the_warning_covers_an_advance_that_was_returned_and_sent_again(table, client_of, schedule, joan):
    approval.send_back(table.submit(joan), table.gm, "Say more")
    schedule(closes=-1)
    table.submit(fresh(joan))
    assert "you cannot send it again" in client_of(table.owner).get(f"{joan.get_absolute_url()}build/").text


def test_a_player_who_has_left_learns_of_no_later_episode(table, client_of, schedule, joan):
    switch_on(table.campaign)
    revision = table.submit(joan)
    table.campaign.memberships.filter(user=table.owner).delete()
    episode, now, client = schedule(closes=1), timezone.now(), client_of(table.owner)
    episode_reminders.extend(episode, joan, Kind.ADVANCES, episode.starts, now)
    attendance.answer(episode, joan, table.gm, True, now)
    assert not table.owner.notifications.filter(text__contains="The Fair").exists()
    home = joan.get_absolute_url()
    assert {client.get(f"{home}{page}/").status_code for page in ("episodes", "downtime", "goods")} == {404}
    for path in (home, f"{home}build/", reverse("submit", args=[joan.id]), revision.get_absolute_url(), "/"):
        assert "The Fair" not in client.get(path, follow=True).text
