import pytest
from django.db import connection
from django.forms.models import model_to_dict
from django.test.utils import CaptureQueriesContext
from django.utils.html import escape

from characters.services import npcs
from play.live import services
from play.live.conditions import condition_of, conditions_of
from play.live.models import Mark
from rules.engine.live import Change
from tests.table import fresh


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
    assert all(escape(line.entry.effect) in page.text for line in page.context["sheet"].lines)


def test_an_npc_has_one_too(table, joan, client_of, django_assert_num_queries):
    bear = npcs.create(table.campaign, "Bear")
    address = f"/characters/{bear.id}/live/"
    assert client_of(table.gm).post(address, {"do": "mark 2 red"}, follow=True).status_code == 200
    assert client_of(table.owner).get(address).status_code == 404
    with django_assert_num_queries(1):
        found = conditions_of([joan, bear])
    assert [found[each.id].amount("red") for each in (joan, bear)] == [0, 2]
