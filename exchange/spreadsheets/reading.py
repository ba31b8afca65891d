"""A CSV or XLSX file as a table, with its headings found under any title."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from django.utils.translation import gettext as _

from exchange.spreadsheets import grids
from exchange.spreadsheets.grids import Line, row_place
from exchange.spreadsheets.rows import Column, Row
from exchange.spreadsheets.spelling import Headings
from rules.engine import Unreadable
from rules.engine.fields import MAX_NAME

MAX_COLUMNS = 6_000


@dataclass(frozen=True)
class Table:
    header: int  # The number of the row that holds the headings.
    columns: dict[str, Column]
    unknown: list[Column]  # Those that hold something under a heading that is not known, or under none.
    rows: list[Row]
    encoding: str = ""  # Empty for a workbook.
    sheet: str = ""
    sheets: tuple[str, ...] = ()

    def require(self, name: str, title: str) -> None:
        if name not in self.columns:
            cause = _("There is no column headed “%(title)s”.") % {"title": title}
            raise Unreadable(cause, row_place(self.header))


def read(raw: bytes, known: Headings, encoding: str = "", sheet: str = "") -> Table:
    """Of a workbook's sheets, and of the ways to split a CSV file, it takes the one with most known headings."""
    grids.check_size(len(raw))
    if grids.is_workbook(raw):
        sheets = grids.worksheets(raw)
        if sheet not in sheets:
            sheet = max(sheets, key=lambda name: _header(sheets[name], known)[0], default="")
        return Table(*_table(sheets.get(sheet, []), known, ragged=True), sheet=sheet, sheets=tuple(sheets))
    encoding = encoding or grids.encoding_of(raw)
    delimiters, text = grids.delimiters_of(grids.decoded(raw, encoding))
    delimiter = max(delimiters, key=lambda each: _header(grids.csv_lines(text, each), known)[0])
    return Table(*_table(grids.bounded(grids.csv_lines(text, delimiter)), known, ragged=False), encoding=encoding)


def _names(cells: Sequence[str], known: Headings) -> list[str | None]:
    return [known(cell) if 0 < len(cell) <= 2 * MAX_NAME else None for cell in cells[:MAX_COLUMNS]]


def _header(lines: Iterable[Line], known: Headings) -> tuple[int, int]:
    """How many known headings the likeliest line has, and its index."""
    scores = [0]
    with suppress(Unreadable):  # The wrong delimiter can leave a quote open. The right one is read again in full.
        for _number, cells in islice(lines, grids.HEADROOM):
            scores.append(len(set(_names(cells, known)) - {None}))
    return max(scores), scores.index(max(scores)) - 1


def _table(lines: list[Line], known: Headings, ragged: bool) -> tuple[int, dict[str, Column], list[Column], list[Row]]:
    score, at = _header(lines, known)
    if not lines:
        raise Unreadable(_("The file is empty."))
    if not score:
        raise Unreadable(_("No row of headings was found. Compare the file with the template."))
    header, titles = lines[at]
    body = [line for line in lines[at + 1 :] if line[1] != titles]
    grids.check_rows(len(body))
    if not body:
        raise Unreadable(_("There is nothing under the headings."), row_place(header))
    for number, cells in body:
        if not ragged and any(cells[len(titles) :]):
            cause = _("It has more cells than there are headings. Put quotation marks around text that holds a comma.")
            raise Unreadable(cause, row_place(number))
        if any(cells[MAX_COLUMNS:]):
            raise Unreadable(_("The sheet is over the limit of 6,000 columns."), row_place(number))
    filled = {index for _number, cells in body for index, cell in enumerate(cells) if cell}
    titled = [Column(index, titles[index], name) for index, name in enumerate(_names(titles, known))]
    columns: dict[str, Column] = {}
    for column in (column for column in titled if column.name):
        twin = columns.setdefault(str(column.name), column)
        if twin is not column and column.index in filled:
            if twin.index in filled:
                cause = _("Columns %(one)s and %(other)s mean the same. Keep one.") % {"one": twin, "other": column}
                raise Unreadable(cause, row_place(header))
            columns[str(column.name)] = column
    others = (titled[index] if index < len(titled) else Column(index, "", None) for index in sorted(filled))
    unknown = [column for column in others if not column.name]
    return header, columns, unknown, [Row(number, cells, columns) for number, cells in body]
