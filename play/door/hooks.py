from collections.abc import Sequence
from typing import NamedTuple

from characters.models import Character
from web.hooks import Hook


class LastSheet(NamedTuple):
    revision: str
    current: bool


# Returns, by id, the sheet that was last printed for each of these characters that has one.
last_sheets_sought = Hook[[Sequence[Character]], dict[str, LastSheet]]()
