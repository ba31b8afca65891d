"""A row's cells as text, numbers and choices, with faults that name the row and the column."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TypeVar

from django.utils.translation import gettext as _

from exchange.spreadsheets.reader import grids
from exchange.spreadsheets.reader.grids import row_place
from exchange.spreadsheets.reader.spelling import key, suggestion
from rules.engine import Unreadable
from rules.engine.fields import MAX_NAME, MAX_NUMBER, MAX_TEXT

T = TypeVar("T")
YES = {"yes", "y", "true", "x", "1", "✓", "✔", "✔️", "☑", "☑️", "☒", "✅", "wahr", "vrai", "ja", "oui"}
NO = {"no", "n", "false", "0", "☐", "✗", "✘", "❌", "falsch", "faux", "nein", "non"}
NOTHING = {
    *("", "-", "--", "---", "–", "—", "n/a", "n / a", "na", "n.a.", "n.a", "not applicable"),
    *("none", "none.", "(none)", "nil", "null", "nothing", "(blank)"),
}
# What a spreadsheet makes of "3/4", "1-2" or "2:1", as a workbook gives it and as Excel writes it in a CSV file.
DATED = re.compile(r"\d{4}-\d\d-\d\d( [\d:]{8})?|\d\d:\d\d:\d\d|\d\d?-(Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)")
# What a broken formula leaves in its cell. A CSV file has it in the language of whoever saved it.
BROKEN = re.compile(r"#(N/[AD]|NV|GETTING_DATA|#{2,}|[¡¿]?[A-Z][A-Z_/0]{2,12}[!?])|Err:\d{3}")


@dataclass(frozen=True)
class Column:
    index: int
    title: str
    name: str | None
    sample: str = ""  # Its first few different values.
    turned: bool = False  # The GM sees it as a row.
    twins: Sequence["Column"] = ()  # Others that mean the same.

    @property
    def letter(self) -> str:
        return str(self.index + 1) if self.turned else grids.letter_of(self.index)

    @property
    def place(self) -> str:
        """To start a sentence with."""
        return (_("Row %(place)s") if self.turned else _("Column %(place)s")) % {"place": self}

    def __str__(self) -> str:
        return f"{self.letter} ({self.title[:60]})" if self.title else self.letter


def place_of(number: int, column: Column | None, turned: bool) -> str:
    """A row or a cell of the table, as the GM sees it in the spreadsheet."""
    if turned:
        words = {"column": grids.letter_of(number - 1), "row": column}
        return (_("Column %(column)s, row %(row)s") if column else _("Column %(column)s")) % words
    return _("Row %(row)s, column %(column)s") % {"row": number, "column": column} if column else row_place(number)


@dataclass(frozen=True)
class Row:
    """Each reader takes a column's name, and raises `Unreadable` with the row, the column and the cause."""

    number: int
    cells: Sequence[str]
    columns: Mapping[str, Column] = field(repr=False)
    turned: bool = False
    continued: Collection[int] = ()  # The indexes of the cells that are merged with the one above.

    def _column(self, name: str) -> Column | None:
        if (column := self.columns.get(name)) and column.twins:
            return next((each for each in (column, *column.twins) if grids.cell_at(self.cells, each.index)), column)
        return column

    def fault(self, name: str, cause: str) -> Unreadable:
        return Unreadable(cause, place_of(self.number, self._column(name), self.turned))

    def cell(self, name: str) -> str:
        """As it stands, unchecked. Empty if the file has no such column."""
        return grids.cell_at(self.cells, self.columns[name].index) if name in self.columns else ""

    def continues(self, name: str) -> bool:
        """Whether the cell is merged with the one above, whose text it repeats."""
        return name in self.columns and self.columns[name].index in self.continued

    def text(self, name: str, limit: int = MAX_TEXT, dates: bool = False) -> str:
        """Empty if the file has no such column. Without `dates`, a date is taken for the spreadsheet's doing."""
        column = self._column(name)
        if not (text := grids.cell_at(self.cells, column.index) if column else ""):
            return ""
        if not dates and DATED.fullmatch(text):
            cause = _(
                "The spreadsheet turned this into a date or a time: %(text)s. Format the cell as text and retype it."
            )
            raise self.fault(name, cause % {"text": text})
        if text == grids.UNCALCULATED:
            raise self.fault(name, _("Its formula has no saved result. Open the file in a spreadsheet and save it."))
        if BROKEN.fullmatch(text):
            cause = _("“%(text)s” is a formula’s error. Correct the cell, or clear it.")
            raise self.fault(name, cause % {"text": text})
        if len(text) > limit:
            raise self.fault(name, _("This is over the limit of %(limit)s characters.") % {"limit": f"{limit:,}"})
        return text

    def name(self, name: str) -> str:
        return " ".join(self.text(name, MAX_NAME).split())

    def blank(self, name: str) -> bool:
        return self.text(name, dates=True).casefold() in NOTHING

    def decimal(self, name: str, sign: str = "") -> Decimal | None:
        """With a point or a comma. `sign` is a currency's, and may stand on either side."""
        if self.blank(name):
            return None
        try:
            return number_in(self.name(name), sign)
        except Unreadable as error:
            raise (error if error.places else self.fault(name, error.cause)) from None

    def whole(self, name: str) -> int | None:
        number = self.decimal(name)
        if number is not None and number != int(number):
            raise self.fault(name, _("“%(text)s” is not a whole number.") % {"text": self.text(name)})
        return None if number is None else int(number)

    def switch(self, name: str) -> bool | None:
        if self.blank(name):
            return None
        text = re.sub(r"[.,]0+$", "", self.name(name).casefold())
        if text not in YES | NO:
            raise self.fault(name, _("Write yes or no, not “%(text)s”.") % {"text": self.text(name)})
        return text in YES

    def choice(self, name: str, choices: Mapping[str, T]) -> T | None:
        """`choices` are by name, and match in any spelling."""
        if self.blank(name):
            return None
        text = self.name(name)
        wanted = key(text)
        for label, value in choices.items():
            if key(label) == wanted:
                return value
        raise self.fault(name, _("“%(text)s” is not recognised.") % {"text": text} + suggestion(text, choices))


def number_in(text: str, sign: str = "") -> Decimal:
    """Raises `Unreadable` unless there is one way to read it."""
    words = {"text": text}
    bare = re.sub(re.escape(sign), "", text, flags=re.IGNORECASE) if sign else text
    bare = re.sub(r"(?<=\d) ?(xp|cp|exp|pts?\.?|points?)$", "", bare, flags=re.IGNORECASE)
    bare = "".join(char for char in unicodedata.normalize("NFKC", bare) if unicodedata.category(char) != "Sc")
    bare = re.sub(r"^\((.*)\)$", r"-\1", re.sub("[−–]", "-", bare.strip().removeprefix("'")))
    if re.fullmatch(r"[+-]?\d+([.,]\d+)?[eE][+-]?\d{1,2}", bare):
        bare = f"{Decimal(bare.replace(',', '.')):.20f}"
    found = re.fullmatch(r"([+-]?) ?(\d+|[1-9]\d{0,2}([., '’])\d{3}(?:\3\d{3})*|(?=[.,]\d))(?:(?!\3)[.,](\d*))?", bare)
    if not found:
        raise Unreadable(_("“%(text)s” is not a number.") % words)
    if re.fullmatch(r"[+-]? ?[1-9]\d{0,2}[.,]\d{3}", bare):
        words |= {"large": re.sub("[.,]", "", bare), "small": f"{Decimal(re.sub(' ', '', bare).replace(',', '.')):f}"}
        words["small"] = words["small"].rstrip("0").rstrip(".")
        raise Unreadable(_("“%(text)s” could be %(large)s or %(small)s. Write it with no thousands separator.") % words)
    digits = re.sub(r"\D", "", found[2])
    number = Decimal(f"{found[1]}0{digits}.{found[4] or 0}")
    if abs(number) > MAX_NUMBER:
        raise Unreadable(_("“%(text)s” is beyond the limit of 1,000,000.") % words)
    return number
