"""A sheet as a grid of text, the limits on one, and the reading of CSV files."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from rules.engine import Unreadable, parsing

MAX_BYTES = 10 * 2**20
MAX_UNPACKED = 100 * 2**20
MAX_ROWS = 20_000
MAX_COLUMNS = 6_000
MAX_CELLS = 5_000_000
HEADROOM = 50  # How far down the headings may be, under a title.
ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
DELIMITERS = ",;\t|"
# Stands in a cell whose formula was never worked out. No file can hold it, since control characters are dropped.
UNCALCULATED = "\x01"

Line = tuple[int, list[str]]  # A row that is not empty, with the number that a spreadsheet program gives it.
Merge = tuple[int, int, int, int]  # Its top, left, bottom and right, from 0.


@dataclass
class Grid:
    lines: list[Line] = field(default_factory=list)
    merges: Sequence[Merge] = ()
    hidden_rows: set[int] = field(default_factory=set)  # From 0.
    hidden_columns: set[int] = field(default_factory=set)
    name: str = ""  # Of a workbook's tab.
    hidden: bool = False
    fault: str = ""  # Why a tab has no lines.

    def turned(self, most: int = MAX_COLUMNS) -> "Grid":
        """Its first columns as rows."""
        last, lines = self.lines[-1][0], dict[int, list[str]]()
        for number, cells in self.lines:
            for index, cell in enumerate(cells[:most]):
                if cell:
                    if index + 1 not in lines:
                        check_cells((len(lines) + 1) * last)
                        lines[index + 1] = [""] * last
                    lines[index + 1][number - 1] = cell
        merges = [(left, top, right, bottom) for top, left, bottom, right in self.merges]
        return Grid(sorted(lines.items()), merges, self.hidden_columns, self.hidden_rows, self.name, self.hidden)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Unreadable(_("The file is over the limit of 10 MB."))


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise Unreadable(_("The sheet is over the limit of 20,000 rows."))


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise Unreadable(_("The sheet is over the limit of 5,000,000 cells."))


def is_workbook(raw: bytes) -> bool:
    return raw.startswith((ZIP, OLE))


def decoded(raw: bytes, encoding: str) -> tuple[str, str]:
    try:
        return parsing.decoded(raw, encoding)
    except Unreadable:
        cause = _("The file is not text in this encoding. Choose another, or save it as CSV or XLSX.")
        raise Unreadable(cause) from None


def tidy(text: str) -> str:
    """Without stray or invisible spaces, or the apostrophe that keeps a spreadsheet from seeing a formula."""
    # Excel's spelling of a control character, which other programs copy into their files as it stands.
    text = re.sub(r"_x(00[01][0-9A-Fa-f])_", lambda code: chr(int(code[1], 16)), text)
    text = re.sub("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u2060\ufeff\ud800-\udfff]", "", text)
    text = "\n".join(" ".join(line.split()) for line in text.strip().splitlines())
    return re.sub(r"^'(?=[=+\-@])", "", text)


def cell_at(cells: Sequence[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""


def delimiters_of(text: str) -> tuple[str, str]:
    """Those that the text may use, and the text without Excel's `sep=` line."""
    named = re.match(r'\ufeff?"?sep=([^\r\n"\0])"?[,;\t]*(\r\n|\r|\n)', text, re.IGNORECASE)
    return (named[1], text[named.end() :]) if named else (DELIMITERS, text.lstrip("\ufeff"))


def csv_lines(text: str, delimiter: str) -> Iterator[Line]:
    # A quote that is never closed would swallow the rows after it, and this one with them.
    end = ["\0"]
    source = io.StringIO(text.replace("\0", "") + "\n\0", newline="")
    number, cells = 0, end
    try:
        for number, cells in enumerate(csv.reader(source, delimiter=delimiter, skipinitialspace=True), 1):
            if cells and cells[-1].endswith("\0"):
                break
            if any(cells) and any(tidied := [cell and tidy(cell) for cell in cells]):
                yield number, tidied
    except csv.Error:
        raise Unreadable(_("A cell is too long. Is a closing quotation mark missing?"), row_place(number + 1)) from None
    if cells != end:
        raise Unreadable(_("A quotation mark is opened and never closed."), row_place(number))


def row_place(number: int) -> str:
    return _("Row %(number)s") % {"number": number}


def letter_of(index: int) -> str:
    letters, rest = "", index + 1
    while rest:
        rest, last = divmod(rest - 1, 26)
        letters = chr(ord("A") + last) + letters
    return letters


def bounded(lines: Iterable[Line]) -> list[Line]:
    kept: list[Line] = []
    for line in lines:
        kept.append(line)
        check_rows(len(kept) - HEADROOM)
    return kept
