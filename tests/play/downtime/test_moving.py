from datetime import timedelta

from django.utils import timezone

from play.downtime.models import Action, Journal
from play.episodes import services
from play.episodes.models import Episode
from tests.play.checkout.desk import reopen
from tests.play.downtime.making import act, answer, schedule


def test_actions_follow_a_cancellation_and_come_back(table, episode, joan, client_of):
    later, action = schedule(table, days=30, name="The Thaw"), act(joan, episode)
    answer(action, table.gm)
    Journal.objects.create(episode=episode, character=joan, player=table.owner, text="Dear diary")
    services.set_cancelled(episode, table.gm, True)
    assert (later.actions.get().answer, later.journals.get().text) == ("It burns whale oil", "Dear diary")
    assert "Ask about the lamp</textarea>" in client_of(table.owner).get(f"/characters/{joan.id}/downtime/").text
    services.set_cancelled(episode, table.gm, False)
    assert (episode.actions.get(), episode.journals.count()) == (action, 1)


def test_they_wait_for_a_replacement_to_be_scheduled(table, episode, joan):
    action = act(joan, episode)
    services.set_cancelled(episode, table.gm, True)
    plan = services.Plan("Instead", timezone.now() + timedelta(days=5))
    assert services.schedule(table.campaign, table.gm, plan, ["Night"]).actions.get() == action


def test_nothing_written_for_the_next_episode_is_replaced(table, episode, joan):
    later = schedule(table, days=30)
    act(joan, episode, "First")
    Episode.objects.filter(id=episode.id).update(starts=timezone.now() - timedelta(days=2))
    act(joan, later, "Second")
    for each in (episode, later):
        Journal.objects.create(episode=each, character=joan, player=table.owner, text=each.id)
    services.set_cancelled(episode, table.gm, True)
    assert dict(later.actions.values_list("slot", "text")) == {1: "Second", 2: "First"}
    assert [each.journals.get().text for each in (episode, later)] == [episode.id, later.id]


def test_actions_from_before_a_game_that_was_played_stay(table, episode, joan):
    old, _played = schedule(table, days=-30), schedule(table, days=-10)
    Action.objects.create(episode=old, character=joan, slot=1, category="information", text="Long ago")
    services.set_cancelled(old, table.gm, True)
    assert not episode.actions.exists()


def move(table, episode, days, **changes):
    """As a GM who changes the start and leaves the cut-off as the form shows it."""
    episode.refresh_from_db()
    fields = {"starts": episode.starts + timedelta(days=days), "actions_close": episode.actions_close} | changes
    services.change(episode, table.gm, episode.version, services.Plan(episode.name, **fields), ["Night"])


def lead(episode):
    episode.refresh_from_db()
    return episode.starts - episode.actions_close


def write_all(character, episode):
    for slot in range(1, 7):
        act(character, episode, f"For {episode.name}", slot)


def test_postponing_past_the_next_hands_over_the_actions_and_takes_the_cutoff_along(table, episode, joan, client_of):
    later = schedule(table, days=30, name="The Thaw")
    write_all(joan, episode)
    move(table, episode, 28)
    assert (later.actions.count(), lead(episode), lead(later)) == (6, timedelta(days=3), timedelta(days=3))
    assert table.owner.notifications.filter(text__contains="cut-off for The Long Night").exists()
    services.set_cancelled(episode, table.gm, True)
    assert "6 of 6 actions used" in client_of(table.owner).get(f"/characters/{joan.id}/downtime/").text


def test_actions_go_to_an_episode_that_is_inserted_or_brought_forward(table, episode, joan):
    later, action = schedule(table, days=30), act(joan, episode)
    move(table, later, -20, actions_close=None)
    assert later.actions.get() == action
    plan = services.Plan("Prelude", timezone.now() + timedelta(days=5))
    assert services.schedule(table.campaign, table.gm, plan, ["Night"]).actions.get() == action
    assert lead(episode) == timedelta(days=3)


def test_a_cutoff_that_another_episode_overtakes_becomes_the_start(table, episode):
    plan = services.Plan("Prelude", episode.starts - timedelta(days=1))
    prelude = services.schedule(table.campaign, table.gm, plan, ["Night"])
    assert lead(episode) == timedelta(0)
    # One cut-off for both is the GM's to choose, and stays.
    move(table, episode, 0, actions_close=episode.starts - timedelta(days=3))
    move(table, prelude, -1)
    assert lead(episode) == timedelta(days=3)
    for cancelled in (True, False):
        services.set_cancelled(prelude, table.gm, cancelled)
    assert lead(episode) == timedelta(0)


def test_no_more_actions_move_than_there_are_slots(table, episode, joan, client_of):
    later = schedule(table, days=30, name="The Thaw")
    write_all(joan, episode)
    Episode.objects.filter(id=episode.id).update(starts=timezone.now() - timedelta(days=2))
    for slot in range(1, 5):
        act(joan, later, "For The Thaw", slot)
    services.set_cancelled(episode, table.gm, True)
    page = client_of(table.owner).get(f"/characters/{joan.id}/downtime/").text
    assert ("6 of 6 actions used" in page, page.count("For The Long Night"), episode.actions.count()) == (True, 6, 4)


def test_what_was_written_after_a_check_out_stays_when_it_is_reopened(table, episode, joan):
    later = schedule(table, days=30)
    Episode.objects.filter(id=episode.id).update(starts=timezone.now(), checked_out_at=timezone.now())
    action = act(joan, later)
    reopen(table, episode)
    assert later.actions.get() == action
