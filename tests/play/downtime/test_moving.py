from datetime import timedelta

from django.utils import timezone

from play.downtime.models import Action, Journal
from play.episodes import scheduling
from play.episodes.models import Episode
from tests.play.downtime.making import act, answer, schedule


def test_actions_follow_a_cancellation_and_come_back(table, episode, joan, client_of):
    later, action = schedule(table, days=30, name="The Thaw"), act(joan, episode)
    answer(action, table.gm)
    Journal.objects.create(episode=episode, character=joan, player=table.owner, text="Dear diary")
    scheduling.set_cancelled(episode, table.gm, True)
    assert (later.actions.get().answer, later.journals.get().text) == ("It burns whale oil", "Dear diary")
    assert "Ask about the lamp</textarea>" in client_of(table.owner).get(f"/characters/{joan.id}/downtime/").text
    scheduling.set_cancelled(episode, table.gm, False)
    assert (episode.actions.get(), episode.journals.count()) == (action, 1)


def test_they_wait_for_a_replacement_to_be_scheduled(table, episode, joan):
    action = act(joan, episode)
    scheduling.set_cancelled(episode, table.gm, True)
    plan = scheduling.Plan("Instead", timezone.now() + timedelta(days=5))
    assert scheduling.schedule(table.campaign, table.gm, plan, ["Night"]).actions.get() == action


def test_nothing_written_for_the_next_episode_is_replaced(table, episode, joan):
    later = schedule(table, days=30)
    act(joan, episode, "First")
    Episode.objects.filter(id=episode.id).update(starts=timezone.now() - timedelta(days=2))
    act(joan, later, "Second")
    for each in (episode, later):
        Journal.objects.create(episode=each, character=joan, player=table.owner, text=each.id)
    scheduling.set_cancelled(episode, table.gm, True)
    assert dict(later.actions.values_list("slot", "text")) == {1: "Second", 2: "First"}
    assert [each.journals.get().text for each in (episode, later)] == [episode.id, later.id]


def test_actions_from_before_a_game_that_was_played_stay(table, episode, joan):
    old, _played = schedule(table, days=-30), schedule(table, days=-10)
    Action.objects.create(episode=old, character=joan, slot=1, category="information", text="Long ago")
    scheduling.set_cancelled(old, table.gm, True)
    assert not episode.actions.exists()
