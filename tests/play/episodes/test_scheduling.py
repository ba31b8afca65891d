from datetime import UTC, datetime

import pytest
from django.utils import timezone

from play import features
from play.demo import episodes as demo
from play.episodes import attendance, calendar
from play.episodes.models import Episode

FORM = {"name": "The Fair", "starts": "2099-07-04T19:00", "periods": "Friday\r\nSaturday\r\nSunday", "remind_days": 2}


@pytest.fixture
def send(table, client_of):
    features.set_up(table.campaign, "episodes", ["episodes"], "America/New_York")

    def post(episode=None, **fields):
        path = f"/episodes/{episode.id}/edit/" if episode else f"/campaigns/{table.campaign.id}/episodes/new/"
        return client_of(table.gm).post(path, FORM | {"seen": 1} | fields, follow=True)

    return post


def test_an_episode_is_scheduled_once_on_the_campaigns_clock_and_announced(table, send):
    for _ in range(2):
        assert "Sat 4 Jul 2099, 19:00 EDT" in send(op="same").text
    assert Episode.objects.get().starts == datetime(2099, 7, 4, 23, tzinfo=UTC)
    assert "19:00 EDT. Are you coming?" in table.owner.notifications.get().text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"starts": "2099-03-08T02:30"}, "There is no 02:30 on that day in America/New_York"),
        ({"starts": "9999-12-31T23:59"}, "Give a date and a time"),
        ({"starts": "soon"}, "Give a date and a time"),
        ({"ends": "2099-07-04T18:00"}, "end after it starts"),
        ({"advances_close": "2099-07-05T18:00"}, "cannot be later than the start"),
        ({"periods": "Night\nNight"}, "Period 2 has the same name"),
        ({"periods": "x" * 201}, "period 1 is over 200"),
        ({"zone": "UTC"}, "time zone is now America/New_York"),
    ],
)
def test_a_bad_plan_is_refused_and_nothing_typed_is_lost(send, fields, cause):
    response = send(details="Bring a torch", **fields)
    assert response.status_code == 422
    assert cause in response.text
    assert "Bring a torch" in response.text
    assert not Episode.objects.exists()


def test_a_cut_off_in_the_repeated_hour_is_the_later_one(send):
    assert "01:30 EST." in send(starts="2099-11-02T19:00", advances_close="2099-11-01T01:30").text
    assert Episode.objects.get().advances_close == datetime(2099, 11, 1, 6, 30, tzinfo=UTC)


def test_a_stale_edit_overwrites_nothing(send, schedule):
    episode = schedule()
    send(episode, name="The Ball")
    assert send(episode, name="The Wake").status_code == 409
    assert Episode.objects.get().name == "The Ball"


def test_sign_ups_follow_their_periods_and_never_widen(table, send, schedule):
    episode, joan, ann = schedule(), table.draft(), table.draft(name="Ann", owner=table.fellow)
    friday, _, sunday = episode.periods.values_list("id", flat=True)
    attendance.answer(episode, joan, table.owner, True, timezone.now(), [friday])
    attendance.answer(episode, ann, table.fellow, True, timezone.now(), [sunday])
    send(episode, periods="Eve\nSaturday")
    assert list(episode.sign_ups.values_list("character__name", "periods__name")) == [("Joan", "Eve")]
    assert table.fellow.notifications.filter(text__contains="still coming").count() == 1


def test_a_cancelled_episode_is_passed_over_until_it_is_put_back(table, client_of, schedule):
    first, second, gm = schedule(7), schedule(14), client_of(table.gm)
    gm.post(f"/episodes/{first.id}/cancel/")
    assert calendar.upcoming(table.campaign.id, timezone.now()) == second
    assert table.owner.notifications.filter(text__endswith="is cancelled.").count() == 1
    gm.post(f"/episodes/{first.id}/restore/")
    assert calendar.upcoming(table.campaign.id, timezone.now()) == first


def test_a_checked_out_episode_keeps_its_periods_and_cannot_be_cancelled(table, client_of, send, schedule):
    episode = schedule(-1)
    Episode.objects.update(checked_out_at=timezone.now())
    assert "periods cannot change" in send(episode, periods="Friday").text
    assert client_of(table.gm).post(f"/episodes/{episode.id}/cancel/").status_code == 422


def test_the_demo_is_in_mid_season(table):
    table.approved()
    episodes, now = demo.stock(table.campaign, table.gm, timezone.now()), timezone.now()
    assert [episode.is_ahead(now) for episode in episodes] == [False, False, True]
    assert episodes[-1].actions_close > now
