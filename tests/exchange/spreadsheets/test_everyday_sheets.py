"""Small sheets from a group's own drive, each with its right result."""

import pytest

from characters.corrections import waivers
from exchange.spreadsheets.cast.cells.vocabulary import Vocabulary
from exchange.spreadsheets.cast.headings import Headings
from exchange.spreadsheets.reader.table import read as table_in
from rules.engine import Unreadable, load_rules
from tests.exchange.spreadsheets.casts import bring, plan_for, send
from tests.exchange.spreadsheets.saving import planned
from tests.exchange.spreadsheets.test_award_sheets import raw, result
from tests.exchange.spreadsheets.test_cast_cells import read
from tests.exchange.spreadsheets.test_layouts import book
from tests.exchange.spreadsheets.test_roster import comes_back
from tests.support.factories import CampaignFactory
from tests.support.table import Table, fresh


@pytest.fixture(scope="module")
def rtlb():
    return Headings(Vocabulary(load_rules("rtlb")))


def test_a_denial_is_no_trait(rtlb):
    cells = [("Contact", "nobody"), ("Allergic To", "No known allergies."), ("Dark Secret", "No secrets yet")]
    assert read(rtlb, *cells) == ""
    assert read(rtlb, ("Contact", "Nobody Owens 2")) == "contact/Nobody Owens 2"


@pytest.mark.parametrize("subject", ["World War II", "Apollo 8", "Formula 2", "Henry V"])
def test_a_subject_is_whole_when_its_level_has_a_column(rtlb, subject):
    line, listed = f"area-of-knowledge/{subject} 2", f"Area of Knowledge: {subject}"
    for pairs in (
        [("Area of Knowledge", subject), ("Level", "2")],
        [("Trait", listed), ("Level", "2")],
        [("Trait", "Area of Knowledge"), ("Subject", subject), ("Level", "2")],
        [("Skill 1", listed), ("Rank 1", "2"), ("Skill 2", ""), ("Rank 2", "")],
    ):
        assert read(rtlb, *pairs).rstrip("?") == line, pairs
    both = read(rtlb, ("Area of Knowledge", f"Clocks; {subject}"), ("Level", "3; 2"))
    assert both.rstrip("?") == f"area-of-knowledge/Clocks 3; {line}"


def test_a_level_that_the_rules_do_not_allow_may_be_part_of_the_subject(rtlb):
    assert read(rtlb, ("Area of Knowledge", "Apollo 8")) == "area-of-knowledge/Apollo 8?"
    assert read(rtlb, ("Area of Knowledge", "Apollo 6")) == "area-of-knowledge/Apollo 6"


@pytest.mark.parametrize(
    "sheet",
    [
        "Category,Trait,Ada,Bram|Stats,STR,2,3|,IQ,4,2|Skills,Lie,2,1",
        "Ada,Character,Bram|2,STR,3|4,IQ,2|2,Lie,1",
        "Ada,Bram,Character|2,3,STR|4,2,IQ|2,1,Lie",
        "No.,Character,Ada,Bram|1,STR,2,3|2,IQ,4,2|3,Lie,2,1",
        "Character,Cost,Ada,Bram,GM notes|STR,3,2,3,lifting|IQ,3,4,2,|Lie,1,2,1,ask first",
    ],
)
def test_characters_as_columns_beside_other_columns(rtlb, sheet):
    table = table_in(raw(sheet), rtlb)
    assert not table.fault
    rows = [[row.text(name) for name in table.columns] for row in table.rows]
    assert rows == [["Ada", "2", "4", "2"], ["Bram", "3", "2", "1"]]


def test_a_surname_is_no_column_of_notes(rtlb):
    assert len(table_in(raw("Name,Price,Page|STR,2,3|IQ,4,2"), rtlb).rows) == 2


def test_tabs_with_more_of_the_same_are_named(rtlb):
    tabs = book(Red="Name,IQ|Ada,3", Blue="Name,IQ|Bram,2", Example="Name,IQ|Joe,3", Snacks="Crisps,2")
    assert table_in(tabs, rtlb).notes == [
        "Only the tab “Red” is read, not Blue. Upload the file once for each tab to import."
    ]


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,STR,IQ,Lie|Ada,2,3,1|Bram,3,2,2|Red team,5,5,3|Cleo,2,2,1|Dov,2,3,|Blue team,4,5,1|Everyone,9,10,4",
        "Name,IQ,Limp,Lie|Ada,3,x,2|Bram,2,x,|Cleo,4,,1|Dov,2,,|# with trait,4,2,2|Count,4,2,2",
    ],
)
def test_subtotals_and_counts_are_no_characters(rtlb, sheet):
    assert [row.cells[0] for row in table_in(raw(sheet), rtlb).rows] == ["Ada", "Bram", "Cleo", "Dov"]


def test_a_level_that_became_a_date_is_no_phone_number(table):
    (error,) = plan_for(table.campaign, "Name,IQ,Lie\nAda,3,2026-03-04").errors
    assert error.text.startswith("Row 2, column C (Lie): The spreadsheet turned this into a date")


def test_the_preview_speaks_of_rows_and_columns_as_the_gm_sees_them(table, client_of):
    text = send(client_of(table.gm), table.campaign, raw("Name,Ada,Notes|IQ,3,wits|Zzz,1,|Yyy,1,|XP,2,")).text
    for words in ("What are these rows?", "2 rows left out", "1 column left out", "Row 5 (XP) is read as"):
        assert words in text


def test_a_row_that_waits_for_an_answer_is_not_called_left_out(table, client_of):
    table.approved(name="Nell")
    upload, _plan = planned(table, "awards", raw("Date,Character,XP|5/9/2026,Nell,3"))
    text = client_of(table.gm).get(upload.get_absolute_url()).text
    assert "1 needs your answer" in text and "left out" not in text.lower()


def test_a_form_that_numbers_its_answers_is_no_roster(table):
    assert not plan_for(table.campaign, "ID,Character name,IQ\n1,Ada,3").notes


def test_a_roster_keeps_waivers(table):
    ada = bring(table.campaign, "Character,IQ,Lie\nAda,7,2\nBram,7,1")["Ada"]
    waivers.waive(fresh(ada), table.gm, fresh(ada).version, "A prodigy", "level/iq")
    empty = CampaignFactory()
    assert [warning for warning in comes_back(table.campaign, empty) if "IQ" in warning] == [
        "Kept and flagged: IQ stops at 6."
    ]
    assert {each.name: waivers.waived(each) for each in empty.characters.all()} == {"Ada": ["level/iq"], "Bram": []}


def test_an_award_in_parts(table):
    table.approved(name="Nell")
    parts = "Character,Previous XP,Attendance XP,Bonus XP,Total XP|Nell,10,3,1,14"
    assert result(table, parts) == ["Nell 3 Attendance", "Nell 1 Bonus"]
    assert result(table, "Character,Base XP,Bonus XP,XP|Nell,3,1,4") == ["Nell 3 Base", "Nell 1 Bonus"]
    with pytest.raises(Unreadable, match="both seem to hold points"):
        result(table, "Character,XP,Bonus XP|Nell,3,1")
    answer = {"column-2": "More points, for what the heading says"}
    assert result(table, "Character,XP,Bonus XP|Nell,3,1", **answer) == ["Nell 3", "Nell 1 Bonus"]


def entries(table, sheet):
    plan = planned(table, "entries", raw(sheet))[1]
    assert not plan.errors
    return [(each["cost"], each.get("rating")) for each in plan.work[1]["entries"]]


def test_entries_in_short_forms(table):
    sheet = "Name,Kind,Cost,Stat|Juggle,Skill,V. Hard,Dexterity|Whistle,Skill,VE,IQ|Clumsy,Handicap,-2,"
    assert entries(table, sheet) == [("very-hard", "dex"), ("very-easy", "iq"), (2, None)]
    assert entries(Table.set(game="glowing-portal"), "Name,Kind,Points|Oaf,Disadvantage,-15") == [(15, None)]
