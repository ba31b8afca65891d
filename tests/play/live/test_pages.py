from datetime import timedelta

import pytest
from django.db import connection
from django.forms.models import model_to_dict
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django.utils.html import escape, strip_tags

from characters.cast.retirement import set_standing
from characters.create import npcs
from characters.models import Standing
from play.live import services
from play.live.conditions import condition_of, conditions_of
from play.live.models import Mark
from rules.engine.table.live.changes import Change
from tests.support.table import fresh


@pytest.fixture
def joan(table):
    return table.approved()


@pytest.fixture
def tap(table, joan, client_of):
    def post(do, user=table.owner, **fields):
        return client_of(user).post(f"/characters/{joan.id}/live/", {"do": do, **fields})

    return post


def test_a_repeat_acts_once_and_leaves_the_character_alone(joan, tap):
    before = model_to_dict(fresh(joan))
    assert [tap("mark 1 red", op=op).status_code for op in "aab"] == [302] * 3
    assert condition_of(joan).amount("red") == 2
    assert model_to_dict(fresh(joan)) == before


def test_any_change_is_undone_once_and_stays_in_the_record(table, joan, tap):
    tap("mark 3 yellow")
    tap("convert")
    tap("mark 1 blue", table.gm)
    assert [tap("undo 1").status_code, tap("undo 1").status_code] == [302, 409]
    assert [condition_of(joan).amount(id) for id in ("yellow", "red", "blue")] == [0, 0, 1]
    tap("undo")
    assert [mark.undoes for mark in Mark.objects.all()] == [None, None, None, 1, 2]


def test_two_people_who_begin_a_period_begin_one(table, tap):
    assert [tap("begin 1 period", user, seen=0).status_code for user in (table.gm, table.owner)] == [302, 409]


def test_owner_and_gm_mark_at_the_same_time(transactional_db, at_once, table, joan):
    change = Change(kind="mark", what="blue")
    at_once(*(lambda user=user: services.record(fresh(joan), user, change) for user in (table.owner, table.gm)))
    assert condition_of(joan).amount("blue") == 2


def test_bad_input_is_refused_and_what_was_typed_is_kept(tap):
    for do in ("", "mark 1 pink", "mark -1 red", "mark 9999999 red", "heal 1 red", "undo x", "spend 1 \0", "hit"):
        assert tap(do).status_code == 422, do
    page = tap("hit", **{"hit-on-red": "-2", "hit-on-blue": "3"}).text
    assert "Red: Ensure" in page
    assert 'value="3"' in page
    assert not Mark.objects.exists()


def test_nobody_else_reads_or_marks_it(table, joan, tap, client_of):
    for user in (table.fellow, table.other_gm):
        assert client_of(user).get(f"/characters/{joan.id}/live/").status_code in (403, 404)
        assert tap("mark 1 red", user).status_code in (403, 404)
    assert not Mark.objects.exists()


def test_the_page_holds_every_text_and_its_queries_do_not_grow(table, joan, tap, client_of):
    client, counts = client_of(table.owner), []
    for _ in range(3):
        tap("mark 1 blue", table.gm)
        with CaptureQueriesContext(connection) as queries:
            page = client.get(f"/characters/{joan.id}/live/")
        counts.append(len(queries))
    assert counts[1] == counts[2]
    assert "Stars (3): −3" in page.text
    text = strip_tags(page.text)
    assert all(escape(line.entry.effect) in text for line in page.context["sheet"].lines)


def test_an_npc_has_one_too(table, joan, client_of, django_assert_num_queries):
    bear = npcs.create(table.campaign, "Bear")
    address = f"/characters/{bear.id}/live/"
    assert client_of(table.gm).post(address, {"do": "mark 2 red"}, follow=True).status_code == 200
    assert client_of(table.owner).get(address).status_code == 404
    with django_assert_num_queries(1):
        found = conditions_of([joan, bear])
    assert [found[each.id].amount("red") for each in (joan, bear)] == [0, 2]


def stars(character, track="red"):
    return condition_of(character).amount(track)


@pytest.mark.parametrize("span", ["period", "episode"])
@pytest.mark.parametrize(("second", "seen"), [("owner", 1), ("owner", 2), ("gm", 1), ("gm", 2)])
def test_a_second_tap_begins_nothing_whoever_makes_it_from_whatever_page(table, joan, tap, span, second, seen):
    tap("mark 3 venom")
    assert tap(f"begin 1 {span}", seen=1).status_code == 302
    assert tap(f"begin 1 {span}", getattr(table, second), seen=seen).status_code == 409
    assert stars(joan, "venom") == 2


def test_an_episode_and_its_first_period_heal_once(joan, tap):
    tap("mark 3 red")
    tap("begin 1 episode", seen=1)
    tap("rest 1 red")
    assert [tap("begin 1 period", seen=3).status_code, tap("rest 1 red").status_code] == [409, 422]
    assert stars(joan) == 2


def test_a_period_that_is_meant_can_follow_at_once_but_only_once(joan, tap):
    tap("mark 3 venom")
    tap("begin 1 period", seen=1)
    page = tap("begin 1 period", seen=2).text
    assert "New period anyway" in page
    assert 'name="despite" value="2"' in page
    assert [tap("begin 1 period", seen=2, despite=2).status_code for _ in range(2)] == [302, 409]
    assert stars(joan, "venom") == 1


def test_the_next_period_is_not_questioned_after_play_or_time(table, tap):
    tap("begin 1 period", seen=0)
    tap("mark 1 red")
    assert tap("begin 1 period", seen=2).status_code == 302
    Mark.objects.update(created=timezone.now() - timedelta(hours=4))
    assert tap("begin 1 period", table.gm, seen=2).status_code == 409
    assert tap("begin 1 period", table.gm, seen=3).status_code == 302
    assert [tap("begin 1 combat", seen=seen).status_code for seen in (4, 5)] == [302, 302]


def test_natural_healing_that_is_taken_with_minus_is_not_offered_again(joan, tap):
    for do in ("mark 3 red", "begin 1 period", "heal 1 red"):
        tap(do)
    assert (tap("rest 1 red").status_code, stars(joan)) == (422, 2)


def test_natural_healing_is_undone_with_its_period(joan, tap):
    for do in ("mark 3 red", "begin 1 period", "rest 1 red", "undo 2"):
        tap(do)
    assert stars(joan) == 3
    tap("begin 1 period")
    tap("rest 1 red")
    assert stars(joan) == 2


def test_a_stats_tile_shows_what_its_roll_adds(table, joan, tap, client_of):
    tap("mark 3 red")
    _title, _style, stats = client_of(table.owner).get(f"/characters/{joan.id}/live/").context["sections"][0]
    (iq,) = next(row.numbers for row in stats if row.name == "IQ")
    assert (iq.text, iq.was) == ("1", "4")


def test_a_character_whom_the_cast_lists_as_dead_is_dead(table, joan, client_of):
    set_standing(joan, table.gm, Standing.DEAD)
    page = client_of(table.owner).get(f"/characters/{joan.id}/live/").text
    assert "✝ Dead" in page
    assert "Conscious" not in page
