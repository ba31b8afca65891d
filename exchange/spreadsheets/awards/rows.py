"""The awards that a table states: one to a row, a grid of characters and sessions, or an exported ledger."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any, Literal

from django.utils.translation import gettext as _

from campaigns.models import TEXT_LIMIT
from characters.ledger.past_sheets import title_of
from exchange.spreadsheets.awards.headings import EXTRA, GRID, SESSION, occasion_in
from exchange.spreadsheets.awards.repeats import NO_NOTE
from exchange.spreadsheets.reader import dates
from exchange.spreadsheets.reader.headers import RECORD
from exchange.spreadsheets.reader.rows import NO, NOTHING, YES, Column, Row
from exchange.spreadsheets.reader.spelling import key
from exchange.spreadsheets.reader.table import Table
from rules.engine import Unreadable

PRESENT = (YES - {"1"}) | {"present", "attended", "here", "p"}
ABSENT = NO | NOTHING | {"absent", "away", "missed", "a"}


class LeftOut(Exception):
    """Says why there is nothing to award."""

    status: Literal["skip", "wait"] = "skip"


class Unanswered(LeftOut):
    status = "wait"


class Sheet:
    def __init__(self, table: Table, unit: str, options: Mapping[str, Any]) -> None:
        self.table, self.unit, self.options = table, unit, options
        self.questions, self.unused = dict[str, None](), dict[int, str]()
        self.readings, columns = cache(dates.readings), table.columns
        if "name" in columns:
            columns.setdefault("player" if "character" in columns else "character", columns["name"])
        self.across = [] if "character" in columns else self._named(RECORD)  # The characters, if they are headings.
        if not self.across:
            table.require("id" if "id" in columns else "character", "Character")
        self.is_ledger = {"step", "what", "for"} <= set(columns) and "points" not in columns
        self.sources = ["for"] if self.is_ledger else self.across or self._points_columns()
        self.date_column = "date" if "date" in columns and columns["date"].sample else "timestamp"
        self._note_unused()
        texts = [part for name in self._named(GRID) for part in occasion_in(columns[name].title, unit).split(": ")]
        texts += [row.cell(name) for row in table.rows for name in ("date", "timestamp", "episode", "note")]
        self.proved = dates.order_of(texts)
        # In a grid of nothing but ones and noughts, a one may be a tick.
        cells = {row.cell(name).casefold() for row in table.rows for name in self.sources}
        ones_tick = "points" not in self.sources and cells <= PRESENT | ABSENT | {"1"}
        self.ticks = PRESENT | ({"1"} if ones_tick else set())
        undone = [row for row in table.rows if self.is_ledger and re.search(r"\d", row.cell("what"))]
        self.undone = {(*self._whose(row), re.sub(r"\D", "", row.cell("what"))) for row in undone}

    def _named(self, start: str) -> list[str]:
        return [name for name, column in self.table.columns.items() if name.startswith(start) and column.sample]

    def _whose(self, row: Row) -> tuple[str, str]:
        return row.cell("id"), row.cell("character")

    def _points_columns(self) -> list[str]:
        extra, total = self._named(EXTRA), self.table.columns.get("points")
        grid = [name for name in self._named(GRID) if name not in extra]
        if not (grid or total or extra) and "attended" in self.table.columns:
            return ["attended"]
        if not grid:
            if not extra:
                self.table.require("points", self.unit)
            return ["points"] * bool(total) + extra
        if total and total.sample:
            if not all(self._adds_up(row, grid + extra) for row in self.table.rows):
                cause = _(
                    "%(one)s and %(other)s both seem to hold points. Leave out the columns that do not count."
                    " If both do, choose “More points” for %(other)s."
                )
                words = {"one": total, "other": self.table.columns[grid[0]]}
                raise Unreadable(cause % words, self.table.at(total))
            self.unused[total.index] = _("It is the total of the others.")
        return grid + extra

    def _adds_up(self, row: Row, names: list[str]) -> bool:
        with suppress(Unreadable):
            filled = [name for name in names if row.cell(name).casefold() not in ABSENT]
            return sum(row.whole(name) or 0 for name in filled) == (row.whole("points") or 0)
        return False

    def _note_unused(self) -> None:
        used = {"character", "name", "player", "id", "note", *self.sources}
        used |= {"step", "what"} if self.is_ledger else {"episode", self.date_column}
        for column in self.table.every:
            harmless = self.is_ledger or re.fullmatch(r"email(address)?|totals?|sum", key(column.title))
            if column.name not in used and (column.name or harmless):
                self.unused.setdefault(column.index, _("An award does not need it."))

    def cells_of(self, row: Row) -> list[str]:
        """The names of the columns where this row may state an award. There is always one."""
        filled = [name for name in self.sources if row.cell(name).casefold() not in ABSENT]
        return filled or self.sources[:1]

    def statement(self, row: Row, source: str) -> tuple[int, str]:
        """The points and the note."""
        if self.is_ledger:
            return self._step(row)
        if row.continues(source) and (self.across or row.continues("character")):
            raise LeftOut(_("It is merged with the award above, which is given once."))
        cell = row.text(source).casefold()
        if source != "points" and cell in self.ticks:
            points = self.answer("each", _("Answer the question above about what a tick is worth."))
        elif cell in ABSENT or not (points := row.whole(source)):
            raise LeftOut(_("No points to award."))
        if points < 0:
            raise row.fault(source, _("An award cannot be negative. Reverse or adjust it in the ledger."))
        return points, self._note(row, source)

    def answer(self, question: str, otherwise: str) -> Any:
        """Until the GM has given one, whatever depends on it waits, for the reason `otherwise`."""
        self.questions[question] = None
        if not self.options.get(question):
            raise Unanswered(otherwise)
        return self.options[question]

    def _step(self, row: Row) -> tuple[int, str]:
        if key(row.text("what")) not in ("award", key(title_of("award"))):
            raise LeftOut(_("This step is not an award."))
        if (*self._whose(row), str(row.whole("step"))) in self.undone:
            raise LeftOut(_("This award was reversed."))
        if not re.fullmatch(rf"\d+ ({re.escape(self.unit)}|\S+)", row.text("for"), re.IGNORECASE):
            raise LeftOut(_("The campaign gives this experience to new characters automatically."))
        face = replace(row, cells=[cell.partition(" ")[0] for cell in row.cells])
        if not (points := face.whole("for")):
            raise LeftOut(_("No points to award."))
        return points, row.text("note", dates=True) or NO_NOTE

    def _note(self, row: Row, source: str) -> str:
        columns = self.table.columns
        day, occasion, note = (
            "" if row.blank(name) else re.sub(r"^(\d+)[.,]0+$", r"\1", row.text(name, dates=True))
            for name in (self.date_column, "episode", "note")
        )
        heading = occasion_in(columns[source].title, self.unit) if source.startswith(GRID) else ""
        sessions = [*map(_session, heading.split(": ")), _session(occasion, columns.get("episode"))]
        parts = [dates.from_serial(day), *sessions, note]
        if len(text := ": ".join(dict.fromkeys(self._dated(part) for part in parts if part))) > TEXT_LIMIT:
            raise row.fault("note", _("This is over the limit of %(limit)s characters.") % {"limit": f"{TEXT_LIMIT:,}"})
        return text if key(text) else f"{NO_NOTE} {text}".strip()

    def _dated(self, text: str) -> str:
        """A date is written one way, so that it is known when it comes again in another."""
        ways = self.readings(text)
        if not ways or any(day.year == dates.NO_YEAR for day in ways.values()):
            return text
        if len(ways) == 1:
            return next(iter(ways.values())).isoformat()
        words = {"text": text, "one": ways[dates.DMY].isoformat(), "other": ways[dates.MDY].isoformat()}
        doubt = _("“%(text)s” could be %(one)s or %(other)s. Answer the question above.") % words
        return ways[self.proved or self.answer("dates", doubt)].isoformat()


def _session(text: str, column: Column | None = None) -> str:
    """A bare number gets a word before it, from its column's heading if that has one."""
    if not re.fullmatch(r"#?\d{1,4}", text):
        return dates.from_serial(text)
    word = re.search(rf"\b{SESSION}\b", column.title if column else "", re.IGNORECASE)
    return f"{word[0] if word else 'Session'} {text.lstrip('#')}"
