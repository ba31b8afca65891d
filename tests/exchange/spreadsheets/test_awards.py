import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.cast import retirement
from characters.corrections import adjustments
from characters.models import LedgerStep
from exchange.spreadsheets.awards.importer import Awards
from exchange.spreadsheets.exports import formats
from tests.exchange.spreadsheets.saving import SPELLINGS, as_csv, bring, outcomes, planned
from tests.support.table import fresh
from web.refusals import Refused

SAMPLE = [
    ["Character", "XP", "Episode", "Note"],
    ["Zoë O'Hara", "7", "3", "Saved the queen's café"],
    ["Joan", "12", "", ""],
]


def awarded():
    steps = LedgerStep.objects.filter(kind="award").order_by("character__name", "position")
    return [(step.character.name, step.priced.awarded, step.note) for step in steps]


@pytest.fixture
def joan(table):
    return table.approved()


def test_every_spelling_gives_the_same_awards_and_none_gives_them_twice(table, joan, client_of):
    zoe, left = table.approved(name="Zoë O'Hara"), fresh(joan).summary["left"]["stat"]
    for name, spelt in SPELLINGS.items():
        work = planned(table, "awards", spelt(SAMPLE))[1].work
        assert {(award.character, award.points) for award in work} == {(zoe.id, 7), (joan.id, 12)}, name
    assert awarded() == []
    receipt = client_of(table.gm).get(bring(table, "awards", as_csv(SAMPLE)).get_absolute_url())
    assert "19 XP in all went to 2 characters" in receipt.text
    assert awarded() == [("Joan", 12, "From a spreadsheet"), ("Zoë O'Hara", 7, "Episode 3: Saved the queen's café")]
    assert fresh(joan).summary["left"]["stat"] == left + 12
    for name, spelt in SPELLINGS.items():
        assert [each.status for each in outcomes(table, "awards", spelt(SAMPLE))] == ["skip", "skip"], name


def test_a_running_log_gives_only_its_new_rows_unless_the_gm_says_otherwise(table, joan):
    bring(table, "awards", b"Name,XP\nJoan,3")
    bring(table, "awards", b"Name,XP\nJoan,3\nJoan,3", repeats="skip")
    assert len(awarded()) == 2
    bring(table, "awards", b"Name,XP\nJoan,3", again=True)
    assert len(awarded()) == 3


def test_an_award_made_by_hand_is_known_until_it_is_reversed(table):
    joan, raw = fresh(table.approved(xp=5)), b"Name,XP,Note\nJoan,5,episode 1"
    assert outcomes(table, "awards", raw)[0].status == "skip"
    adjustments.reverse(joan, table.gm, joan.position, "Wrong night", 2)
    assert outcomes(table, "awards", raw)[0].status == "new"


def test_a_bad_row_names_its_place_and_cause_and_stops_them_all(table, joan):
    table.draft(name="Newcomer")
    retirement.retire(table.approved(name="Elder"), table.owner)
    raw = b"Name,XP\nJoan,3\nJaon,3\nJoan,2.5\nJoan,-1\nNewcomer,1\nElder,1\n,4\nJoan,"
    assert [each.text for each in outcomes(table, "awards", raw)] == [
        "3 XP",
        "Row 3, column A (Name): No character here is called “Jaon”. Did you mean “Joan”?",
        "Row 4, column B (XP): “2.5” is not a whole number.",
        "Row 5, column B (XP): An award cannot be negative. Reverse or adjust it in the ledger.",
        "Row 6, column A (Name): Newcomer has not been approved yet, so cannot be awarded anything.",
        "Row 7, column A (Name): Elder is retired. Restore the character first.",
        "Row 8, column A (Name): Say which character it is for.",
        "No points to award.",
    ]
    with pytest.raises(Refused):
        bring(table, "awards", raw)
    assert awarded() == []


def test_namesakes_are_told_apart_by_player_or_id_and_never_guessed(table, joan):
    other = table.approved(owner=table.fellow)
    rows = [["Character", "Player", "XP", "ID"], ["Joan", "", "1", ""], ["Joan", table.fellow.username, "2", ""]]
    _, plan = planned(table, "awards", as_csv([*rows, ["Joan", "", "3", joan.id], ["Ann", "", "4", joan.id]]))
    assert [(award.character, award.points) for award in plan.work] == [(other.id, 2), (joan.id, 3)]
    assert plan.errors[0].text.startswith("Row 2, column A (Character): 2 characters are called “Joan”.")
    assert "This ID belongs to “Joan”, not “Ann”" in plan.errors[1].text


@pytest.mark.parametrize("write", [formats.as_csv, formats.as_xlsx])
def test_the_template_is_read_back_even_with_a_name_like_a_formula(table, write):
    odd = table.approved(name="=1+1")
    header, row = Awards().template(table.campaign, "awards")
    _, plan = planned(table, "awards", write([header, [*row[:2], 4, *row[3:]]]))
    assert [(award.character, award.points) for award in plan.work] == [(odd.id, 4)]


def test_a_preview_takes_no_more_queries_for_more_rows(table, joan, django_assert_num_queries):
    with CaptureQueriesContext(connection) as few:
        outcomes(table, "awards", b"Name,XP\nJoan,1")
    table.approved(name="Ann", xp=2)
    with django_assert_num_queries(len(few)):
        outcomes(table, "awards", b"Name,XP" + b"\nJoan,1\nAnn,2" * 20)


def test_a_broken_formula_is_refused_and_never_taken_for_a_blank_or_a_note(table, joan):
    raw = b"Name,XP,Note\nJoan,#N/A,\nJoan,#DIV/0!,\nJoan,3,#REF!\nJoan,n/a,\nJoan,3,#1 fan!"
    found = outcomes(table, "awards", raw)
    assert [each.status for each in found] == ["error", "error", "error", "skip", "new"]
    assert found[0].text == "Row 2, column B (XP): “#N/A” is a formula’s error. Correct the cell, or clear it."
