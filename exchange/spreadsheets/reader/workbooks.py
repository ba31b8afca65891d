"""An XLSX, XLS or ODS file as a grid for each tab, within the limits on a spreadsheet."""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from exchange.spreadsheets.reader import grids
from exchange.spreadsheets.reader.grids import Grid, tidy
from rules.engine import Unreadable

READER = Path(__file__).with_name("workbook_reader.py")
PATIENCE = 120  # Seconds.


def tabs_of(raw: bytes) -> list[Grid]:
    """Those that hold anything."""
    limits = (grids.MAX_CELLS, grids.MAX_ROWS + grids.HEADROOM, grids.MAX_UNPACKED)
    command = [sys.executable, "-P", str(READER), *map(str, limits)]
    try:
        if raw.startswith(grids.ZIP) and _unpacked(raw) > grids.MAX_UNPACKED:
            raise Unreadable(_("The workbook is over the limit of 100 MB unpacked."))
        book = json.loads(subprocess.run(command, input=raw, capture_output=True, check=True, timeout=PATIENCE).stdout)
    except Unreadable:
        raise
    except (subprocess.SubprocessError, zipfile.BadZipFile, NotImplementedError, ValueError):
        cause = _("The file is damaged, has a password, or is not a workbook. Save it again as XLSX, ODS or CSV.")
        raise Unreadable(cause) from None
    if "far" in book:
        raise Unreadable(_too_far(book["far"]))
    return [grid for grid in map(_grid, book["tabs"]) if grid.lines or grid.fault]


def _unpacked(raw: bytes) -> int:
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        return sum(member.file_size for member in archive.infolist())


def _too_far(corners: list[list[int]]) -> str:
    cells = ", ".join(dict.fromkeys(f"{grids.letter_of(column)}{row + 1}" for row, column in corners))
    text = _("The sheet reaches as far as %(cells)s, which is over the limit of 5,000,000 cells. Clear any stray cell.")
    return text % {"cells": cells}


def _grid(tab: dict[str, Any]) -> Grid:
    grid = Grid(name=tidy(tab["name"]), hidden=tab["hidden"])
    if "far" in tab:
        grid.fault = _too_far(tab["far"])
        return grid
    lines = {number: [cell and tidy(cell) for cell in cells] for number, cells in tab.pop("lines")}
    for row, column, error in tab["broken"]:
        cells = lines.setdefault(row + 1, [])
        cells += [""] * (column + 1 - len(cells))
        cells[column] = tidy(error) or grids.UNCALCULATED
    try:
        grid.lines = grids.bounded(line for line in sorted(lines.items()) if any(line[1]))
    except Unreadable as refusal:
        grid.fault = str(refusal)
    grid.merges = [tuple(merge) for merge in tab["merges"]]
    grid.hidden_rows = _within(tab["hidden_rows"], tab["lowest"][0])
    grid.hidden_columns = _within(tab["hidden_columns"], tab["rightmost"][1])
    return grid


def _within(spans: list[list[int]], last: int) -> set[int]:
    found, reached = set[int](), 0
    for start, end in sorted(spans):
        found.update(range(max(start, reached), min(end, last + 1)))
        reached = max(reached, end)
    return found
