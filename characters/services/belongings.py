"""The copy of a character's money, items and lasting effects that its sheet reads, so that it needs no more queries."""

from typing import Any

from characters.models import Character
from rules.engine.carried import Belongings


def note(character: Character, **parts: Any) -> None:
    """Replaces any of `money`, `items` and `effects`. The caller holds the lock, and saves `belongings`."""
    if unknown := parts.keys() - Belongings.model_fields.keys():
        raise TypeError(f"Belongings have no part called {min(unknown)}.")
    merged = Belongings.model_validate({**character.belongings, **parts}).model_dump(mode="json")
    character.belongings = {part: held for part, held in merged.items() if held}
