"""Sheets as groups lay them out, read into a table."""

import io
from pathlib import Path

import pytest
from openpyxl import Workbook

from exchange.spreadsheets.reader.spelling import headings
from exchange.spreadsheets.reader.table import read
from rules.engine import Unreadable
from tests.exchange.spreadsheets.test_reading import repacked

KNOWN = headings(
    character=["Name"],
    player=["Player name"],
    xp=["XP unspent"],
    earned=["XP earned"],
    **dict.fromkeys(("str", "dex", "iq", "note", "date", "trait", "level"), ()),
)
SAMPLES = Path(__file__).with_name("samples")


def book(*merges, **tabs):
    made, file = Workbook(), io.BytesIO()
    made.remove(made.active)
    for name, text in tabs.items():
        sheet = made.create_sheet(name)
        for line in text.split("|"):
            sheet.append([int(cell) if cell.isdecimal() else cell or None for cell in line.split(",")])
        for merge in merges:
            sheet.merge_cells(merge)
    made.save(file)
    return file.getvalue()


def table_of(sheet, /, **choices):
    return read(sheet.replace("|", "\n").encode() if isinstance(sheet, str) else sheet, KNOWN, **choices)


def records(sheet, **choices):
    table = table_of(sheet, **choices)
    assert not table.fault
    return [{name: text for name in table.columns if (text := row.text(name))} for row in table.rows]


@pytest.mark.parametrize("ending", ["xlsx", "xls", "ods"])
def test_a_workbook_saved_by_libreoffice(ending):
    table = table_of((SAMPLES / f"libreoffice-awards.{ending}").read_bytes())
    rows = {row.name("character"): row for row in table.rows}
    assert (table.sheet, table.sheets) == ("Spring", ("Read me", "Old", "Spring"))
    assert [rows[name].whole("xp") for name in ("Zoë", "Bram", "Cleo", "Finn")] == [5, 5, 3, 4]
    assert rows["Bram"].text("note") == "One\ntwo _x0041_"
    assert [rows[name].text("date", dates=True) for name in ("Zoë", "Bram")] == ["2026-05-09", "2026-05-09 19:02:11"]
    assert [row[:2] for row in table.left_out] == [(6, "Gone"), (12, "Party total")]
    assert table.notes == [
        "Hidden in the spreadsheet, but still read: D (Note).",
        "Hidden or filtered out in the spreadsheet, and left out: row 6.",
        "Hidden sheets are not read: Old.",
    ]
    for name, cause in [
        ("Dov", "Row 8, column C .XP.: “#DIV/0!”"),
        ("Eve", "“#N/A”"),
        ("Gus", "turned this into a date"),
    ]:
        with pytest.raises(Unreadable, match=cause):
            rows[name].whole("xp")


def test_the_gm_says_what_becomes_of_hidden_things():
    raw = (SAMPLES / "libreoffice-awards.xlsx").read_bytes()
    everything, seen, old = table_of(raw, hidden="read"), table_of(raw, hidden="skip"), table_of(raw, sheet="Old")
    assert everything.rows[2].name("character") == "Gone"
    assert "still read: row 6" in everything.notes[1]
    assert (list(seen.columns), seen.unknown) == (["character", "xp", "date"], [])
    assert (old.rows[0].name("character"), old.notes) == (
        "Ada",
        ["The sheet “Old” is hidden in the workbook, but is still read."],
    )


ADA = {"character": "Ada", "str": "2", "dex": "3", "xp": "7"}
BRAM = {"character": "Bram", "str": "3", "dex": "3", "xp": "4"}
BODY = "Ada,2,3,7|Bram,3,3,4"
LAYOUTS = {
    "two rows of headings": f"Name,STATs,,XP|,STR,DEX,|{BODY}",
    "the name in the lower row": f",STATs,,XP|Name,STR,DEX,Unspent|{BODY}",
    "merged headings": book("A1:D1", "A2:A3", "B2:C2", "D2:D3", Cast=f"Our cast|Name,STATs,,XP|,STR,DEX,|{BODY}"),
    "three rows of them": book("A1:A3", "D1:D3", Cast=f"Name,Sheet,,XP|,STATs,,|,STR,DEX,|{BODY}"),
    "merged data": book("C2:C3", Cast="Name,STR,DEX,XP|Ada,2,3,7|Bram,3,,4"),
    "merged across": book("B3:C3", Cast="Name,STR,DEX,XP|Ada,2,3,7|Bram,3,,4"),
    "a title of several cells": f"Name,Spring camp,Date,3 May|Kept by Kim|Name,STR,DEX,XP|{BODY}",
    "a title that is a heading": f"XP|Name,STR,DEX,XP|{BODY}",
    "titles between rows": book("A2:D2", "A4:D4", Cast="Name,STR,DEX,XP|Red team|Ada,2,3,7|Blue team|Bram,3,3,4"),
    "headings again": "Name,STR,DEX,XP|Ada,2,3,7|CHARACTER,Str,Dex,xp|Bram,3,3,4",
    "two rows of them again": "Name,STATs,,XP|,STR,DEX,|Ada,2,3,7|Name,STATs,,XP|,STR,DEX,|Bram,3,3,4",
    "a column each": "Name,Ada,Bram|STR,2,3|DEX,3,3|XP,7,4",
    "with semicolons and an empty corner": "Our cast||;Ada;Bram|STR;2;3|DEX;3;3|XP;7;4",
    "with a corner and totals": "Trait,Ada,Bram,Total|STR,2,3,5|DEX,3,3,6|XP,7,4,11",
    "with groups": book("A2:A3", Cast=",Name,Ada,Bram|STATs,STR,2,3|,DEX,3,3|,XP,7,4"),
    "branches of a form": "Name,STR,DEX,XP,XP|Ada,2,3,7,|Bram,3,3,,4",
    "other tabs": book(
        Instructions="Name,who it is|STR,strength|DEX,speed|IQ,wits|XP,unspent",
        Template="Name,Player,STR,DEX,IQ,XP",
        Example="Name,Player,STR,DEX,IQ,XP|Jo,Kim,1,1,1,1",
        Cast=f"Name,STR,DEX,XP|{BODY}",
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_the_same_records(name):
    assert records(LAYOUTS[name]) == [ADA, BRAM]


def test_a_heading_takes_its_meaning_from_the_one_above():
    found = records("Character,Player,XP,|Name,Name,Unspent,Earned|Ada,Kim,7,9")
    assert found == [{"character": "Ada", "player": "Kim", "xp": "7", "earned": "9"}]


def test_a_value_that_is_also_a_heading_stays_a_value():
    assert [each["character"] for each in records("Name,Trait,Note|Ada,IQ,Name|Bram,STR,Character")] == ["Ada", "Bram"]


def test_a_column_of_traits_does_not_turn_the_sheet():
    assert not table_of("Trait,Name,Level|STR,Ada,2|DEX,Ada,3|IQ,Ada,2|XP,Ada,1").turned


def test_a_turned_sheet_names_the_cell_as_it_is_seen():
    table = table_of("Name,Ada,Bram||STR,2,lots|DEX,3,3")
    assert table.place(table.rows[1].number) == "column C"
    with pytest.raises(Unreadable, match=r"Column C, row 3 \(STR\): “lots” is not a number"):
        table.rows[1].whole("str")


def test_a_second_table_is_not_read_under_the_first_ones_headings():
    assert table_of("Name,STR,DEX|Ada,2,3||Name,DEX,STR|Bram,3,2").fault.startswith("Row 4: Another table starts here")
    assert table_of("Name,STR|Ada,2||Name,STR,DEX|Bram,3,2").fault.startswith("Row 4: Another table starts here")


@pytest.mark.parametrize(
    "last",
    [
        *(
            f"{label},,5,6,11"
            for label in ("Total", "TOTALS:", "Party total", "Σ", "Gesamt", "Everyone", "Red team", "")
        ),
        *("Total (2 characters),,,,11", "Grand total,,1,1,1", "Total for The Heist,,,,11", "Sum,All,5,6,11"),
        *(",Total,5,6,11", "Average,,2.5,3,5.5", "Highest,,3,3,7", "Max,,3,3,7", "Count,,2,2,2", "Bram Total,,3,3,4"),
    ],
)
def test_a_row_of_totals_is_left_out_and_listed(last):
    table = table_of(f"Name,Player,STR,DEX,XP|Ada,Kim,2,3,7|Bram,Lee,3,3,4|{last}")
    assert (len(table.rows), [row[0] for row in table.left_out]) == (2, [4])


@pytest.mark.parametrize(
    "last",
    [
        *(f"{name},,2,3,7" for name in ("Total Eclipse", "Max", "The Count", "Average Joe", "Sum Yee", "Major Total")),
        *("Total,Sam,5,6,11", "Max,Sam,3,3,7", "Total Eclipse,,2,3,11"),
    ],
)
def test_a_character_with_such_a_name_is_kept(last):
    assert len(records(f"Name,Player,STR,DEX,XP|Ada,Kim,2,3,7|Bram,Lee,3,3,4|{last}")) == 3


def test_excels_spelling_of_a_line_break_is_a_line_break():
    text = "Name,Note|Ada_x000D_,One_x000D__x000A_two"
    assert records(text) == records(book(Cast=text)) == [{"character": "Ada", "note": "One\ntwo"}]


@pytest.mark.parametrize("text", ["★,19\nJoan,18", "Björk,2\n€,4", "Жанна,8\n×,15", "½,13", "Zoë O’Hara,3"])
def test_a_short_file_keeps_its_letters(text):
    for encoding in ("utf-8", "utf-16", "utf-16-be", "cp1252"):
        if (raw := f"Name,XP\n{text}".encode(encoding, "ignore")).decode(encoding).endswith(text):
            assert table_of(raw).rows[0].name("character") == text.partition(",")[0], encoding


def test_the_gm_says_what_a_column_is():
    table = table_of("Who,Might,Luck|Ada,2,5", meanings={0: "Name", 1: "STR", 2: ""})
    assert (table.rows[0].whole("str"), table.unknown, table.fault) == (2, [], "")


def test_a_far_off_cell_is_named_and_spoils_only_its_own_tab():
    far = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    raw = repacked(
        book(Junk="junk", Cast=f"Name,STR,DEX,XP|{BODY}"),
        lambda xml: xml.replace(b"</sheetData>", far) if xml.count(b"<row") == 1 else xml,
    )
    assert records(raw) == [ADA, BRAM]
    assert "as far as XFD1048576" in table_of(raw, sheet="Junk").fault


@pytest.mark.parametrize(("times", "limit"), [(30_000, "20,000 rows"), (10**9, "5,000,000 cells")])
def test_repeated_rows_of_an_ods_file_count(times, limit):
    repeated = b'table:number-rows-repeated="%d"' % times
    raw = (SAMPLES / "libreoffice-awards.ods").read_bytes()
    raw = repacked(raw, lambda xml: xml.replace(b'"ro1" table:visibility="collapse"', b'"ro1" ' + repeated))
    with pytest.raises(Unreadable, match=limit):
        raise Unreadable(table_of(raw).fault)
