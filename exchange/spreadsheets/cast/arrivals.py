"""A table's rows gathered into characters, as the sheet states them and before any rule is applied."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from characters.models import Standing
from exchange.spreadsheets.cast.picks import Placed, pick_of_row, picks_of_cell
from exchange.spreadsheets.cast.vocabulary import LEFT, OF_A_PICK, TRAIT, Vocabulary
from exchange.spreadsheets.reading import Table
from exchange.spreadsheets.rows import Row
from exchange.spreadsheets.spelling import name_key
from rules.engine import Unreadable


@dataclass
class Arrival:
    name: str
    rows: list[Row] = field(default_factory=list)
    placed: list[Placed] = field(default_factory=list)
    facts: dict[str, Any] = field(default_factory=dict)  # By column: only what the sheet fills in.
    stated_in: dict[str, Row] = field(default_factory=dict)
    faults: list[Unreadable] = field(default_factory=list)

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


def arrivals_in(table: Table, words: Vocabulary, currency: str) -> list[Arrival]:
    table.require("character", "Character")
    by_pick, readers = "trait" in table.columns, _readers(table, currency)
    traits = [name for name in table.columns if name.startswith(TRAIT)]
    if not by_pick and not traits:
        raise Unreadable(_("No heading is the name of a trait in these rules, and there is no column headed “Trait”."))
    found: dict[str | int, Arrival] = {}
    name = ""
    for row in table.rows:
        alone = Arrival("")
        with alone.noting_faults():
            # A name that is written once stands for the picks under it, as in a merged cell.
            name = row.name("character") or (name if by_pick else "")
            alone.name = name
        arrival = found.setdefault(name_key(name) if by_pick and alone.name else row.number, alone)
        arrival.rows.append(row)
        for column, read in readers.items():
            with arrival.noting_faults():
                _state(arrival, row, column, read(row, column))
        for column in traits:
            with arrival.noting_faults():
                cell = picks_of_cell(words, row, column)
                repeated = [each.pick for each in arrival.placed if each.column == column] if by_pick else []
                arrival.placed += [each for each in cell if each.pick not in repeated]
        with arrival.noting_faults():
            if not row.blank("trait"):
                arrival.placed.append(pick_of_row(words, row))
            elif by_pick and not all(map(row.blank, OF_A_PICK)):
                raise row.fault("trait", _("The trait’s name is missing."))
    return list(found.values())


def _readers(table: Table, currency: str) -> dict[str, Callable[[Row, str], Any]]:
    standings = {str(each.label): each.value for each in Standing} | {each.value: each.value for each in Standing}
    standings |= dict.fromkeys(("Approved", "Alive"), Standing.ACTIVE.value)
    readers: dict[str, Callable[[Row, str], Any]] = {
        "player": Row.name,
        "description": Row.text,
        "biography": Row.text,
        "unspent": Row.whole,
        "earned": Row.whole,
        "money": lambda row, column: row.decimal(column, currency),
        "status": lambda row, column: row.choice(column, standings),
        **{name: Row.whole for name in table.columns if name.startswith(LEFT)},
    }
    return {name: read for name, read in readers.items() if name in table.columns}


def _state(arrival: Arrival, row: Row, column: str, value: Any) -> None:
    if value is None or value == "":
        return
    had, first = arrival.facts.setdefault(column, value), arrival.stated_in.setdefault(column, row)
    if name_key(had) != name_key(value) if isinstance(value, str) else had != value:
        cause = _("Row %(row)s says “%(text)s” for the same character.")
        raise row.fault(column, cause % {"row": first.number, "text": first.text(column)[:60]})
