import io
import zipfile
from contextlib import suppress
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exchange.spreadsheets.cast.cells.vocabulary import Vocabulary
from exchange.spreadsheets.cast.columns import layout_of
from exchange.spreadsheets.cast.headings import Headings
from exchange.spreadsheets.cast.parse import parse_cast
from exchange.spreadsheets.cast.validate import validate
from exchange.spreadsheets.reader.rows import number_in
from exchange.spreadsheets.reader.spelling import headings
from exchange.spreadsheets.reader.table import read
from rules.engine import Unreadable, load_rules
from tests.exchange.spreadsheets.casts import rows_of, sample, workbook, written
from tests.support.sizes import examples

KNOWN = headings(name=[], points=["XP"])
BOOK = workbook(Cast=[["Name", "XP"], ["Ada", "=1+2"]])


def repacked(raw, change):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(raw)) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)))
    return file.getvalue()


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *[(text, "3") for text in ("3", "3.0", "3,0", "3.", "+3", "03", "３", "3.0000", "3.00E+00")],
        *[(text, "1250.5") for text in ("1,250.50", "1.250,50", "1 250,5", "$1250.50", "1'250.50 €")],
        *[(text, "-3") for text in ("-3", "−3", "(3)", "-$3")],
    ],
)
def test_numbers_as_people_write_them(text, number):
    assert number_in(text) == Decimal(number)


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        (b"", "The file is empty"),
        (b"a,b\n1,2", "No row of headings"),
        (b"Name,XP\n", "Row 1: There is nothing under"),
        (b'Name,XP\n"Ada,3\nBram,4', "Row 2: A quotation mark"),
        (b"Name,XP\nAda,3,5", "Row 2: It has more cells"),
        (b"Name,XP,Points\nAda,3,4", r"B \(XP\) and C \(Points\)"),
        (b"Title\n\nName;XP\nAda;1,250", r"Row 4, column B \(XP\): “1,250” could be 1250 or 1.25"),
        (b"Name,XP\nAda,2.5", "not a whole number"),
        (b"Name,XP\nAda,NaN", "not a number"),
        (b"Name,XP\nAda,1000001", "limit of 1,000,000"),
        (b"\xd0\xcf\x11\xe0", "has a password"),
        (BOOK[:300], "damaged"),
        (BOOK, r"Row 2, column B \(XP\): Its formula has no saved result"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_place_and_cause(raw, message):
    with pytest.raises(Unreadable, match=message):
        table = read(raw, KNOWN)
        if table.fault:
            raise Unreadable(table.fault)
        table.rows[0].whole("points")


def test_a_formula_gives_its_saved_result():
    saved = repacked(BOOK, lambda xml: xml.replace(b"<v />", b"<v>3</v>").replace(b"<v></v>", b"<v>3</v>"))
    assert read(saved, KNOWN).rows[0].whole("points") == 3


def test_the_likeliest_sheet_is_read_unless_another_is_chosen():
    raw = workbook(Notes=[["Read me"]], Now=[["Name", "XP"], ["Ada", 3]], Old=[["Name", "XP"], ["Ada", 1]])
    assert [read(raw, KNOWN, sheet=name).rows[0].whole("points") for name in ("", "Old")] == [3, 1]


def test_an_encoding_can_be_chosen():
    assert read("Name\nЖанна".encode("cp1251"), KNOWN, "cp1251").rows[0].name("name") == "Жанна"


CAST = Headings(Vocabulary(load_rules("rtlb")))


def judged(raw):
    rules = CAST.rules
    try:
        cast = parse_cast(layout_of(read(raw, CAST), CAST), CAST.words, "$")
    except Unreadable as refusal:
        return [refusal.cause]
    for parsed in cast:
        with suppress(Unreadable):
            validate(parsed, rules, rules, "waive")
    return cast


SEEDS = [sample("rtlb-characters"), sample("rtlb-picks")]
CELLS = st.text(max_size=8) | st.lists(
    st.sampled_from([*'();:,.-\n"0 ', "3", "999", "easy", "Repair", "Claws/Fangs", "Fixed", "secret", "yes"]),
    max_size=5,
).map("".join)


@settings(max_examples=examples(60))
@given(
    st.sampled_from([*(seed.encode() for seed in SEEDS), workbook(Cast=rows_of(SEEDS[0]))]),
    st.integers(0, 6000),
    st.binary(max_size=6),
)
def test_any_bytes_give_a_result_or_a_refusal(raw, at, noise):
    at %= len(raw)
    assert all(judged(raw[:at] + noise + raw[at + len(noise) :]))


@settings(max_examples=examples(100))
@given(st.sampled_from(SEEDS), st.lists(st.tuples(st.integers(0, 3), st.integers(0, 10), CELLS), max_size=3))
def test_any_cells_give_a_result_or_a_refusal(seed, edits):
    rows = rows_of(seed)
    for row, column, text in edits:
        rows[row][column] = text
    assert all(judged(written(rows).encode()))
