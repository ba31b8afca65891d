from typing import Annotated

from pydantic import Field

from rules.engine.fields import Id, Model, Text, Whole
from rules.engine.sheet import Sheet


class Blackmail(Model):
    """Before each episode, whoever holds `holder` learns other characters' lines of `secret`, at random."""

    holder: Id
    secret: Id
    draws_per_level: Annotated[Whole, Field(ge=1, le=10)] = 1
    caution: Text = ""  # Shown beside what was learnt.

    def draws(self, sheet: Sheet) -> int:
        """A linked character's own levels count, but not those that merely mirror its owner's."""
        parts = [part for part in sheet.parts.values() if part.kind and self.holder not in part.kind.mirrors]
        held = [each for each in (sheet, *parts) if self.holder in each.rules.entries]
        return self.draws_per_level * sum(each.build.level(self.holder) for each in held)
