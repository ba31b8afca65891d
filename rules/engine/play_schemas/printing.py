"""What a game prints beside its sheets: what a fight needs, signs to wear, a cheat sheet and a turn tracker."""

from collections.abc import Iterable
from typing import Self

from pydantic import Field, model_validator

from rules.engine.fields import PLACEHOLDER, FormulaText, Id, Ids, Label, Model, Text
from rules.engine.play_schemas.tables import Rolls
from rules.engine.ruleset.entries import Selector
from rules.engine.sheet.lines import PublicLine

MOST_BOXES = 100


class Track(Model):
    """A row of boxes to tick, on the sheet and the pocket sheet."""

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


class Attack(Model):
    """Weapons or blows that are rolled alike."""

    gear: Ids = ()  # Items, or for weapons whole groups.
    name: Label = ""  # Of a blow that the gear does not list.
    rolls: Rolls = ()  # Values and entries. Each that the character has is shown.
    untrained: FormulaText | None = None  # The rating of someone who has none of those.
    note: Text = ""  # In place of the item's summary.


class Fight(Model):
    """What a sheet's first page holds, besides its tiles and the tracks."""

    note: Text = ""  # Beside the tracks.
    groups: Ids = ()  # Of values,
    values: Ids = ()  # and single ones.
    abilities: tuple[Selector, ...] = ()
    facts: tuple[Label, ...] = ()  # The names of entries' facts, shown for any line that has one.
    weapons: tuple[Attack, ...] = ()  # The first that lists an item is the one for it.
    unarmed: tuple[Attack, ...] = ()  # Everyone has these.
    armour: Ids = ()  # Items or groups.
    # By item, another whose damage it has while that one's module is on.
    instead: dict[Id, Id] = Field(default_factory=dict)


class Printing(Model):
    fight: Fight | None = None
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
