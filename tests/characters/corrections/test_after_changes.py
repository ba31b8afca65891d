"""Corrections and drafts that meet a change of the rules or a rework."""

from campaigns.services import change_rules
from characters.builder import drafts
from characters.corrections import adjustments, rework
from characters.sheets import draft_sheet, sheet_in_force
from tests.characters.rule_changes.changing import change
from tests.support.table import Table, fresh, ticket


def test_a_stat_whose_module_is_switched_off_can_be_taken_out_of_a_draft(db):
    table = Table.set(modules=["sanity"])
    character = table.draft()
    table.plus(character, "san")
    change_rules(table.campaign, table.gm, 1, [], {})
    character = fresh(character)
    flagged = drafts.adopt_rules(character, ticket(character)).sheet
    mended = drafts.mend_problem(character, ticket(character), flagged.errors[0].key).sheet
    assert (mended.legal, mended.left["stat"]) == (True, 60 - 4 * 9)


def test_an_award_can_be_reversed_after_a_repricing(table):
    character = table.approved(xp=7)
    change(table, "reprice", {"first-aid": {"cost": "very-easy"}})
    character = fresh(character)
    adjustments.reverse(character, table.gm, character.position, "Meant for someone else", 2)
    assert sum(sheet_in_force(fresh(character)).left.values()) == 6 - 3


def test_an_advance_comes_back_when_a_rework_is_called_off(table):
    character = table.approved(xp=7)
    table.plus(character, "first-aid")
    table.submit(character)
    rework.allow_rework(character, table.gm, "A new concept")
    rework.call_off(character, table.gm, "Second thoughts")
    assert draft_sheet(fresh(character)).build.level("first-aid") == 4
