"""Uploaded, previewed and confirmed, as a GM does it."""

import io
import re
import zipfile

import pytest
from django.utils import timezone

from characters.models import LedgerStep
from exchange.spreadsheets.uploads import flow
from rules.engine import load_rules
from tests.characters.builder.clicking import text_of
from tests.exchange.spreadsheets.saving import as_csv, as_workbook
from tests.support.table import Table
from tests.system.limits.caps import MB, capped, in_a_child, quickly
from tests.system.limits.doors import Browser


class Desk:
    def __init__(self):
        self.table = Table.set()
        self.browser = Browser(self.table.gm)

    def preview(self, kind, raw):
        sent = self.browser.post(f"/campaigns/{self.table.campaign.id}/import/{kind}/", file=raw)
        return self.page(sent.location) if sent.location else sent

    def page(self, address):
        """Once the worker has done whatever was left to it."""
        shown = self.browser.get(address)
        while flow.step(timezone.now()):
            shown = None
        return (shown or self.browser.get(address))._replace(location=address)

    def bring(self, kind, raw):
        with capped(400, 60):
            shown = self.preview(kind, raw).expect(200)
            seen = re.search('name="seen" value="(.*?)"', shown.markup)
            assert seen, text_of(shown.markup)[:1500]
        with capped(400, 60):
            self.browser.post(shown.location, seen=seen[1]).expect(302)
            self.page(shown.location).expect(200, "imported on")

    def refuse(self, kind, raw, named, status=200):
        with quickly():
            assert 'name="seen"' not in self.preview(kind, raw).expect(status, named).markup


def unpacking_to(size, rows):
    """The sheet itself is padded, so all of it must be parsed."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(as_workbook(rows))) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        padding = b" " * (size - sum(member.file_size for member in old.infolist()))
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", padding + b"</sheetData>"))
    return file.getvalue()


def weighing(size):
    """Awards with notes of 50,000 characters, and a last one that makes up the size."""
    rows = [["Character", "XP", "Note"], *(["Joan", 1, f"{n:03}".ljust(50_000, "x")] for n in range(209))]
    return as_csv([*rows, ["Joan", 1, "x" * (size - len(as_csv([*rows, ["Joan", 1, ""]])))]])


@pytest.mark.postgresql
@in_a_child
def test_size_text_and_numbers():
    desk = Desk()
    desk.table.approved()
    desk.bring("awards", weighing(10 * MB))
    desk.refuse("awards", weighing(10 * MB + 1), "10 MB", 422)
    headings = ["Character", "XP", "Note"]
    desk.bring("awards", unpacking_to(100 * MB, [headings, ["Joan", "1000000"]]))
    desk.refuse("awards", unpacking_to(100 * MB + 1, [headings, ["Joan", "2"]]), "100 MB unpacked")
    desk.refuse("awards", as_csv([headings, ["Joan", 1_000_001]]), "1,000,000")
    desk.refuse("awards", as_csv([headings, ["Joan", 1, "x" * 50_001]]), "50,000")
    assert LedgerStep.objects.filter(kind="award").count() == 209 + 1 + 1
    desk.bring("characters", as_csv([["Name", "IQ"], ["n" * 200, 3]]))
    desk.refuse("characters", as_csv([["Name", "IQ"], ["n" * 201, 3]]), "200 characters")


@in_a_child
def test_20000_rows():
    desk, awards = Desk(), [["Character", "XP"], *([f"Hero {n % 200}", str(1 + n // 200)] for n in range(20_001))]
    desk.bring("characters", as_csv([["Name", "IQ"], *([f"Hero {n}", 2] for n in range(200))]))
    desk.refuse("awards", as_csv(awards), "20,000 rows")
    with capped(300, 60):
        strangers = [awards[0], *([f"Zero {n}", 1] for n in range(20_000))]
        desk.preview("awards", as_csv(strangers)).expect(200, "20000 errors", "Did you mean “Hero 0”?")
    desk.bring("awards", as_workbook(awards[:-1]))
    assert LedgerStep.objects.filter(kind="award").count() == 20_000
    picks = ([f"Extra {n // 25}", "Language", f"Tongue {n % 25}", 1] for n in range(20_000))
    with capped(300, 60):
        desk.preview("characters", as_csv([["Name", "Trait", "Subject", "Level"], *picks])).expect(
            200, "Import all 800"
        )


@in_a_child
def test_rows_of_entries_up_to_5000_with_the_books():
    desk, room = Desk(), 5_000 - len(load_rules("rtlb").entries)
    rows = [["Name", "Kind", "Cost", "Needs"], *([f"Trade {n}", "Skill", "Easy", "IQ 3"] for n in range(room + 1))]
    with capped(300, 60):
        desk.preview("entries", as_csv(rows)).expect(200, "5,000 entries")
    desk.bring("entries", as_csv(rows[:-1]))
