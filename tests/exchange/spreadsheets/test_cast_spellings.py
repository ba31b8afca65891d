"""A sheet of characters gives the same result however it was saved."""

import csv
import re
import unicodedata

import pytest

from exchange.spreadsheets.reader.spelling import name_key
from tests.exchange.spreadsheets.casts import bring, plan_for, rows_of, sample, workbook, written
from tests.support.factories import CampaignFactory


def cells(change, **dialect):
    return lambda text: written([[change(cell) for cell in row] for row in rows_of(text)], **dialect)


def typed(text):
    return [[float(cell) if re.fullmatch(r"[\d.]+", cell) else cell or None for cell in row] for row in rows_of(text)]


SPELLINGS = {
    "semicolons": cells(str, delimiter=";"),
    "tabs": cells(str, delimiter="\t"),
    "all quoted": cells(str, quoting=csv.QUOTE_ALL),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "sep line": lambda text: "sep=;\r\n" + cells(str, delimiter=";")(text),
    **{name: lambda text, name=name: text.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252")},
    "upper case": str.upper,
    "lower case": str.lower,
    "stray spaces": cells(lambda cell: f" {cell.replace(' ', '  ')}\u00a0"),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "curly apostrophes": lambda text: text.replace("'", "’"),
    "empty rows": lambda text: text.replace("\n", "\n\n,,,\n"),
    "empty columns": lambda text: written([["", row[0], "", *row[1:], ""] for row in rows_of(text)]),
    "columns reversed": lambda text: written([row[::-1] for row in rows_of(text)]),
    "a title": lambda text: "Our cast; spring, so far\n\n" + text,
    "headings repeated": lambda text: text + text.partition("\n")[0],
    "3.0": cells(lambda cell: f"{cell}.0" if cell.isdigit() else cell),
    "3,0": cells(lambda cell: f"{cell},0" if cell.isdigit() else cell.replace(".", ","), delimiter=";"),
    "exponents": cells(lambda cell: f"{int(cell):.2E}" if cell.isdigit() else cell),
    "a base spelt loosely": lambda text: text.replace(": Clocks", " - ｃｌｏｃｋｓ."),
    "workbook": lambda text: workbook(Notes=[["Read me"]], Cast=[["Our cast"], [], *typed(text)]),
}


def gist(plan):
    assert not plan.errors
    return [(name_key(f"{each.label} {each.text}"), sorted(map(name_key, each.details))) for each in plan.writes]


@pytest.mark.parametrize("layout", ["characters", "picks"])
@pytest.mark.parametrize("game", ["rtlb", "glowing-portal"])
def test_every_spelling_reads_alike_and_doubles_nothing(db, game, layout):
    campaign, text = CampaignFactory(game=game), sample(f"{game}-{layout}")
    clean = gist(plan_for(campaign, text))
    assert clean[0][0].startswith("zoë o'hara played by renée")
    for name, spell in SPELLINGS.items():
        assert gist(plan_for(campaign, spell(text))) == clean, name
    bring(campaign, text)
    for name, spell in SPELLINGS.items():
        assert gist(plan_for(campaign, spell(text))) == [], name
