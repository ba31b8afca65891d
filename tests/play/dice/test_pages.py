import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.models import Role
from play.dice import views
from play.dice.roller import roll_url
from play.live.services import record
from rules.engine.table.live.changes import Change
from tests.characters.roster.pages import words
from tests.play.dice.rolling import Loaded
from tests.printing.reading import text
from tests.rules.builders import pick
from tests.support.factories import MembershipFactory
from tests.support.table import Table, fresh


def roller(client, character, **query):
    return client.get(f"/characters/{character.id}/roll/", query)


def test_only_the_owner_and_the_gms_can_roll(table, client_of):
    joan, staff = table.approved(), MembershipFactory(campaign=table.campaign, role=Role.STAFF).user
    users = (table.owner, table.gm, table.fellow, staff, table.other_gm, None)
    owner, gm, fellow, staff, stranger, visitor = (roller(client_of(u), joan, of="biology").status_code for u in users)
    assert (owner, gm, stranger, visitor) == (200, 200, 404, 302)
    assert {fellow, staff} <= {403, 404}
    assert b"/roll/" in client_of(table.gm).get(joan.get_absolute_url()).content
    assert b"/roll/" not in client_of(table.owner).get(joan.get_absolute_url(), {"as": "player"}).content


def test_wounds_and_a_modifier_are_explained_with_the_chance_and_the_outcome(table, client_of, monkeypatch):
    joan = fresh(table.approved())
    record(joan, table.owner, Change(kind="mark", what="red", amount=2))
    monkeypatch.setattr(views, "random", Loaded(6, 3))
    page = words(roller(client_of(table.owner), joan, of="first-aid", modifier=1, target=8, roll=1))
    for part in (
        "IQ +4",
        "First Aid level +3",
        "Stars (2) −2",
        "Other modifier +1",
        "Rating 6",
        "36% 9 in 25",
        "Success",
    ):
        assert part in page
    assert "Rating 2" in words(roller(client_of(table.owner), joan, of="iq"))


def test_a_drinkers_bonus_shares_the_cap_of_six(table, client_of):
    skill = pick("close-weapons", 2), pick("skilled-drinker", 1, "Close Weapons", based_on="close-weapons")
    drinker = fresh(table.approved(pick("str", 3), pick("will", 3), *skill))
    for _drink in range(3):
        record(drinker, table.owner, Change(kind="take", what="alcohol"))
    asked = (roller(client_of(table.owner), drinker, of="close-weapons", modifier=add) for add in (0, 3, 6))
    assert [page.context["attempt"].rating for page in asked] == [5 + 3, 5 + 6, 5 + 6]


def test_a_sanity_check_uses_temporary_san_and_ignores_stars(db, client_of):
    table = Table.set(modules=["sanity"])
    joan = fresh(table.approved())
    record(joan, table.owner, Change(kind="mark", what="red", amount=2))
    record(joan, table.owner, Change(kind="spend", what="san"))
    for of in ("sanity-check", "san"):
        assert roller(client_of(table.owner), joan, of=of).context["attempt"].rating == 3


def test_glowing_portal_offers_both_systems_and_wounds_lower_an_attribute(db, client_of):
    table = Table.set(game="glowing-portal")
    hero, client = (
        fresh(table.approved(pick("strength", 5), pick("melee", 2, "Swords", id="cut"))),
        client_of(table.owner),
    )
    assert client.get(roll_url(hero.id, "cut")).context["attempt"].rating == 2 + 3
    assert roller(client, hero, of="strength", target=16, system="consistent").context["percent"] == "99.5%"
    record(hero, table.owner, Change(kind="mark", what="sdmg", amount=5))
    assert roller(client, hero, of="strength").context["attempt"].rating == 9
    assert "Total" in words(roller(client, hero, of="initiative", roll=1))


def test_glowing_portals_wounds_take_no_rating_below_zero(db, client_of):
    table = Table.set(game="glowing-portal")
    hero = fresh(table.approved(pick("strength", 1), pick("melee", 1, "Swords", id="cut")))
    record(hero, table.owner, Change(kind="mark", what="sdmg", amount=40))
    for of in ("strength", "cut", "awareness"):
        page = roller(client_of(table.owner), hero, of=of)
        assert page.context["attempt"].rating == 0
        assert "Wounds stop at 0" in words(page)


def test_a_line_is_found_by_its_pick_or_by_its_row(table, client_of):
    joan, client = table.approved(), client_of(table.owner)
    assert client.get(roll_url(joan.id, "area-of-knowledge", "IQ")).context["attempt"].rating == 9
    assert roller(client, joan, row="area-of-knowledge", on="Library Use").context["attempt"].rating == 12
    assert "not something that this sheet can roll" in words(roller(client, joan, of="nothing"))


@pytest.mark.parametrize("query", [{"target": "six"}, {"modifier": 10**7}, {"weapon": "wand"}, {"n-cards": -1}])
def test_bad_input_is_named_and_nothing_is_rolled(table, client_of, query):
    response = roller(client_of(table.owner), table.approved(), of="close-weapons", roll=1, **query)
    assert response.status_code == 422
    assert b"errorlist" in response.content
    assert "roll" not in response.context


def test_flings_need_a_target(db, client_of):
    table = Table.set(modules=["finger-flings"])
    joan, client = table.approved(), client_of(table.owner)
    assert "Flings need a target" in words(roller(client, joan, of="biology", roll=1))
    assert "87.5%" in words(roller(client, joan, of="first-aid", target=3, roll=1))


def test_a_chart_is_offered_and_printed_only_with_its_module(table, client_of, monkeypatch):
    armored = Table.set(modules=["partial-armor"])
    monkeypatch.setattr(views, "random", Loaded(6))
    for each, on in ((table, False), (armored, True)):
        joan, client = each.approved(), client_of(each.owner)
        assert ("Partial armor" in words(roller(client, joan))) == on
        assert ("The armor counts" in words(roller(client, joan, chart="partial-armor", modifier=-2, roll=1))) == on
        assert ("Partial armor" in text(client.get(reverse("cheat_sheet_pdf", args=[each.campaign.id])).content)) == on


def test_queries_do_not_grow_with_marks(table, client_of):
    joan, client, counts = fresh(table.approved()), client_of(table.owner), []
    for _ in range(3):
        record(joan, table.owner, Change(kind="mark", what="blue"))
        with CaptureQueriesContext(connection) as queries:
            roller(client, joan, of="biology", roll=1)
        counts.append(len(queries))
    assert counts[1] == counts[2] <= 6


@pytest.mark.parametrize(
    ("game", "modules", "picks"),
    [
        ("rtlb", ["sanity", "grappling"], [pick("dodge", 2), pick("tiny", 1), pick("biology", 2), pick("library-use")]),
        ("glowing-portal", [], [pick("precision", 4), pick("melee", 2, "Swords"), pick("wrestling", 1)]),
    ],
)
def test_every_number_that_the_live_sheet_links_rolls_as_shown(db, client_of, game, modules, picks):
    table = Table.set(game=game, modules=modules)
    hero, client = fresh(table.approved(*picks)), client_of(table.owner)
    record(hero, table.owner, Change(kind="mark", what="blue" if game == "rtlb" else "sdmg", amount=5))
    sections = client.get(f"/characters/{hero.id}/live/").context["sections"]
    numbers = [number for *_, rows in sections for row in rows for number in row.numbers if number.link]
    assert numbers
    for number in numbers:
        context = client.get(number.link).context
        assert "attempt" in context, number.link
        if number.figure.name:  # A bare level has none, and is shown as it is.
            assert context["attempt"].rating == number.figure.value, number.link
