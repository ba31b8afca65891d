"""Finds a sheet's headings: under a title, in one row or two, or down its side."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from exchange.spreadsheets.reader.grids import HEADROOM, MAX_COLUMNS, Grid, Line, cell_at, check_cells
from exchange.spreadsheets.reader.spelling import Headings
from rules.engine.fields import MAX_NAME

KEYS = ("character", "name")  # What importers call the column that says whom or what a row is about.
# Begins the name of a column whose heading could as well be a value, such as a date. It does not mark a heading row.
LOOSE = "~"
MANY = "#"  # Ends the name of a column that a sheet may have several of. Each gets its index after that.
RECORD = LOOSE + "record:"  # Begins what `known` answers to the name of someone who is in the campaign.
NUMBER = re.compile(r"[-+−]?\d[\d.,]*")


@dataclass(frozen=True)
class Header:
    lines: Sequence[Line]  # The one or two that it was made of.
    titles: Sequence[str]
    names: Sequence[str | None]

    @property
    def score(self) -> int:
        return score_of(self.names)

    @property
    def key(self) -> int | None:
        return next((self.names.index(name) for name in KEYS if name in self.names), None)


def names_of(cells: Sequence[str], known: Headings) -> list[str | None]:
    return [known(cell) if 0 < len(cell) <= 2 * MAX_NAME else None for cell in cells[:MAX_COLUMNS]]


def score_of(names: Iterable[str | None]) -> int:
    return len({name for name in names if name and not name.startswith(LOOSE)})


def rank_of(names: Sequence[str | None]) -> tuple[bool, int]:
    """A record can list more traits than there are headings, but only headings say which column has the names."""
    return score_of(names) > 1 and any(name in KEYS for name in names), score_of(names)


def header_of(lines: Sequence[Line], known: Headings) -> Header:
    """The line with most known headings, joined with its neighbour if that tells more. Or the first full one."""
    rows = [Header([line], line[1], names_of(line[1], known)) for line in lines[:HEADROOM]]
    # A title may be a known heading too, such as "XP", but it stands alone.
    full = [len(set(row.titles) - {""}) for row in rows]
    at = max(range(len(rows)), key=lambda at: (rank_of(rows[at].names), min(full[at], 2), 2 * full[at] > max(full)))
    # An earlier table with fewer headings must not pass for a title.
    at = next((early for early in range(at - 1) if _starts_a_table(*rows[early : early + 2])), at)
    best = rows[at]
    if at + 1 < len(rows) and _goes_on(best, below := rows[at + 1]):
        both, cells = _joined(best, below, known), zip(below.titles, below.names, strict=False)
        all_known = all(name and not NUMBER.fullmatch(title) for title, name in cells if title)
        if _tells(both) > _tells(best) or (best.key is not None and (all_known or cell_at(below.titles, best.key))):
            return both
    if at and (full[at - 1] > 1 or not cell_at(rows[at - 1].titles, _first(best.titles))):
        both = _joined(rows[at - 1], best, known)
        if _tells(both) > _tells(best) and rows[at - 1].lines[0][0] + 1 == best.lines[0][0]:
            return both
    return best


def _starts_a_table(row: Header, below: Header) -> bool:
    headed = row.key is not None and 2 * _tells(row) > len(set(row.titles) - {""}) > 1
    return headed and below.key != row.key and bool(cell_at(below.titles, row.key or 0))


def _first(cells: Sequence[str]) -> int:
    return next((index for index, cell in enumerate(cells) if cell), 0)


def _tells(header: Header) -> int:
    return len(set(header.names) - {None})


def _goes_on(top: Header, below: Header) -> bool:
    """Whether the line below can be headings too: it names nobody, and has no number where the top has a heading."""
    key = _first(top.titles) if top.key is None else top.key
    nameless = cell_at(below.titles, key) in ("", top.titles[key]) or below.key == key
    nameless = nameless or (top.key is None and below.key is not None)
    pairs = zip(below.titles, below.names, strict=False)
    return nameless and not any(NUMBER.fullmatch(title) and not name for title, name in pairs)


def _joined(top: Header, bottom: Header, known: Headings) -> Header:
    titles, group, repeated = [], "", Counter(bottom.names)
    for upper, lower in zip_longest(top.titles[:MAX_COLUMNS], bottom.titles[:MAX_COLUMNS], fillvalue=""):
        # In a CSV file, a heading over several columns stands only in the first.
        group = (upper or group) if lower else ""
        if not lower or not group or lower == group:
            titles.append(lower or upper)
            continue
        both, alone = f"{group}: {lower}", names_of([lower], known)[0]
        ways = [lower] if alone and not upper and repeated[alone] == 1 else [both, lower, upper]
        titles.append(next((way for way, name in zip(ways, names_of(ways, known), strict=True) if name), both))
    return Header([*top.lines, *bottom.lines], titles, names_of(titles, known))


def is_turned(grid: Grid, across: Header, known: Headings) -> bool:
    """Whether the headings run down the side, with a record in each column."""
    if grid.lines[-1][0] > MAX_COLUMNS or (across.key is not None and across.score > 3):
        return False
    margin = min(_first(cells) for _number, cells in grid.lines)
    last = max(margin + 1, (across.key or 0) if across.score < 2 else 0)
    down = header_of(grid.turned(last + 1).lines, known)
    # With a row for each pick, the column of traits is full of known headings too.
    weak = across.score < 2 or (across.key is None and any(map(NUMBER.fullmatch, across.titles)))
    return down.score > across.score and (down.key is not None or weak) and down.score > 1


def records_before(lines: Sequence[Line], header: Header) -> list[Line]:
    """In a turned sheet, the columns to the left of the headings that have a name and a figure."""
    return [
        (number, cells)
        for number, cells in lines
        if number < header.lines[0][0]
        and header.key is not None
        and re.search(r"[^\W\d]", cell_at(cells, header.key))
        and any(map(NUMBER.fullmatch, cells))
    ]


def unmerged(grid: Grid) -> tuple[list[Line], dict[int, set[int]], set[int]]:
    """The lines with a merged cell's text in all that it covers, each line's cells that go on from the line above,
    and the banners: the lines that hold nothing but one cell that is merged across."""
    lines = {number: list(cells) for number, cells in grid.lines} if grid.merges else dict(grid.lines)
    width, continued, banners, covered = max(map(len, lines.values())), dict[int, set[int]](), set[int](), 0
    for top, left, bottom, right in sorted(grid.merges):
        bottom, right = min(bottom, grid.lines[-1][0] - 1), min(right, width - 1)
        check_cells(covered := covered + max(0, bottom - top + 1) * max(1, right - left + 1))
        text = cell_at(first := lines.get(top + 1, []), left)
        if text and right > left and first.count("") == len(first) - 1 and 2 * (right - left + 1) > width - left:
            banners.add(top + 1)
            continue
        for number in range(top + 1, bottom + 2):
            if cells := lines.get(number):
                cells += [""] * (right + 1 - len(cells))
                cells[left : right + 1] = [text] * (right + 1 - left)
                if number > top + 1:
                    continued.setdefault(number, set()).update(range(left, right + 1))
    return list(lines.items()), continued, banners
