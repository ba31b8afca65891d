"""Other names that a game's players give its entries, by which a spreadsheet import knows them."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from rules.engine.fields import Id, Label, Model, listed


class Aliases(Model):
    # By an entry's id. One that a campaign's rules lack is passed over.
    entries: dict[Id, Annotated[tuple[Label, ...], BeforeValidator(listed)]] = Field(default_factory=dict)
