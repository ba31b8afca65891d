import re

import pytest
from django.urls import reverse

from rules.games import games
from rules.install import install
from tests.rules.games import SKYFARERS


@pytest.fixture(autouse=True)
def a_second_game(db):
    install(SKYFARERS)
    assert "skyfarers" in games()


def listed(client, game="rtlb", **query):
    return [listing.entry.id for listing, _ in client.get(f"/catalogue/{game}/", query).context["rows"]]


def words(response):
    return " ".join(re.sub("<[^>]+>", " ", response.text).split())


def test_a_visitor_sees_the_first_game_and_its_credit_with_one_query(client, db, django_assert_num_queries):
    with django_assert_num_queries(1):
        page = words(client.get(reverse("catalogue")))
    assert all(text in page for text in ("134 entries", "costs 2, 6, 12… points", "Interactivities Ink", "Skyfarers"))


def test_a_signed_in_player_sees_it_too(client_of, user):
    assert "134 entries" in words(client_of(user).get("/catalogue/"))


@pytest.mark.parametrize(
    ("query", "first"),
    [("lock", "pick-lock"), ("  ACHILLES’ heel", "achilles-heel"), ("disguise", "disguise"), ("padlócks", "pick-lock")],
)
def test_search_puts_names_first_whatever_the_case_or_accents(client, query, first):
    assert listed(client, q=query)[0] == first


def test_kind_and_category_narrow_the_list(client):
    assert len(listed(client, kind="resource")) == 7
    assert listed(client, kind="handicap", category="Medical") == ["addiction-to", "allergic-to"]


@pytest.mark.parametrize("query", [{"q": "<b>zzz\x00"}, {"kind": "nothing"}, {"q": "z" * 5000}])
def test_a_search_that_finds_nothing_says_so(client, query):
    response = client.get("/catalogue/rtlb/", query)
    assert "Nothing matches" in response.text
    assert "<b>" not in response.text


def test_a_module_brings_its_entries_and_the_modules_that_it_needs(client):
    assert listed(client, "skyfarers", category="Weather") == []
    assert listed(client, "skyfarers", category="Weather", modules="tempests") == ["ride-the-eye", "storm-sense"]


def test_search_points_to_matches_in_modules_that_are_off(client):
    assert "With other modules Storm Sense" in words(client.get("/catalogue/skyfarers/?q=gale"))


def test_an_unknown_module_is_named(client):
    assert "no module called fog" in words(client.get("/catalogue/skyfarers/?modules=fog"))


def test_an_entrys_page_has_its_prices_what_needs_it_and_its_rulings(client):
    page = words(client.get("/catalogue/rtlb/entries/disguise/"))
    assert all(text in page for text in ("2 6 12 20 30 42", "8 4 6 8 10 12", "Needed for Impersonate"))
    assert "Buying Library Use with it is an error" in words(client.get("/catalogue/rtlb/entries/illiterate/"))


def test_an_entrys_page_follows_the_modules_and_switches_on_its_own(client):
    assert "4 8 12 16 20" in words(client.get("/catalogue/skyfarers/entries/sabre/?modules=tempests"))
    page = words(client.get("/catalogue/skyfarers/entries/ride-the-eye/"))
    assert "From the Tempests module" in page
    assert "which is off" not in page


def test_the_rulings_page_has_those_of_the_game_its_modules_and_its_entries(client):
    page = words(client.get("/catalogue/rtlb/rulings/"))
    assert all(text in page for text in ("STATs are paid from the STAT pool", "Buying Library Use with it is an error"))
    assert "Storms Lightning strikes" in words(client.get("/catalogue/skyfarers/rulings/"))


@pytest.mark.parametrize("path", ["chess/", "chess/rulings/", "rtlb/entries/flying/"])
def test_what_is_not_in_the_catalogue_is_not_found(client, path):
    assert client.get(f"/catalogue/{path}").status_code == 404


def test_a_search_shows_kits_and_gear_and_how_it_read_a_typo(client):
    page = words(client.get("/catalogue/rtlb/?q=dotcor"))
    assert all(text in page for text in ("Showing results for “ doctor ”", "Medic Trades", "Medical Kit"))


@pytest.mark.parametrize(
    ("path", "offered"),
    [
        ("rtlb/", "Area of Knowledge"),
        ("skyfarers/", "Browse:"),
        ("rtlb/gear/", "Browse: Weapons"),
        ("rtlb/rules/", "Combat"),
        ("rtlb/ready-made/", "Ghost"),
    ],
)
def test_a_search_that_finds_nothing_offers_a_way_on(client, path, offered):
    assert offered in words(client.get(f"/catalogue/{path}?q=zzyzx")).partition("Nothing matches")[2]
