"""A history from elsewhere that breaks this campaign's rules is flagged to its player, who can mend it."""

import pytest

from characters.builder import drafts
from characters.create import services
from characters.ledger import steps
from characters.models import Revision
from characters.review import approval
from characters.review.dossier import dossier_of
from characters.sheets import draft_sheet
from tests.characters.corrections.acts import approve, buy, in_force, set_level
from tests.characters.linked import MODULES, mage
from tests.characters.rule_changes.changing import change
from tests.exchange.character_files.moving import exported, imported
from tests.rules.builders import pick
from tests.support.table import Table, fresh, ticket
from web.refusals import Refused

STATS = [pick(stat, 2) for stat in ("str", "dex", "iq", "will")]  # 36 of the 60 STAT points.


@pytest.fixture
def elsewhere(db):
    return Table.set(modules=MODULES)


def copied(table, original):
    return fresh(services.copy(original, table.campaign, table.owner, "Copy"))


def from_file(table, original):
    return imported(table, exported(original))


@pytest.mark.parametrize("brought", [copied, from_file])
def test_a_line_from_a_missing_module_is_shown_and_can_be_given_back(table, elsewhere, client_of, brought):
    original = elsewhere.approved(*STATS, pick("psi", 1), pick("telekinesis", 2), xp=10)
    buy(elsewhere, original, "telekinesis", "lie")
    copy, owner = brought(table, original), client_of(table.owner)
    for page in ("", "build/", "build/submit/"):
        assert "Telekinesis needs the Psionics module" in owner.get(copy.get_absolute_url() + page).text
    assert not draft_sheet(copy).legal
    approval.send_back(table.submit(copy), table.gm, "No psionics here")
    copy = fresh(copy)
    assert 'value="mend:telekinesis:' in owner.get(copy.get_absolute_url() + "build/").text
    for problem in draft_sheet(copy).flags:
        drafts.mend_problem(copy, ticket(copy), problem.key)
    revision = table.submit(copy)
    approval.approve(revision, table.gm)
    assert (in_force(copy).left, in_force(copy).legal) == ({"stat": 24 + 10, "ability": 70 - 4}, True)
    assert not dossier_of(Revision.objects.get(pk=revision.pk)).sheet.problems
    with pytest.raises(Refused, match="cannot be lowered after creation"):
        table.minus(copy, "lie")


def test_a_banned_handicap_pays_back_what_it_gave_and_a_gift_returns_nothing(table, elsewhere):
    change(table, "keep", {"lightweight": {"banned": True}})
    original = elsewhere.approved(*STATS, pick("lightweight", 1), pick("lie", 2))
    set_level(elsewhere, original, "lie", 3)
    copy = copied(table, original)
    for trait in ("lightweight", "lie", "lie"):
        table.minus(copy, trait)
    table.plus(copy, "zoology")
    approve(table, copy)
    assert in_force(copy).left == {"stat": 24, "ability": 70 - 1 - 4}
    change(table, "reprice", {"lie": {"cost": "hard"}})
    assert in_force(copy).left["ability"] == 70 - 2 - 4


def test_a_linked_character_goes_with_the_line_that_brought_it(table, elsewhere):
    original, _wolf = mage(elsewhere, 1)
    approve(elsewhere, original)
    steps.award(original, elsewhere.gm, 5)
    copy = copied(table, original)
    table.minus(copy, "familiar")
    approve(table, copy)
    assert (in_force(copy).parts, in_force(copy).left) == ({}, {"stat": 60 - 12 + 5, "ability": 70})


def test_a_gm_may_accept_it_as_it_is(table, elsewhere):
    copy = copied(table, elsewhere.approved(*STATS, pick("psi", 1), xp=10))
    approve(table, copy)
    assert (in_force(copy).build.level("psi"), in_force(copy).legal) == (1, True)


def test_a_handicap_too_many_for_creation_here_can_be_given_back(table):
    lax = Table.set(settings={"max-handicaps": 4})
    kept = [pick(trait, 1) for trait in ("slow-reflexes", "poverty", "low-pain-threshold")]
    copy = copied(table, lax.approved(*STATS, *kept, pick("lightweight", 1), xp=1))
    assert [problem.code for problem in draft_sheet(copy).flags] == ["limit"]
    table.minus(copy, "lightweight")
    sheet = draft_sheet(fresh(copy))
    assert (sheet.problems, sheet.left["stat"]) == ([], draft_sheet(table.draft(*STATS, *kept)).left["stat"] + 1)
