import secrets
from datetime import timedelta

import pytest
from django.utils import timezone

from characters.models import Character
from play.downtime import action_slots
from play.downtime.models import Action, Journal, mark
from play.episodes import cutoffs
from play.episodes.models import Episode
from tests.play.downtime.making import act, answer, release, schedule
from tests.play.planting import switch_on
from tests.rules.builders import pick
from tests.support.table import Table, fresh
from web.refusals import Refused, Stale


def page(character):
    return f"/characters/{character.id}/downtime/"


def form(episode, text="Ask about the lamp", slot=1, seen="", category="information", journal="", journal_seen=""):
    box = {f"action{slot}-text": text, f"action{slot}-category": category, f"action{slot}-seen": seen}
    return box | {
        "journal-text": journal,
        "journal-seen": journal_seen,
        "episode": episode.id,
        "op": secrets.token_hex(8),
    }


def test_the_book_has_four_categories(table):
    names = [category.name for category in action_slots.rules_of(table.campaign).categories]
    assert names == ["Information", "World Affecting", "Player Affecting", "Personal"]


@pytest.mark.parametrize(
    ("trait", "level", "count"), [("first-aid", 1, 6), ("spare-time", 1, 7), ("responsibilities", 2, 4)]
)
def test_six_actions_and_one_more_or_less_a_level(table, episode, trait, level, count):
    stats = [pick(stat, 2) for stat in ("str", "dex", "iq", "will")]
    character = table.approved(*stats, pick(trait, level))
    for slot in range(1, count + 1):
        act(character, episode, slot=slot)
    with pytest.raises(Refused, match=f"has {count} actions"):
        act(character, episode, slot=count + 1)
    assert character.actions.count() == count


def test_a_player_sends_edits_and_withdraws(table, episode, joan, client_of):
    client, sent = client_of(table.owner), form(episode, journal="Cold.\r\nVery cold.")
    assert [client.post(page(joan), sent).status_code for _ in range(2)] == [302, 302]
    assert (Action.objects.get().text, Journal.objects.get().text) == ("Ask about the lamp", "Cold.\nVery cold.")
    assert cutoffs.senders(episode, "actions") == {joan.id}
    client.post(page(joan), form(episode, "Ask again", seen=mark("Ask about the lamp", "information")))
    assert "1 of 6 actions used" in client.get(page(joan)).text
    client.post(page(joan), form(episode, "", seen=mark("Ask again", "information")))
    assert cutoffs.senders(episode, "actions") == set()
    assert Journal.objects.get().text == "Cold.\nVery cold."


@pytest.mark.parametrize("trouble", ["late", "stale", "no category", "over", "answered", "retired", "too long"])
def test_a_refusal_gives_back_all_that_was_typed(table, episode, joan, client_of, trouble):
    sent = form(episode, "Climb", journal="Dreams", category="" if trouble == "no category" else "personal")
    if trouble == "late":
        Episode.objects.update(actions_close=timezone.now() - timedelta(seconds=1))
    if trouble in ("stale", "answered"):
        action = act(joan, episode, "From my phone")
    if trouble == "answered":
        answer(action, table.gm)
        release(episode, table.gm)
    if trouble == "over":
        Episode.objects.update(cancelled=True)
        schedule(table, 40)
    if trouble == "retired":
        Character.objects.update(standing="retired")
    if trouble == "too long":
        sent["action1-text"] = "x" * 50_000 + "Climb"
    response = client_of(table.owner).post(page(joan), sent)
    assert response.status_code == (409 if trouble in ("stale", "answered") else 422)
    assert "Climb</textarea>" in response.text
    assert "Dreams</textarea>" in response.text
    assert not Journal.objects.exists()
    assert not Action.objects.filter(text__contains="Climb").exists()


def test_a_stale_box_shows_its_rival_and_can_then_replace_it(table, episode, joan, client_of):
    act(joan, episode, "From my phone")
    client = client_of(table.owner)
    response = client.post(page(joan), form(episode, "From my desk"))
    assert "From my phone" in response.text
    seen = response.context["boxes"][0][0]["seen"].value()
    assert client.post(page(joan), form(episode, "From my desk", seen=seen)).status_code == 302
    assert Action.objects.get().text == "From my desk"


def test_two_at_once_cannot_both_take_the_last_slot(at_once):
    table = Table.set()
    episode, joan = schedule(table), table.approved()
    for slot in range(1, 6):
        act(joan, episode, slot=slot)
    outcomes = at_once(*(lambda slot=slot: act(fresh(joan), episode, slot=slot) for slot in (6, 7)))
    assert sorted(type(outcome).__name__ for outcome in outcomes) == ["Action", "Refused"]
    assert joan.actions.count() == 6


def test_an_action_is_fixed_once_its_answer_is_released(table, episode, joan):
    action = act(joan, episode)
    answer(action, table.gm)
    release(episode, table.gm)
    with pytest.raises(Stale, match="has been answered"):
        act(joan, episode, "", seen=action.mark)


def test_a_draft_sends_nothing(table, episode):
    with pytest.raises(Refused, match="once a GM has approved"):
        act(table.draft(), episode)


def test_a_gm_writes_only_for_a_player_with_no_account_even_late(table, episode, joan, client_of):
    gm = client_of(table.gm)
    assert gm.post(page(joan), form(episode)).status_code == 403
    Character.objects.update(owner=None, player_name="On paper")
    Episode.objects.update(actions_close=timezone.now() - timedelta(days=1))
    assert gm.post(page(joan), form(episode, journal="Posted")).status_code == 302
    assert (joan.actions.count(), joan.journals.count()) == (1, 1)


def test_a_journal_does_not_pass_to_the_next_player(table, episode, joan, client_of):
    client_of(table.owner).post(page(joan), form(episode, journal="Between us"))
    Character.objects.update(owner=table.fellow)
    fellow = client_of(table.fellow)
    assert "Between us" not in fellow.get(page(joan)).text
    fellow.post(page(joan), form(episode, "", slot=2, journal="A new hand"))
    seen_by_gm = client_of(table.gm).get(page(joan)).text
    assert "Between us" in seen_by_gm
    assert "A new hand" in seen_by_gm


def test_who_may_open_the_page(table, episode, joan, client_of):
    Character.objects.update(sharing="sheet")
    users = (table.owner, table.gm, table.fellow, table.other_gm, None)
    assert [client_of(user).get(page(joan)).status_code for user in users] == [200, 200, 403, 404, 302]
    switch_on(table.campaign, "episodes")
    assert client_of(table.owner).get(page(joan)).status_code == 404
