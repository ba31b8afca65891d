import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from play.episodes import attendance
from tests.play.planting import switch_on
from tests.support.factories import MembershipFactory


def test_a_player_answers_in_one_tap_and_may_narrow_it_to_some_periods(table, client_of, schedule):
    episode, joan, client = schedule(), table.draft(), client_of(table.owner)
    path, friday = f"/episodes/{episode.id}/answer/", episode.periods.first().id

    def seen_by_gm():
        context = client_of(table.gm).get(episode.get_absolute_url()).context
        counts = [context["counts"][name] for name in ("coming", "absent", "unanswered")]
        return counts, [count for _, count in context["by_period"]]

    assert path in client.get(table.campaign.get_absolute_url()).text
    assert seen_by_gm() == ([0, 0, 1], [0, 0, 0])
    client.post(path, {"coming": joan.id})
    assert seen_by_gm() == ([1, 0, 0], [1, 1, 1])
    client.post(path, {"coming": joan.id, "choosing": 1, "period": friday})
    assert client.post(path, {"coming": joan.id, "choosing": 1}).status_code == 422
    assert client.post(path, {"coming": joan.id, "choosing": 1, "period": "x"}).status_code == 409
    assert seen_by_gm() == ([1, 0, 0], [1, 0, 0])
    client.post(path, {"absent": joan.id})
    assert seen_by_gm() == ([0, 1, 0], [0, 0, 0])


def test_nobody_signs_up_for_a_game_that_is_over(table, client_of, schedule):
    response = client_of(table.owner).post(f"/episodes/{schedule(-2).id}/answer/", {"coming": table.draft().id})
    assert (response.status_code, "The Fair is over." in response.text) == (422, True)


@pytest.mark.parametrize(
    ("role", "reads", "runs", "answers", "sees_her"),
    [
        ("gm", 200, 200, 302, True),
        ("owner", 200, 403, 302, True),
        ("staff", 200, 403, 403, True),
        ("fellow", 200, 403, 404, False),
        ("other_gm", 404, 404, 404, False),
        ("visitor", 302, 302, 302, False),
    ],
)
def test_each_role_gets_its_own_share(table, client_of, schedule, role, reads, runs, answers, sees_her):
    table.staff = MembershipFactory(campaign=table.campaign, role="staff").user
    episode, joan, client = schedule(closes=3), table.draft(), client_of(getattr(table, role))
    here, home = episode.get_absolute_url(), table.campaign.get_absolute_url()
    assert {client.get(path).status_code for path in (here, f"{home}episodes/")} == {reads}
    for_gms = (f"{here}edit/", f"{here}cut-offs/", f"{home}episodes/new/", f"{home}features/")
    assert {client.get(path).status_code for path in for_gms} == {runs}
    assert client.post(f"{here}answer/", {"coming": joan.id}).status_code == answers
    assert episode.sign_ups.exists() == (role in ("gm", "owner"))
    assert ("Joan" in client.get(here).text) == sees_her
    assert (" coming</" in client.get(f"{home}episodes/").text.replace("Not coming", "")) == (role in ("gm", "staff"))


def test_queries_do_not_grow_with_the_cast_or_the_calendar(table, client_of, schedule):
    switch_on(table.campaign, "episodes", "downtime")
    episode, joan, home = schedule(closes=3), table.approved(), table.campaign.get_absolute_url()
    here, clients = episode.get_absolute_url(), [client_of(table.gm), client_of(table.owner)]

    def count(client, path):
        client.get(path)
        with CaptureQueriesContext(connection) as queries:
            client.get(path)
        return len(queries)

    def counts():
        paths = (home, f"{home}episodes/", here, f"{here}cut-offs/", f"{joan.get_absolute_url()}episodes/")
        return [[count(client, path) for client in clients] for path in paths]

    before = counts()
    for number in range(3):
        schedule(20 + number)
        attendance.answer(episode, table.approved(name=f"Ann {number}"), table.owner, True, timezone.now())
    assert counts() == before
    assert max(before[0]) <= 8


def test_simultaneous_answers_leave_one(at_once, table, schedule):
    episode, joan, now = schedule(), table.draft(), timezone.now()
    taps = [lambda said=said: attendance.answer(episode, joan, table.owner, said, now) for said in (True, False)]
    assert at_once(*taps) == [None, None]
    assert episode.sign_ups.count() == 1
