"""The bytes of a CSV or XLSX file as grids of text, within the limits on a spreadsheet."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, time
from functools import cache, partial
from typing import Any

import openpyxl
from django.utils.translation import gettext as _
from openpyxl.cell.read_only import EMPTY_CELL

from rules.engine import Unreadable

MAX_BYTES = 10 * 2**20
MAX_UNPACKED = 100 * 2**20
MAX_ROWS = 20_000
MAX_CELLS = 5_000_000
HEADROOM = 50  # How far down the headings may be, under a title.
LAST_ROW = 2**20  # Of a worksheet.
ZIP = b"PK\x03\x04"
DELIMITERS = ",;\t|"
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Stands in a cell whose formula was never worked out. No file can hold it, since control characters are dropped.
UNCALCULATED = "\x01"

Line = tuple[int, list[str]]  # A row that is not empty, with the number that a spreadsheet program gives it.


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Unreadable(_("The file is over the limit of 10 MB."))


def is_workbook(raw: bytes) -> bool:
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable(_("This is an old .xls workbook, or has a password. Save it as .xlsx or CSV, with none."))
    return raw.startswith(ZIP)


def encoding_of(raw: bytes) -> str:
    """Anything that is not Unicode is taken for Windows-1252, which the preview says and lets the GM change."""
    if marked := next((name for mark, name in MARKS.items() if raw.startswith(mark)), None):
        return marked
    if b"\0" in raw[:2]:
        return "utf-16-le" if raw[0] else "utf-16-be"
    try:
        raw.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def decoded(raw: bytes, encoding: str) -> str:
    try:
        return raw.decode(encoding).lstrip("\ufeff")
    except UnicodeError:
        raise Unreadable(
            _("The file is not text in this encoding. Choose another, or save it as CSV or XLSX.")
        ) from None


def tidy(text: str) -> str:
    """Without stray or invisible spaces, or the apostrophe that keeps a spreadsheet from seeing a formula."""
    text = re.sub("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u2060\ufeff\ud800-\udfff]", "", text)
    text = "\n".join(" ".join(line.split()) for line in text.strip().splitlines())
    return re.sub(r"^'(?=[=+\-@])", "", text)


def delimiters_of(text: str) -> tuple[str, str]:
    """Those that the text may use, and the text without Excel's `sep=` line."""
    named = re.match(r'"?sep=([^\r\n"\0])"?[,;\t]*(\r\n|\r|\n)', text, re.IGNORECASE)
    return (named[1], text[named.end() :]) if named else (DELIMITERS, text)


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


def bounded(lines: Iterable[Line]) -> list[Line]:
    kept: list[Line] = []
    for line in lines:
        kept.append(line)
        check_rows(len(kept) - HEADROOM)
    return kept


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise Unreadable(_("The sheet is over the limit of 20,000 rows."))


def worksheets(raw: bytes) -> dict[str, list[Line]]:
    """The visible ones that hold anything, by name."""
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
                raise Unreadable(_("The workbook is over the limit of 100 MB unpacked."))
        with warnings.catch_warnings(action="ignore"):
            book = cache(partial(_workbook, raw))
            found = {
                tidy(sheet.title): bounded(_sheet_lines(book, sheet.title))
                for sheet in book(formulas=False).worksheets
                if sheet.sheet_state == "visible"
            }
    except Unreadable:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML parsers raise.
        raise Unreadable(_("The file is damaged, or is not a workbook. Save it again as .xlsx or CSV.")) from None
    return {name: lines for name, lines in found.items() if lines}


def _workbook(raw: bytes, formulas: bool) -> Any:
    return openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=not formulas, keep_links=False)


def _rows(book: Callable[..., Any], title: str, formulas: bool) -> Iterator[tuple[int, Any]]:
    sheet = book(formulas=formulas)[title]
    sheet.reset_dimensions()  # Programs misstate a sheet's size, and openpyxl would stop there.
    yield from enumerate(sheet.rows, 1)


def _sheet_lines(book: Callable[..., Any], title: str) -> Iterator[Line]:
    """Formulas take a second reading, which goes only as far as the last cell that might hold one with no result."""
    seen, as_typed = 0, _rows(book, title, formulas=True)
    for number, row in _rows(book, title, formulas=False):
        seen += len(row)
        if seen > MAX_CELLS or number > LAST_ROW:
            raise Unreadable(_("The sheet is over the limit of 5,000,000 cells."))
        doubtful = any(cell.value is None and cell is not EMPTY_CELL for cell in row)
        typed = next(each for at, each in as_typed if at == number) if doubtful else row
        if any(cells := [_text(cell, source) for cell, source in zip(row, typed, strict=True)]):
            yield number, cells


def _text(cell: Any, source: Any) -> str:
    value = cell.value
    if value is None:
        return UNCALCULATED if source.data_type == "f" and cell.data_type == "n" else ""
    if isinstance(value, float):
        return f"{value:.15g}"  # As many digits as a spreadsheet shows, so that 0.1 * 30 is 3.
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return tidy(str(value))
