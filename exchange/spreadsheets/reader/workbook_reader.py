"""A program that takes an XLSX, XLS or ODS file on standard input and prints its tabs as JSON.

calamine reads the values. It runs in a process of its own because it ends the process when a damaged file makes it
ask for too much memory. It does not tell what is hidden, gives a broken formula as an empty cell, and knows no merged
cells in ODS, so a `Layout` holds those. Nothing of the site is imported here, so that the program starts quickly.
"""

import io
import json
import struct
import sys
from contextlib import suppress
from datetime import datetime, time
from itertools import islice, product
from typing import IO, Any
from xml.parsers import expat
from zipfile import ZipFile

from olefile import OleFileIO
from python_calamine import CalamineWorkbook, SheetVisibleEnum

MEMORY = 2**30
XLS_ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!"}
Attributes = dict[str, str]


class Layout:
    """What one tab holds besides its values. Rows and columns count from 0, and a span leaves out its end."""

    def __init__(self) -> None:
        self.hidden_rows: list[tuple[int, int]] = []
        self.hidden_columns: list[tuple[int, int]] = []
        self.merges: list[tuple[int, int, int, int]] = []
        self.broken: list[tuple[int, int, str]] = []  # A formula's error, or "" if it has no saved result.
        self.lowest = self.rightmost = (0, 0)

    def holds(self, row: int, column: int) -> None:
        if row > self.lowest[0]:
            self.lowest = row, column
        if column > self.rightmost[1]:
            self.rightmost = row, column

    @property
    def size(self) -> int:
        """calamine takes memory for every cell up to the furthest."""
        return (self.lowest[0] + 1) * (self.rightmost[1] + 1)


class Markup:
    """Goes through XML without keeping it. Names come without their prefixes."""

    def __init__(self, file: IO[bytes]) -> None:
        self.text = ""
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda tag: self.end(tag.rpartition(":")[2])
        parser.CharacterDataHandler = lambda text: setattr(self, "text", text)
        parser.EntityDeclHandler = lambda *_entity: sys.exit("No spreadsheet declares an entity.")
        parser.ParseFile(file)

    def _start(self, tag: str, given: Attributes) -> None:
        self.text = ""
        self.start(tag.rpartition(":")[2], {name.rpartition(":")[2]: value for name, value in given.items()})

    def start(self, tag: str, given: Attributes) -> None: ...

    def end(self, tag: str) -> None: ...


class Elements(Markup):
    def __init__(self, file: IO[bytes], tag: str) -> None:
        self.tag, self.found = tag, list[Attributes]()
        super().__init__(file)

    def start(self, tag: str, given: Attributes) -> None:
        if tag == self.tag:
            self.found.append(given)


class XlsxSheet(Markup):
    def __init__(self, file: IO[bytes]) -> None:
        self.layout, self.row, self.column = Layout(), -1, -1
        self.kind, self.formula, self.value = "", False, ""
        super().__init__(file)

    def start(self, tag: str, given: Attributes) -> None:
        if tag == "c":
            self.kind, self.formula, self.value = given.get("t", "n"), False, ""
            self.column += 1
            if letters := (place := given.get("r", "")).rstrip("0123456789"):
                self.row = int(place[len(letters) :]) - 1
                self.column = sum((ord(each) - 64) * 26**at for at, each in enumerate(letters.upper()[::-1])) - 1
        elif tag == "row":
            self.row, self.column = int(given.get("r", self.row + 2)) - 1, -1
            if given.get("hidden") in ("1", "true") or given.get("ht") == "0":
                self.layout.hidden_rows.append((self.row, self.row + 1))
        elif tag == "col" and (given.get("hidden") in ("1", "true") or given.get("width") == "0"):
            self.layout.hidden_columns.append((int(given["min"]) - 1, int(given["max"])))

    def end(self, tag: str) -> None:
        if tag in ("v", "t"):
            self.value += self.text
        elif tag == "f":
            self.formula = True
        elif tag == "c" and (self.value or self.formula):
            self.layout.holds(self.row, self.column)
            if self.kind == "e" or (self.kind == "n" and not self.value):
                self.layout.broken.append((self.row, self.column, self.value))


class OdsBook(Markup):
    CELLS = ("table-cell", "covered-table-cell")

    def __init__(self, file: IO[bytes]) -> None:
        self.layouts, self.layout = dict[str, Layout](), Layout()
        self.row = self.column = self.rows = 0
        self.cell, self.shown = Attributes(), list[str]()
        super().__init__(file)

    def start(self, tag: str, given: Attributes) -> None:
        hidden = given.get("visibility", "visible") != "visible"
        if tag in self.CELLS:
            self.cell, self.shown = given, []
        elif tag == "table-row":
            self.column, self.rows = 0, int(given.get("number-rows-repeated", 1))
            self.layout.hidden_rows += [(self.row, self.row + self.rows)] * hidden
        elif tag == "table-column":
            first, self.column = self.column, self.column + int(given.get("number-columns-repeated", 1))
            self.layout.hidden_columns += [(first, self.column)] * hidden
        elif tag == "table":
            self.layout = self.layouts[given.get("name", "")] = Layout()
            self.row = self.column = 0

    def end(self, tag: str) -> None:
        if tag == "p":
            self.shown.append(self.text)
        elif tag == "table-row":
            self.row += self.rows
        elif tag in self.CELLS:
            cell, row, column = self.cell, self.row, self.column
            self.column += int(cell.get("number-columns-repeated", 1))
            down, across = int(cell.get("number-rows-spanned", 1)), int(cell.get("number-columns-spanned", 1))
            if down * across > 1:
                self.layout.merges.append((row, column, row + down - 1, column + across - 1))
            if "value-type" in cell or "formula" in cell:
                self.layout.holds(row + self.rows - 1, self.column - 1)
            if cell.get("value-type") == "error" or ("formula" in cell and "value-type" not in cell and not self.shown):
                places = product(range(row, row + min(self.rows, 2**15)), range(column, min(self.column, 2**14)))
                self.layout.broken += [(*place, "".join(self.shown[-1:])) for place in islice(places, 2**15)]


def zip_layouts(file: IO[bytes]) -> dict[str, Layout]:
    archive = ZipFile(file)
    members = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
    if "content.xml" in members:
        return OdsBook(archive.open(members["content.xml"])).layouts
    links = Elements(archive.open(members["xl/_rels/workbook.xml.rels"]), "Relationship").found
    paths = {link["Id"]: "xl/" + link["Target"].lower().lstrip("/").removeprefix("xl/") for link in links}
    sheets = Elements(archive.open(members["xl/workbook.xml"]), "sheet").found
    return {each["name"]: XlsxSheet(archive.open(members[paths[each["id"]]])).layout for each in sheets}


def xls_layouts(file: IO[bytes]) -> list[Layout]:
    """In the order of the tabs. The records are those of Microsoft's [MS-XLS]."""
    container = OleFileIO(file)
    stream = container.openstream("Workbook" if container.exists("Workbook") else "Book").read()
    layouts, layout, at = dict[int, Layout](), Layout(), 0
    while at + 4 <= len(stream):
        kind, length = struct.unpack_from("<HH", stream, at)
        layout, record = layouts.get(at, layout), stream[at + 4 : at + 4 + length].ljust(16, b"\0")
        first, second = struct.unpack_from("<HH", record)
        if kind == 0x85:  # BoundSheet8: where a tab's records begin.
            layouts[first + (second << 16)] = Layout()
        elif kind == 0x208 and record[12] & 0x20:  # Row
            layout.hidden_rows.append((first, first + 1))
        elif kind == 0x7D and record[8] & 1:  # ColInfo
            layout.hidden_columns.append((first, second + 1))
        elif kind in (0x06, 0xBD, 0xFD, 0x203, 0x204, 0x205, 0x27E):  # A cell with a value.
            layout.holds(first, second)
            if kind == 0x06 and record[6] == 2 and record[12:14] == b"\xff\xff":  # Formula
                layout.broken.append((first, second, XLS_ERRORS.get(record[8], "#N/A")))
            elif kind == 0x205 and record[7]:  # BoolErr
                layout.broken.append((first, second, XLS_ERRORS.get(record[6], "#N/A")))
        at += 4 + length
    return list(layouts.values())


def text_of(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"  # As many digits as a spreadsheet shows, so that 0.1 * 30 is 3.
    if isinstance(value, datetime):
        return str(value.date() if value.time() == time() else value.replace(microsecond=0))
    return str(value)


def tabs(raw: bytes, most_cells: int, most_rows: int, most_text: int) -> dict[str, Any]:
    """What has too many cells gives `far`, its furthest ones. The tabs share the limits on cells and text."""
    named = zip_layouts(io.BytesIO(raw)) if raw.startswith(b"PK") else {}
    layouts = list(named.values()) or xls_layouts(io.BytesIO(raw))
    # Opening an XLS or ODS file reads every tab at once.
    if (not named or "content.xml" in ZipFile(io.BytesIO(raw)).namelist()) and (
        sum(each.size for each in layouts) > most_cells
    ):
        largest = max(layouts, key=lambda each: each.size)
        return {"far": [largest.lowest, largest.rightmost]}
    book, found = CalamineWorkbook.from_filelike(io.BytesIO(raw)), list[dict[str, Any]]()
    for index, about in enumerate(book.sheets_metadata):
        layout = named[about.name] if named else layouts[index]
        found.append(tab := {"name": about.name, "hidden": about.visible != SheetVisibleEnum.Visible})
        if layout.size > most_cells:
            tab["far"] = [layout.lowest, layout.rightmost]
            continue
        most_cells -= layout.size
        sheet, lines = book.get_sheet_by_index(index), list[tuple[int, list[str]]]()
        margin = [""] * (sheet.start or (0, 0))[1]
        for number, values in enumerate(sheet.iter_rows() if sheet.start else (), 1):
            if values.count("") < len(values) and len(lines) <= most_rows:
                lines.append((number, cells := margin + list(map(text_of, values))))
                if (most_text := most_text - sum(map(len, cells))) < 0:
                    raise MemoryError
        layout.merges += [(*first, *last) for first, last in sheet.merged_cell_ranges or ()]
        tab |= vars(layout) | {"lines": lines}
    return {"tabs": found}


if __name__ == "__main__":
    with suppress(ImportError, ValueError):  # Windows has no such limits, and macOS refuses some.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    sys.stdout.write(json.dumps(tabs(sys.stdin.buffer.read(), *map(int, sys.argv[1:]))))
