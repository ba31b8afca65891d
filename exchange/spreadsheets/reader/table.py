"""Reads a spreadsheet file as a table: the right tab, its headings, and the rows that are records."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice, zip_longest

from django.utils.translation import gettext as _

from exchange.spreadsheets.reader import grids, headers, workbooks
from exchange.spreadsheets.reader.grids import Grid, Line, cell_at, row_place
from exchange.spreadsheets.reader.headers import KEYS, Header
from exchange.spreadsheets.reader.rows import Column, Row, place_of
from exchange.spreadsheets.reader.spelling import Headings, key
from exchange.spreadsheets.reader.totals import Totals
from rules.engine import Unreadable

READ, SKIP = "read", "skip"  # What to do with all that is hidden. By default such columns are read, and rows are not.
NOT_DATA = re.compile(r"\b(template|examples?|samples?|instructions|help|read ?me|blank)\b", re.IGNORECASE)
# Beside the records of a turned sheet. Price and Page could be names.
REMARKS = re.compile(
    r"(gm.?s? |internal |extra )?(note|comment|remark|description|cost|default|example|source|type|kind)s?"
    r"|prices|category|difficulty|no\.",
    re.IGNORECASE,
)


@dataclass
class Table:
    """In a sheet that was `turned`, a row is what the GM sees as a column, and a column what they see as a row."""

    header: int = 1  # The number of the row that holds the headings.
    columns: dict[str, Column] = field(default_factory=dict)  # The known ones, by name.
    unknown: list[Column] = field(default_factory=list)  # Those with data that neither we nor the GM have placed.
    rows: list[Row] = field(default_factory=list)
    every: list[Column] = field(default_factory=list)  # All that hold data.
    left_out: list[tuple[int, str, str]] = field(default_factory=list)  # Each row's number, label and reason.
    notes: list[str] = field(default_factory=list)
    fault: str = ""  # Why it cannot be imported as it is. Another tab, or saying what a column is, may mend that.
    turned: bool = False
    hidden: bool = False  # Whether hidden rows or columns hold anything.
    encoding: str = ""  # Empty for a workbook.
    sheet: str = ""
    sheets: tuple[str, ...] = ()

    def require(self, name: str, title: str) -> None:
        if name not in self.columns:
            cause = _("There is no column headed “%(title)s”.") % {"title": title}
            raise Unreadable(cause, place_of(self.header, None, self.turned))

    def at(self, column: Column) -> str:
        """Where its heading is."""
        return place_of(self.header, column, self.turned)

    def place(self, rows: int | str) -> str:
        """Such as "row 5" or "column C", for a row's number or a span of them."""
        if not self.turned:
            return _("row %(row)s") % {"row": rows}
        letters = re.sub(r"\d+", lambda number: grids.letter_of(int(number[0]) - 1), str(rows))
        return _("column %(column)s") % {"column": letters}


def read(
    raw: bytes,
    known: Headings,
    encoding: str = "",
    sheet: str = "",
    meanings: Mapping[int, str] | None = None,
    hidden: str = "",
) -> Table:
    """`meanings` gives, by a column's index, the heading to read it as, or "" to leave it out."""
    grids.check_size(len(raw))
    known = cache(known)
    if not grids.is_workbook(raw):
        text, encoding = grids.decoded(raw, encoding)
        delimiters, text = grids.delimiters_of(text)
        delimiter = max(delimiters, key=lambda each: _fit(text, each, known))
        grid = Grid(grids.bounded(grids.csv_lines(text, delimiter)))
        return replace(_table(grid, known, meanings or {}, hidden, ragged=False), encoding=encoding)
    tabs = {tab.name: tab for tab in workbooks.tabs_of(raw)} or {"": Grid()}
    tables = {name: _table(tab, known, {}, "") for name, tab in tabs.items()}
    if guessed := sheet not in tabs:
        sheet = max(tabs, key=lambda name: _promise(tabs[name], tables[name]))
    table = _table(tabs[sheet], known, meanings or {}, hidden) if meanings or hidden else tables[sheet]
    if tabs[sheet].hidden:
        table.notes.append(_("The sheet “%(name)s” is hidden in the workbook, but is still read.") % {"name": sheet})
    if guessed and (others := [name for name in tabs if name != sheet and all(_promise(tabs[name], tables[name])[:4])]):
        text = _("Only the tab “%(name)s” is read, not %(names)s. Upload the file once for each tab to import.")
        table.notes.append(text % {"name": sheet, "names": ", ".join(others[:20])})
    if unseen := [name for name, tab in tabs.items() if tab.hidden and name != sheet]:
        table.notes.append(_("Hidden sheets are not read: %(names)s.") % {"names": ", ".join(unseen[:20])})
    if table.fault and len(tabs) > 1 and not any(column.name for column in table.every):
        table.fault += " " + _("If this is the wrong tab, choose another above.")
    return replace(table, sheet=sheet, sheets=tuple(tabs))


def _fit(text: str, delimiter: str, known: Headings) -> tuple[tuple[bool, int], int]:
    """How like headings a line is when the text is split this way, and how many lines it splits."""
    lines: list[Line] = []
    with suppress(Unreadable):  # The wrong delimiter can leave a quote open. The right one is read again in full.
        lines.extend(islice(grids.csv_lines(text, delimiter), grids.HEADROOM))
    split = [cells for _number, cells in lines if len(cells) > 1]
    ways = [cells for _number, cells in lines] + [[cells[0] for cells in split]]
    return max(headers.rank_of(headers.names_of(cells, known)) for cells in ways), len(split)


def _promise(tab: Grid, table: Table) -> tuple[bool | int, ...]:
    """How likely it is to be the tab that the GM means. One that is too large may well be, and should say so."""
    filled = {column.name for column in table.every} - {None, "player", "id"}
    usable = len(filled) > 1 or bool(tab.fault and not NOT_DATA.search(tab.name))
    return (
        usable,
        not tab.hidden,
        not NOT_DATA.search(tab.name),
        bool(filled & set(KEYS)),
        len(filled),
        len(table.every),
    )


def _table(grid: Grid, known: Headings, meanings: Mapping[int, str], hidden: str, ragged: bool = True) -> Table:
    table = Table()
    try:
        if not grid.lines:
            raise Unreadable(grid.fault or _("The file is empty."))
        _fill(table, grid, known, meanings, hidden, ragged)
    except Unreadable as fault:
        table.fault = str(fault)
    return table


def _fill(table: Table, grid: Grid, known: Headings, meanings: Mapping[int, str], hidden: str, ragged: bool) -> None:
    lines, continued, banners = headers.unmerged(grid)
    header = headers.header_of(lines, known)
    if headers.is_turned(grid, header, known):
        table.turned, ragged = True, True
        table.notes.append(_("The headings run down the side, so each column is read as one record."))
        grid = replace(grid, lines=[line for line in grid.lines if line[0] not in banners]).turned()
        lines, continued, banners = headers.unmerged(grid)
        header = headers.header_of(lines, known)
    table.header = header.lines[-1][0]
    before = headers.records_before(lines, header) if table.turned else []
    body, other_table = _body([*before, *(line for line in lines if line[0] > table.header)], header, known)
    grids.check_rows(len(body))
    columns = _columns(table, header, body, known, meanings)
    _mind_hidden_columns(table, columns, grid.hidden_columns, hidden)
    table.unknown = [each for each in table.every if not each.name and each.index not in meanings]
    table.unknown = [each for each in table.unknown if hidden != SKIP or each.index not in grid.hidden_columns]
    names = [column.name for column in columns]
    if not headers.score_of(names) and not (any(names) and not columns[0].title):
        raise Unreadable(_("No row of headings was found. Say what the columns are, or compare with the template."))
    at = next((column.index for name in KEYS for column in columns if column.name == name), -1)
    _keep_names_in_place(body, grid, at)
    _name_columns(table, columns, body)
    rows = [Row(number, cells, table.columns, table.turned, continued.get(number, ())) for number, cells in body]
    _sort_rows(table, rows, at, known, banners, grid.hidden_rows, hidden)
    if other_table:
        cause = _("Another table starts here, with other headings. Give it a sheet or a file of its own.")
        raise Unreadable(cause, place_of(other_table, None, table.turned))
    for number, cells in body:
        if not ragged and any(cells[len(header.titles) :]):
            cause = _("It has more cells than there are headings. Put quotation marks around text that holds a comma.")
            raise Unreadable(cause, row_place(number))
        if any(cells[grids.MAX_COLUMNS :]):
            raise Unreadable(_("The sheet is over the limit of 6,000 columns."), row_place(number))
    if not body:
        raise Unreadable(_("There is nothing under the headings."), place_of(table.header, None, table.turned))


def _body(lines: list[Line], header: Header, known: Headings) -> tuple[list[Line], int]:
    """The lines that do not repeat the headings, up to one that has other headings, whose number comes second."""
    copies = [[key(cell) for cell in cells] for _number, cells in header.lines]
    firsts, body = {next(filter(None, copy), "") for copy in copies}, list[Line]()
    for number, cells in lines:
        if key(next(filter(None, cells), "")[:400]) in firsts and any(
            all(key(cell) in ("", cell_at(copy, at)) for at, cell in enumerate(cells)) for copy in copies
        ):
            continue
        name = headers.names_of([cell_at(cells, header.key)], known)[0] if header.key is not None else None
        if headers.score_of([name]):  # A heading stands where a name should.
            lined_up = zip_longest(cells, headers.names_of(cells, known), header.names)
            pairs = [(new, old) for cell, new, old in lined_up if cell]
            names = [new for new, _old in pairs if new]
            if all(new and new == old for new, old in pairs):
                continue
            if len(names) > 1 and header.names[header.key or 0] in names:
                return body, number
        body.append((number, cells))
    return body, 0


def _columns(
    table: Table, header: Header, body: list[Line], known: Headings, meanings: Mapping[int, str]
) -> list[Column]:
    samples: dict[int, dict[str, None]] = {}
    for _number, cells in body:
        for index, cell in enumerate(cells[: grids.MAX_COLUMNS]):
            if cell and len(sample := samples.setdefault(index, {})) < 3:
                sample[cell[:30].replace(grids.UNCALCULATED, "=")] = None
    columns = []
    for index in sorted({*samples, *(index for index, name in enumerate(header.names) if name)}):
        title, name = cell_at(header.titles, index), header.names[index] if index < len(header.names) else None
        if index in meanings:
            name = known(meanings[index]) if meanings[index] else None
        if name and name.endswith(headers.MANY):
            name += str(index)
        sample_text = ", ".join(samples.get(index, ()))
        columns.append(Column(index, title, name, sample_text, table.turned))
    # The corner above the names is often empty, or in a turned sheet says what the headings are: "Trait".
    if columns and not any(column.name in KEYS for column in columns) and (first := columns[0]).index not in meanings:
        corner = not first.title or (table.turned and re.fullmatch("trait|list:.*", first.name or "trait"))
        has_fields = any(not name.startswith(headers.RECORD) for name in header.names if name)
        if corner and has_fields and re.search(r"[^\W\d]", first.sample):
            columns[0] = replace(first, name=known("Name"))
    table.every = [column for column in columns if column.sample]
    return columns


def _mind_hidden_columns(table: Table, columns: list[Column], indexes: set[int], hidden: str) -> None:
    if not (unseen := [column for column in table.every if column.index in indexes]):
        return
    table.hidden, words = True, {"columns": ", ".join(map(str, unseen[:20]))}
    if hidden == SKIP:
        columns[:] = [replace(each, name=None) if each.index in indexes else each for each in columns]
        table.every = [column for column in columns if column.sample]
        table.notes.append(_("Hidden in the spreadsheet, and left out: %(columns)s.") % words)
    else:
        table.notes.append(_("Hidden in the spreadsheet, but still read: %(columns)s.") % words)


def _keep_names_in_place(body: list[Line], grid: Grid, at: int) -> None:
    """A name that is merged across the next cells is not also their value."""
    lines = dict(body)
    for top, _left, bottom, right in (merge for merge in grid.merges if merge[1] == at < merge[3]):
        for number in range(top + 1, min(bottom + 1, grid.lines[-1][0]) + 1):
            if cells := lines.get(number):
                cells[at + 1 : right + 1] = [""] * len(cells[at + 1 : right + 1])


def _name_columns(table: Table, columns: Sequence[Column], body: list[Line]) -> None:
    """Several may mean the same, as in a form with branches, so long as no row gives them different values."""
    alike: dict[str, list[Column]] = {}
    for column in sorted(columns, key=lambda column: not column.sample):
        if column.name and (column.sample or column.name not in alike):
            alike.setdefault(column.name, []).append(column)
    for name, (first, *twins) in sorted(alike.items(), key=lambda item: item[1][0].index):
        table.columns[name] = replace(first, twins=twins)
        for _number, cells in body if twins else ():
            filled = [each for each in (first, *twins) if cell_at(cells, each.index)]
            if other := next((each for each in filled if cells[each.index] != cells[filled[0].index]), None):
                cause = _("Columns %(one)s and %(other)s mean the same. Leave one out.")
                if table.turned:
                    cause = _("Rows %(one)s and %(other)s mean the same. Leave one out.")
                if name in KEYS:
                    cause += " " + _("If they belong to two tables, give each a tab of its own.")
                raise Unreadable(cause % {"one": filled[0], "other": other}, place_of(table.header, None, table.turned))


def _sort_rows(
    table: Table, rows: list[Row], at: int, known: Headings, banners: set[int], unseen: set[int], hidden: str
) -> None:
    totals, concealed = Totals(at, known), list[Row]()
    for row in rows:
        label = (cell_at(row.cells, at) if at >= 0 else "") or next(filter(None, row.cells), "")
        if (total := totals.label_of(row)) is not None:
            table.left_out.append((row.number, total[:200], _("It is the total of the others.")))
        elif table.turned and REMARKS.fullmatch(label):
            table.left_out.append((row.number, label[:200], _("It holds notes or prices for the rows.")))
        elif row.number in banners:
            table.left_out.append((row.number, label[:200], _("It is a title across the table.")))
        elif row.number - 1 in unseen and hidden != READ:
            table.left_out.append((row.number, label[:200], _("It is hidden or filtered out in the spreadsheet.")))
            concealed.append(row)
        else:
            table.rows.append(row)
            concealed += [row] * (row.number - 1 in unseen)
    if concealed:
        text = _("Hidden or filtered out in the spreadsheet, and left out: %(places)s.")
        if hidden == READ:
            text = _("Hidden or filtered out in the spreadsheet, but still read: %(places)s.")
        places = [table.place(row.number) for row in concealed[:20]] + ["…"] * (len(concealed) > 20)
        table.hidden = True
        table.notes.append(text % {"places": ", ".join(places)})
