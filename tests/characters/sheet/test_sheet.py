import re

import pytest

from characters.cast import retirement
from characters.review import approval
from characters.sheet import profile, sharing
from rules.engine.ruleset.schema import Look
from rules.pinning import pinned
from tests.characters.sheet.making import url, words
from tests.rules.builders import JOAN, pick


def test_the_sheet_shows_levels_ratings_prices_and_how_each_was_reached(joan, owner):
    page = words(owner.get(url("character", joan)))
    assert "Area of Knowledge: Microbiology level 5 15 pts" in page
    assert "Rating 9 using IQ or 12 using Library Use" in page
    assert "IQ +4 Area of Knowledge level +5 Rating 9" in page
    assert "STR +2 WILL +3 Hit Points 5" in page
    assert "Ability 0 left 70 of 70 spent" in page
    assert "To spend: 7 XP" in page


def test_numbers_carry_their_meaning_and_terms_lead_to_the_glossary(joan, owner):
    response = owner.get(url("character", joan))
    assert "STR 2 average" in words(response)
    assert re.search(r"First Aid level 3 6 pts [^.]+\. Rating 7 professional", words(response))
    assert re.search(r"Rating 7, professional\. \d+% against an ordinary task", words(response))
    assert re.search(r'<h2><a class="term" href="[^"]+/glossary/[^"]*stat[^"]*">STATs</a></h2>', response.text)


def test_a_long_description_and_what_to_do_next_follow_the_vitals(joan, owner):
    for description, first in (("Tall.", True), ("Tall. " * 30, False)):
        profile.describe(joan, joan.profile_version, "Joan", description, "")
        page = words(owner.get(url("character", joan)))
        assert (page.index("Tall.") < page.index("Hit Points")) == first
        assert page.index("Hit Points") < min(map(page.index, ("To spend", "PDF, A4", "70 of 70")))


def test_the_approved_sheet_stays_in_force_while_an_advance_waits(table, joan, owner, client_of):
    table.plus(joan, "first-aid")
    assert "Continue the advance" in words(owner.get(url("character", joan)))
    revision = table.submit(joan)
    for client, invitation in [(owner, "See the revision"), (client_of(table.gm), "Review it")]:
        response = client.get(url("character", joan))
        assert "First Aid level 3" in words(response)
        assert f'href="{revision.get_absolute_url()}">{invitation}' in response.text
    approval.approve(revision, table.gm)
    assert "First Aid level 4" in words(owner.get(url("character", joan)))


def test_a_draft_shows_its_problems(table, owner):
    page = words(owner.get(url("character", table.draft(*JOAN, pick("haggle")))))
    assert "Draft, not approved" in page
    assert "1 point short" in page


def test_only_a_gm_is_offered_an_award(table, joan, owner, client_of):
    link = f"/award/?character={joan.id}"
    assert link in client_of(table.gm).get(url("character", joan)).text
    assert link not in owner.get(url("character", joan)).text


def test_a_retired_character_can_be_restored_from_its_sheet(table, joan, owner):
    retirement.retire(joan, table.gm)
    assert f'action="{url("restore", joan)}"' in owner.get(url("character", joan)).text
    assert "This character is retired" not in owner.post(url("restore", joan), follow=True).text


def test_the_look_comes_from_the_rules(table, joan, owner, monkeypatch):
    rules = pinned(joan.rules_id)
    monkeypatch.setattr(rules, "game", rules.game.model_copy(update={"look": Look(style="modern", accent="#1f6f8b")}))
    page = owner.get(url("character", joan)).text
    assert "look-modern" in page
    assert page.count('href="/looks/1f6f8b.css"') == 1
    assert owner.get("/looks/1f6f8b.css").text.strip() == ".sheet { --game: #1f6f8b; }"


@pytest.mark.parametrize(("role", "queries"), [("owner", 4), ("gm", 4), ("fellow", 3)])
def test_a_sheet_takes_few_queries(table, joan, client_of, django_assert_num_queries, role, queries):
    table.plus(joan, "first-aid")
    table.submit(joan)
    client = client_of(getattr(table, role))
    with django_assert_num_queries(queries):
        client.get(url("character", joan))


def test_a_summary_has_the_player_and_portrait_but_no_sheet(table, joan, client_of):
    sharing.share(joan, "summary")
    response = client_of(table.fellow).get(url("character", joan))
    assert f"Joan Played by {table.owner}" in words(response)
    assert "portrait.jpg" in response.text
    assert "Biology" not in response.text
    assert "Hit Points" not in response.text


def test_the_preview_of_a_private_character_says_that_nothing_is_seen(table, owner):
    page = words(owner.get(url("character", table.approved()), {"as": "player"}))
    assert "They see nothing" in page
    assert "Biology" not in page
