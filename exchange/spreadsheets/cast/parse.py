"""A table's rows gathered into characters, as the sheet states them and before any rule is applied."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from exchange.spreadsheets.cast.cells.levels import is_nothing, is_undecided
from exchange.spreadsheets.cast.cells.picks import Placed, picks_of_cell, picks_of_row
from exchange.spreadsheets.cast.cells.vocabulary import Vocabulary
from exchange.spreadsheets.cast.columns import Layout
from exchange.spreadsheets.cast.facts import NPC, readers
from exchange.spreadsheets.cast.headings import GIVEN
from exchange.spreadsheets.exports.formats import LONGEST_CELL
from exchange.spreadsheets.reader.rows import Row
from exchange.spreadsheets.reader.spelling import name_key
from rules.engine import Unreadable


@dataclass
class Parsed:
    name: str
    rows: list[Row] = field(default_factory=list)
    placed: list[Placed] = field(default_factory=list)
    facts: dict[str, Any] = field(default_factory=dict)  # By column: only what the sheet fills in.
    stated_in: dict[str, Row] = field(default_factory=dict)
    faults: list[Unreadable] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    stage: str = ""  # Where the sheet says that it is no approved character.
    parts: list["Parsed"] = field(default_factory=list)  # Its linked characters.
    given: list[Placed] = field(default_factory=list)  # What a linked character came with.

    @property
    def span(self) -> str:
        first, last = self.rows[0].number, self.rows[-1].number
        return f"{first}–{last}" if last > first else str(first)

    def fault(self, column: str, cause: str) -> Unreadable:
        return self.stated_in.get(column, self.rows[0]).fault(column, cause)

    @contextmanager
    def noting_faults(self) -> Iterator[None]:
        """So that one preview names every cell that is wrong."""
        try:
            yield
        except Unreadable as fault:
            self.faults.append(fault)


def parse_cast(layout: Layout, words: Vocabulary, currency: str) -> list[Parsed]:
    read = readers(layout, words, currency)
    found: dict[tuple[str, ...] | int, Parsed] = {}
    last = Parsed("")
    for row in layout.rows:
        parsed = Parsed("")
        with parsed.noting_faults():
            parsed.name = row.name("character")
        # A name that is written once stands for the picks under it, as in a merged cell.
        unnamed = layout.by_pick and not row.cell("character")
        if last.name and (unnamed or _goes_on(layout, last, parsed, row)):
            parsed = last
        elif layout.by_pick and parsed.name:
            parsed = found.setdefault((name_key(parsed.name), row.cell("linked_to")), parsed)
        else:
            found[row.number] = parsed
        (last := parsed).rows.append(row)
        for column, reader in read.items():
            with parsed.noting_faults():
                _state(parsed, row, column, reader(row, column))
        _take_picks(parsed, layout, words, row)
    for parsed in found.values():
        if status := parsed.facts.get("status"):
            parsed.facts["status"], parsed.stage = status
        if name_key(parsed.facts.get("player", "")) == name_key(_("NPC")):
            del parsed.facts["player"]
            parsed.stage = parsed.stage or NPC
        for text in (parsed.facts.get(name, "") for name in ("description", "biography")):
            if text.endswith("…") and len(text.encode("utf-16-le")) > 2 * LONGEST_CELL - 2_000:
                parsed.remarks.append(_("A long text was cut to fit a workbook’s cell. A CSV file holds all of it."))
    return _linked(list(found.values()))


def _goes_on(layout: Layout, last: Parsed, parsed: Parsed, row: Row) -> bool:
    """Whether a row under the same name only adds to the one above, as with a second language."""
    above = last.rows[-1]
    if name_key(parsed.name) != name_key(last.name) or layout.by_pick or {"timestamp", "id"} & layout.columns.keys():
        return False
    lists = {
        name for each in layout.traits if not each.entry or each.entry.subject for name in (each.name, each.levels)
    }
    pairs = {name: (above.cell(name), row.cell(name)) for name in layout.columns}
    clash = any(
        old and new and name_key(old) != name_key(new) for name, (old, new) in pairs.items() if name not in lists
    )
    adds = any(new and new != old for name, (old, new) in pairs.items() if name != "character")
    return row.continues("character") or (adds and not clash)


def _take_picks(parsed: Parsed, layout: Layout, words: Vocabulary, row: Row) -> None:
    earlier = [(each.column, each.pick) for each in parsed.placed]
    for column in layout.traits:
        if not (text := row.cell(column.name)) and not row.cell(column.levels):
            continue
        if is_undecided(text):
            remark = _("“%(text)s” in column %(column)s is read as nothing.")
            parsed.remarks.append(remark % {"text": text, "column": layout.columns[column.name]})
        with parsed.noting_faults():
            cell = [each for each in picks_of_cell(words, row, column) if (each.column, each.pick) not in earlier]
            (parsed.given if column.meaning == GIVEN else parsed.placed).extend(cell)
    with parsed.noting_faults():
        if layout.by_pick and not is_nothing(row.text("trait")):
            parsed.placed += picks_of_row(words, row)
        elif layout.by_pick and not all(is_nothing(row.text(name)) for name in ("level", "subject", "based_on")):
            raise row.fault("trait", _("The trait’s name is missing."))


def _state(parsed: Parsed, row: Row, column: str, value: Any) -> None:
    if value is None or value == "":
        return
    had, first = parsed.facts.setdefault(column, value), parsed.stated_in.setdefault(column, row)
    if name_key(had) != name_key(value) if isinstance(value, str) else had != value:
        cause = _("Row %(row)s says “%(text)s” for the same character.")
        raise row.fault(column, cause % {"row": first.number, "text": first.text(column)[:60]})


def _linked(cast: list[Parsed]) -> list[Parsed]:
    """With each linked character under its owner, whom it names. An ID settles which of two namesakes that is."""
    owners: dict[str, list[Parsed]] = {}
    for each in (each for each in cast if "linked_to" not in each.facts):
        owners.setdefault(name_key(each.name), []).append(each)
    found = []
    for each in cast:
        if "linked_to" in each.facts:
            named = owners.get(name_key(each.facts["linked_to"]), [])
            named = [one for one in named if len(named) == 1 or one.facts.get("id") == each.facts.get("id")]
            if named:
                named[0].parts.append(each)
                named[0].faults += each.faults
                continue
            each.faults.append(each.fault("linked_to", _("The sheet has no character of that name.")))
        found.append(each)
    return found
