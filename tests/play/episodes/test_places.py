import re
from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from campaigns import members
from characters.cast import assignment, retirement
from exchange.account_data.deletion import delete_account
from exchange.ending import archive
from play import features
from play.checkout.grid import grid_of
from play.episodes import attendance, services
from play.episodes.models import Episode
from play.episodes.sign_ups import places
from tests.printing.jobs.jobs import printed
from tests.support.factories import MembershipFactory
from tests.support.table import fresh


def say(episode, character, coming=True, **more):
    attendance.answer(episode, character, character.owner or User(pk=0), coming, timezone.now(), **more)


def edit(episode, periods=("Friday", "Saturday", "Sunday"), **changes):
    plan = replace(services.Plan(episode.name, episode.starts, cap=episode.cap), **changes)
    services.change(episode, episode.campaign.gm, episode.version, plan, periods)


def standing(episode):
    """The names of those with a place, and of those who wait."""
    rows = episode.sign_ups.order_by("turn", "id").values_list("character__name", flat=True)
    return list(rows.placed()), list(rows.waiting())


@pytest.fixture
def full(table, schedule):
    """Joan has the only place. Ann waits, and then Bo."""
    episode, third = schedule(cap=1), MembershipFactory(campaign=table.campaign).user
    cast = table.draft(), table.draft(name="Ann", owner=table.fellow), table.draft(name="Bo", owner=third)
    for character in cast:
        say(episode, character)
    return episode, *cast


def recast(character, wanted):
    change = assignment.Recasting(assignment.billing(character), wanted, another=True)
    assignment.recast(character.campaign, {character.id: change})


@pytest.mark.parametrize(
    "free",
    [
        lambda table, episode, joan: say(episode, joan, False),
        lambda table, episode, joan: retirement.retire(joan, table.owner),
        lambda table, episode, joan: retirement.archive(joan, table.owner),
        lambda table, episode, joan: recast(joan, "Sam"),
        lambda table, episode, joan: members.leave(table.campaign, table.owner),
        lambda table, episode, joan: delete_account(table.owner),
    ],
    ids=["drops out", "retires", "is archived", "is handed on", "leaves", "deletes the account"],
)
def test_a_free_place_goes_to_the_first_in_line_who_is_told(table, full, free):
    episode, joan, _ann, bo = full
    free(table, episode, joan)
    assert standing(episode) == (["Ann"], ["Bo"])
    told = [user.notifications.filter(text__startswith="You have a place").count() for user in (table.fellow, bo.owner)]
    assert told == [1, 0]


@pytest.mark.parametrize("pause", ["archived", "switched off"])
def test_the_line_waits_while_nobody_could_answer(table, full, pause):
    episode, campaign = full[0], table.campaign
    if pause == "archived":
        archive.archive(campaign, table.gm)
    else:
        features.set_up(campaign, features.state_of(campaign), [], "")
    members.leave(campaign, table.owner)
    told = table.fellow.notifications.filter(text__startswith="You have a place")
    assert (standing(episode), told.count()) == (([], ["Ann", "Bo"]), 0)
    if pause == "archived":
        archive.restore(campaign, table.gm)
    else:
        features.switch_on(campaign, "episodes")
    assert (standing(episode), told.count()) == ((["Ann"], ["Bo"]), 1)


def test_raising_the_cap_promotes_and_no_edit_takes_a_place_away(table, full):
    episode, joan, *_ = full
    say(episode, joan, periods=[episode.periods.last().id])
    edit(episode, cap=2)
    assert standing(episode) == (["Joan", "Ann"], ["Bo"])
    edit(episode, ("Friday", "Saturday"), cap=1)
    assert standing(episode) == (["Joan", "Ann"], ["Bo"])
    retirement.retire(joan, table.owner)
    retirement.restore(joan, table.owner)
    assert standing(episode) == (["Ann"], ["Bo"])
    services.set_cancelled(episode, table.gm, True)
    edit(episode, ("Friday", "Saturday"), cap=None)
    assert standing(episode) == (["Ann"], ["Bo"])
    services.set_cancelled(episode, table.gm, False)
    assert standing(episode) == (["Ann", "Bo"], [])


def test_two_characters_of_one_player_share_a_place_or_a_turn(table, full):
    episode, joan, ann, _bo = full
    twin = table.draft(name="Twin")
    for character in (twin, table.draft(name="Annie", owner=table.fellow), ann):
        say(episode, character)
    say(episode, joan, False, sure=False)
    assert standing(episode) == (["Twin"], ["Ann", "Annie", "Bo"])
    say(episode, twin, False)
    assert standing(episode) == (["Ann", "Annie"], ["Bo"])


def test_a_player_with_no_account_keeps_their_turn_when_they_claim(table, schedule):
    episode = schedule(cap=1)
    first, second, third = assignment.write(table.campaign, [("A", "Pat"), ("B", "Kim"), ("C", "Lee")])
    for character in (first, second, third):
        say(episode, character)
    assignment.claim(fresh(third), third.claim_token, table.fellow)
    say(episode, first, False)
    assert table.gm.notifications.filter(text__startswith="Kim is off the waiting list").exists()
    assert places.places_of(episode) == places.Places(1, {"Kim"}, {table.fellow.pk: 1})


def test_players_see_their_turn_confirm_dropping_out_and_only_a_gm_lets_anyone_in(table, full, client_of):
    episode, joan, _ann, bo = full
    path, last, owner = f"/episodes/{episode.id}/answer/", client_of(bo.owner), client_of(table.owner)
    page = last.get(episode.get_absolute_url()).text
    assert ("Number 2 on the waiting list" in page, "Full, 2 waiting" in page, "Ann" in page) == (True, True, False)
    assert "goes at once to the first on the waiting list" in owner.post(path, {"absent": joan.id}).text
    assert [last.post(path, {name: bo.id}).status_code for name in ("admit", "paid")] == [403, 403]
    assert standing(episode) == (["Joan"], ["Ann", "Bo"])
    client_of(table.gm).post(path, {"admit": bo.id})
    assert standing(episode) == (["Joan", "Bo"], ["Ann"])
    assert owner.post(path, {"absent": joan.id, "sure": 1, "back": "//elsewhere.invalid/"}).url.startswith("/episodes/")
    assert standing(episode) == (["Bo"], ["Ann"])


def test_those_who_wait_are_not_counted_as_coming(table, schedule, client_of):
    episode, joan, ann = schedule(cap=1), table.approved(), table.approved(name="Ann", owner=table.fellow)
    say(episode, joan)
    say(episode, ann)
    assert [("here" in row.typed, row.in_line) for row in grid_of(episode).rows] == [(True, False), (False, True)]
    assert "1 coming" in client_of(table.gm).get(f"{table.campaign.get_absolute_url()}episodes/").text
    job = printed(table.campaign, "summary", selection="coming", episode=episode)
    assert job.cast == [joan.id]


@pytest.mark.postgresql
def test_two_people_racing_for_the_last_place_get_one(at_once, table, schedule):
    episode, cast = schedule(cap=1), (table.draft(), table.draft(name="Ann", owner=table.fellow))
    assert at_once(*(lambda each=each: say(Episode.objects.get(), each) for each in cast)) == [None, None]
    assert [len(names) for names in standing(episode)] == [1, 1]


def test_every_way_out_of_play_warns_that_the_place_goes(table, full, client_of):
    joan = full[1]
    for user, page in ((table.owner, "character"), (table.gm, "gm_tools")):
        questions = re.findall(r'data-confirm="([^"]*)"', client_of(user).get(reverse(page, args=[joan.id])).text)
        assert sum("place at any episode with a cap" in each for each in questions) == 3
