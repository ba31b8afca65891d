"""The words by which a search finds a game's entries and gear, besides their names and text."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from rules.engine.fields import Id, Ids, Label, Model, listed

Words = Annotated[tuple[Label, ...], BeforeValidator(listed), Field(max_length=100)]


class Keywords(Model):
    # By id, the most fitting word first. An id that a campaign's rules lack is passed over.
    entries: dict[Id, Words] = Field(default_factory=dict)
    gear: dict[Id, Words] = Field(default_factory=dict)
    gear_groups: dict[Id, Words] = Field(default_factory=dict)
    write_ins: Ids = ()  # Entries that become whatever a player writes in them, offered when nothing matches.
