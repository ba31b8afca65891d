"""Awards as groups keep them, and a repeated one neither skipped nor doubled."""

from datetime import date

import pytest

from characters.corrections import adjustments
from characters.ledger import steps
from exchange.spreadsheets.exports import formats
from exchange.spreadsheets.exports import ledger as exported
from exchange.spreadsheets.reader import dates
from rules.engine import Unreadable
from tests.exchange.spreadsheets.saving import bring, planned
from tests.exchange.spreadsheets.test_layouts import book
from tests.support.table import Table, fresh


@pytest.fixture
def cast(table):
    return {name: table.approved(name=name) for name in ("Nell", "Otto")}


def raw(sheet):
    return sheet.replace("|", "\n").encode() if isinstance(sheet, str) else sheet


def result(table, sheet, **answers):
    """What would be given, then the questions that are still open."""
    plan = planned(table, "awards", raw(sheet), **answers)[1]
    assert not plan.errors
    names = dict(table.campaign.characters.values_list("id", "name"))
    given = [
        f"{names[each.character]} {each.points} {each.note}".removesuffix(" From a spreadsheet") for each in plan.work
    ]
    return given + [f"{name}?" for name in plan.questions if name not in answers]


@pytest.mark.parametrize(
    "text",
    [
        *("2026-03-14", "2026/3/14", "2026-03-14T19:02:11Z", "2026/03/14 7:02:11 PM GMT+1", "20260314", "14.03.26"),
        *(
            "3/14/2026 19:02",
            "14/3/2026",
            "14-Mar-26",
            "Saturday, March 14, 2026",
            "14th of March 2026",
            "Mar. 14 2026",
        ),
    ],
)
def test_dates_as_people_write_them(text):
    assert list(dates.readings(text).values()) == [date(2026, 3, 14)]


@pytest.mark.parametrize("text", ["14 March 2026, 19:00 at the inn", "Monster 5 May 2026", "31/2/2026", "Session 4"])
def test_other_text_is_no_date(text):
    assert dates.readings(text) == {}


def test_a_later_file_is_compared_with_the_ledger(table, cast):
    bring(table, "awards", raw("Date,Character,XP|2026-03-14,Nell,5|2026-05-09,Nell,3"))
    bring(table, "awards", raw("Session,Character,XP,Note|4,Otto,2,Costume"))
    for sheet, expected in {
        "Date,Character,XP|2026-04-11,Nell,5": ["Nell 5 2026-04-11"],
        "Date,Character,XP|14 March 2026,Nell,5": [],
        "Date,Character,XP|46095,Nell,5": [],
        "Character,XP,Session|Nell,5,3/14/2026|Nell,3,5/9/2026|Nell,5,6/1/2026": ["Nell 5 2026-06-01"],
        "Character,XP,Session|Nell,3,5/9/2026": ["dates?"],
        "Date,Character,XP|14-Mar,Nell,5": ["repeats?"],
        "Character,XP|Nell,5": ["repeats?"],
        "Date,Character,XP|2026-03-14,Nell,6": ["repeats?"],
        "Date,Character,XP,Note|2026-03-14,Nell,5,Added later": ["repeats?"],
        "Episode #,Character,XP,Note|4,Otto,2,costume|5,Otto,2,Costume": ["Otto 2 Episode 5: Costume"],
        "Date,Game,Character,XP,Note|2026-03-14,4,Otto,2,Costume": [],
        "Session,Character,XP,Note|4,Otto,2,Costumes": ["repeats?"],
        "Session,Character,XP,Note|4,Otto,1,Clearing up": ["Otto 1 Session 4: Clearing up"],
    }.items():
        assert result(table, sheet) == expected, sheet
    sheet = "Character,XP,Session|Nell,3,5/9/2026"
    assert (result(table, sheet, dates="mdy"), result(table, sheet, dates="dmy")) == ([], ["Nell 3 2026-09-05"])


def test_the_gm_is_asked_about_a_file_that_does_not_say_when(table, cast):
    bring(table, "awards", sheet := raw("Character,XP,Note|Nell,5,Attendance"))
    assert result(table, sheet) == ["repeats?"]
    assert result(table, sheet, repeats="skip") == []
    assert result(table, sheet, repeats="give") == ["Nell 5 Attendance"]


def test_equal_rows_are_given_once_or_twice_as_the_gm_says_and_never_again(table, cast):
    sheet = raw("Session,Character,XP|4,Nell,5|4,Nell,5")
    assert result(table, sheet) == ["Nell 5 Session 4", "copies?"]
    assert result(table, sheet, copies="skip") == ["Nell 5 Session 4"]
    bring(table, "awards", sheet, copies="give")
    assert (fresh(cast["Nell"]).ledger.filter(kind="award").count(), result(table, sheet)) == (2, [])


def test_awards_whose_notes_have_no_date_or_an_ambiguous_one_are_not_doubled(table, cast):
    """As version 0.1 recorded them."""
    steps.award(cast["Nell"], table.gm, 5, "From a spreadsheet")
    steps.award(cast["Otto"], table.gm, 3, "5/9/2020")
    assert result(table, "Date,Character,XP|2020-03-14,Nell,5") == ["repeats?"]
    assert result(table, "Date,Character,XP|2020-03-14,Nell,5|2020-04-11,Nell,5", repeats="skip") == [
        "Nell 5 2020-04-11"
    ]
    assert result(table, "Date,Character,XP|2999-03-14,Nell,5") == ["Nell 5 2999-03-14"]
    assert result(table, "Character,XP,Session|Otto,3,2020-05-09") == ["repeats?"]


def test_layouts(table, cast):
    table.approved(name="Total Eclipse"), table.approved(name="Total")
    grid = ["Nell 3 Session 1", "Nell 2 Session 2", "Otto 4 Session 2"]
    for sheet, expected in {
        book("B2:B3", "C2:C3", XP="Character,XP,Note|Nell,5,Won|Otto"): ["Nell 5 Won", "Otto 5 Won"],
        book("A2:A3", "B2:B3", XP="Character,XP,Note|Nell,5,Won|,,Lost"): ["Nell 5 Won"],
        "Character,XP|Nell,2 XP|Otto,n/a|Otto,3|Total Eclipse,5|Total,10|Sum,20": [
            *("Nell 2", "Otto 3", "Total Eclipse 5", "Total 10")
        ],
        "Character,Session 1,Session 2,XP|Nell,3,2,5|Otto,-,4,4|Totals,3,6,9": grid,
        ",1,2,Total|Nell,3,2,5|Otto,absent,4,4": grid,
        "Character,XP,|,Session 1,Session 2|Nell,3,2|Otto,,4": grid,
        "Session,Nell,Otto|1,3,|2,2,4|Totals,5,4": grid,
        "Name,14/3/2026,11/4/2026|Nell,3,|Otto,,4": ["Nell 3 2026-03-14", "Otto 4 2026-04-11"],
        "Name,46095|Nell,3": ["Nell 3 2026-03-14"],
        "Name,Session 1|,14/3/2026|Nell,3": ["Nell 3 Session 1: 2026-03-14"],
        "Character,Present|Nell,yes|Otto,no": ["each?"],
        "Character,Session 1|Nell,x": ["each?"],
        "Timestamp,Email Address,Name,Which character did you play?,How many XP did you earn?"
        "|3/14/2026 19:02:11,kim@example.org,Kim,Nell,3": ["Nell 3 2026-03-14"],
        'Timestamp,Who attended?,XP (whole numbers)|2026/03/14 7:02:11 PM GMT,"Nell, Otto",3': [
            *("Nell 3 2026-03-14", "Otto 3 2026-03-14")
        ],
    }.items():
        assert result(table, sheet) == expected, sheet
    ticked = result(table, "Character,S1,S2|Nell,TRUE,FALSE|Otto,✓,1", each=3)
    assert ticked == ["Nell 3 S1", "Otto 3 S1", "Otto 3 S2"]
    with pytest.raises(Unreadable, match="both seem to hold points"):
        result(table, "Character,Session 1,XP|Nell,3,5")


@pytest.mark.parametrize("write", [formats.as_csv, formats.as_xlsx])
def test_an_exported_ledger_brings_the_awards_that_stand_and_none_twice(table, write):
    nell = table.approved(name="Nell")
    for points, note in [(3, ""), (3, ""), (4, "Session 2: Costume"), (9, "A slip")]:
        steps.award(fresh(nell), table.gm, points, note)
    adjustments.reverse(fresh(nell), table.gm, fresh(nell).position, "Wrong night", 5)
    file = write(exported.of_campaign(table.campaign))
    assert result(table, file) == []
    other = Table.set()
    other.approved(name="Nell")
    assert result(other, file) == ["Nell 3", "Nell 3", "Nell 4 Session 2: Costume"]
