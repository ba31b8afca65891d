"""The queue, the review page, approving many and the API agree on what needs your decision."""

import pytest
from django.db import transaction

from accounts import tokens
from characters.cast import retirement, succession
from characters.models import Standing
from characters.review import approval
from characters.rule_changes.case import KEEP
from tests.characters.corrections.acts import rework, set_level
from tests.characters.roster.pages import at, words
from tests.characters.rule_changes.changing import change
from tests.exchange.character_files.moving import exported, imported
from tests.rules.builders import pick
from tests.support.table import fresh
from web.refusals import Stale


@pytest.fixture
def asked(table, client_of):
    """What the page lists under Needs a ruling, once the other three are seen to agree."""

    def ask(character):
        gm, revision = client_of(table.gm), fresh(character).revisions.get(decision="waiting")
        headers = {"Authorization": f"Bearer {tokens.issue(table.gm, 'Test')}"}
        listed = client_of(None).get(f"/api/v1/characters/{character.id}", headers=headers).json()["review"]["rulings"]
        page = words(gm.get(revision.get_absolute_url()))
        assert all(each in page for each in listed)
        assert ("Needs a decision" in page, "breaks no rule" not in page) == (bool(listed),) * 2
        assert ("Needs a decision" in words(gm.get(at(table, "review/")))) == bool(listed)
        if listed:
            with pytest.raises(Stale, match="needs your decision"), transaction.atomic():
                approval.approve_each([revision], table.gm)
        else:
            approval.approve_each([revision], table.gm)
            assert fresh(character).status == "approved"
        return " ".join(listed)

    return ask


@pytest.fixture(params=["creation", "advance"])
def waiting(request, table):
    """It asks for First Aid 2, an Easy skill: 3 points at creation, or 2 to raise it from 1."""
    if request.param == "creation":
        character = table.draft(pick("first-aid", 2))
    else:
        character = table.approved(pick("first-aid", 1))
        table.plus(character, "first-aid")
    table.submit(character)
    return character


def test_a_plain_submission_needs_none(asked, waiting):
    assert not asked(waiting)


def test_a_change_of_the_rules_that_does_not_touch_it_needs_none(table, asked, waiting):
    change(table, KEEP, {"surgery": {"banned": True}})
    assert not asked(waiting)


def test_a_kept_submission_with_an_entry_that_is_now_banned_says_so(table, asked, waiting):
    change(table, KEEP, {"first-aid": {"banned": True}})
    assert "Against the present rules: First Aid" in asked(waiting)


def test_a_kept_submission_whose_price_has_changed_gives_both(table, asked, waiting):
    change(table, KEEP, {"first-aid": {"cost": "hard"}})
    then, now = (3 - 1, 6 - 2) if waiting.approved else (3, 6)
    assert f"First Aid (Ability): {then} as submitted, but {now} under the present rules." in asked(waiting)


def test_an_advance_on_a_flagged_sheet_needs_none_but_the_flag_is_shown(table, client_of):
    character = table.approved(pick("disguise", 2), pick("impersonate", 2, "The mayor"), pick("first-aid", 1))
    set_level(table, character, "disguise", 0)
    table.plus(character := fresh(character), "first-aid")
    page = words(client_of(table.gm).get(table.submit(character).get_absolute_url()))
    assert (
        "breaks no new rule. Nothing needs your decision. The approved sheet already breaks a rule: Impersonate" in page
    )


def test_a_successor_says_why(table, asked):
    joan = table.approved(xp=10)
    retirement.set_standing(joan, table.gm, Standing.DEAD)
    table.submit(heir := succession.start(fresh(joan), "Heir"))
    assert "successor" in asked(heir)


def test_a_rework_says_why(table, asked):
    character = table.approved(pick("first-aid", 1))
    rework(table, character)
    table.submit(fresh(character))
    assert "rework" in asked(character)


def test_an_imported_draft_that_claims_nothing_needs_none(table, asked):
    copy = imported(table, exported(table.draft(pick("first-aid", 1))))
    table.submit(fresh(copy))
    assert not asked(copy)
