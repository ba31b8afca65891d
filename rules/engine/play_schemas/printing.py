"""What a game prints beside its sheets: damage tracks, signs to wear, a cheat sheet and an initiative tracker."""

from collections.abc import Iterable
from typing import Self

from pydantic import Field, model_validator

from rules.engine.fields import PLACEHOLDER, Id, Ids, Label, Model, Text
from rules.engine.sheet.lines import PublicLine

MOST_BOXES = 100


class Track(Model):
    """A row of boxes to tick, on the pocket sheet."""

    name: Label
    module: Id | None = None  # Printed only while this module is on.
    colour: str = Field("#444444", pattern="^#[0-9a-f]{6}$")
    boxes: int = Field(10, ge=1, le=MOST_BOXES)
    boxes_from: Id | None = None  # A value of the sheet, which takes the place of `boxes`.
    marks: Ids = ()  # Values of the sheet. The box of each one's number is drawn heavier.
    marks_at: tuple[int, ...] = ()
    note: Text = ""


class Table(Model):
    title: Label
    module: Id | None = None  # Printed only while this module is on.
    heads: tuple[Label, ...] = ()
    rows: tuple[tuple[Text, ...], ...] = Field(min_length=1)
    note: Text = ""

    @model_validator(mode="after")
    def _is_square(self) -> Self:
        widths = {len(row) for row in (*self.rows, self.heads or self.rows[0])}
        if len(widths) > 1 or 0 in widths:
            raise ValueError("every row needs as many cells as the heads and the other rows")
        return self


class Tracker(Model):
    columns: tuple[Label, ...] = Field(min_length=1, max_length=8)  # Filled in once for each combatant.
    turns: int = Field(10, ge=1, le=16)
    note: Text = ""


class Printing(Model):
    tracks: tuple[Track, ...] = ()
    badge_space: Label = ""  # The label of an empty strip on each badge.
    signs: dict[Id, Label] = Field(default_factory=dict)  # By entry: what its holder must wear.
    cheat_sheet: tuple[Table, ...] = ()
    initiative: Tracker | None = None

    def signs_for(self, lines: Iterable[PublicLine]) -> list[str]:
        signs = (_filled(self.signs[line.entry.id], line) for line in lines if line.entry.id in self.signs)
        return list(dict.fromkeys(signs))


def _filled(sign: str, line: PublicLine) -> str:
    """Braces hold `level`, `subject` or the name of one of the line's facts."""
    known = {**dict(line.facts), "level": str(line.level), "subject": line.subject}
    return PLACEHOLDER.sub(lambda match: known.get(match[1], match[0]), sign)
