"""Rows as a CSV or XLSX download, in which text stays text and numbers stay numbers."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from fractions import Fraction

from django.http import Http404, HttpResponse
from django.utils.timezone import localtime
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from web.downloads import file_answer, stem_of

Value = str | int | Fraction | datetime | None
Rows = Iterable[Sequence[Value]]

TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
LONGEST_CELL = 32_767  # Excel's limit, in UTF-16 units.
NARROWEST, WIDEST = 8, 50
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def download(whose: str, what: str, ending: str, rows: Rows) -> HttpResponse:
    """The first row is the header. An `ending` other than csv and xlsx is not found."""
    if ending not in TYPES:
        raise Http404
    name = "-".join(filter(None, map(stem_of, (whose, what))))
    response = file_answer(as_csv(rows) if ending == "csv" else as_xlsx(rows), TYPES[ending], f"{name}.{ending}")
    response["Cache-Control"] = "private, no-store"
    return response


def as_csv(rows: Rows) -> bytes:
    """With a BOM, without which Excel garbles accents. An apostrophe goes before what would be run as a formula."""
    text = io.StringIO()
    # All text is quoted, since some programs also split at semicolons and tabs.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        cells = map(_plain, row)
        writer.writerow(f"'{each}" if isinstance(each, str) and _FORMULA.match(each) else each for each in cells)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(rows: Rows) -> bytes:
    table, book = [list(map(_plain, row)) for row in rows], Workbook(write_only=True)
    sheet, bold = book.create_sheet("Pointwright"), Font(bold=True)
    for index in range(len(table[0])):
        longest = max(len(str(row[index] or "")) for row in table if index < len(row))
        sheet.column_dimensions[get_column_letter(index + 1)].width = min(WIDEST, max(NARROWEST, longest + 3))
    sheet.freeze_panes = "A2"
    for number, row in enumerate(table):
        cells: list[object] = list(row)
        for index, value in enumerate(row):
            if isinstance(value, str):
                cells[index] = cell = WriteOnlyCell(sheet, _fitted(value))
                cell.data_type = "s"  # Or openpyxl takes "=1+1" for a formula, and "#N/A" for an error.
                if _FORMULA.match(value):
                    cell.quotePrefix = True  # So that it is still text after someone edits the cell.
                if not number:
                    cell.font = bold
        sheet.append(cells)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _plain(value: Value) -> str | int | float | datetime | None:
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    if isinstance(value, datetime):
        return localtime(value).replace(tzinfo=None, microsecond=0)
    if value is None or isinstance(value, int):
        return value
    return _NOT_XML.sub("\ufffd", str(value)) or None


def _fitted(text: str) -> str:
    units = text.encode("utf-16-le")
    if len(units) <= 2 * LONGEST_CELL:
        return text
    return units[: 2 * (LONGEST_CELL - 1)].decode("utf-16-le", errors="ignore") + "…"
