"""Badge codes: whether a character holds an entry, in a form that only the holder of the key can read."""

import hmac
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from rules.engine import PublicSheet, Sheet, Unreadable

MOST_CODES = 6
# Of the numbers 00 to 99, so many mean yes. With a single one, whoever shared a secret would see it on the others.
YESES = 20


@dataclass(frozen=True)
class Cipher:
    """Every badge has a letter and two digits for each entry. The same secret gives the same codes again."""

    secret: str
    entries: Mapping[str, str]  # Names by id.

    def __post_init__(self) -> None:
        if len(self.entries) > MOST_CODES:
            raise Unreadable(f"a badge has room for {MOST_CODES} codes")

    def _draw(self, *words: object) -> int:
        return int.from_bytes(hmac.digest(self.secret.encode(), repr(words).encode(), "sha256"))

    @cached_property
    def _shuffled(self) -> dict[str, list[int]]:
        return {trait: sorted(range(100), key=lambda n: self._draw(trait, n)) for trait in self.entries}

    def code(self, wearer: str, sheet: Sheet | PublicSheet | None) -> list[str]:
        held = {line.entry.id for line in sheet.lines if line.level} if sheet else set()
        found = []
        for letter, (trait, numbers) in zip(ascii_uppercase, self._shuffled.items(), strict=False):
            choices = numbers[:YESES] if trait in held else numbers[YESES:]
            found.append(f"{letter}{choices[self._draw(trait, wearer) % len(choices)]:02}")
        return found

    def key(self) -> list[tuple[str, str]]:
        """Each entry's name, and the codes of those who hold it."""
        return [
            (self.entries[trait], " ".join(f"{letter}{number:02}" for number in sorted(numbers[:YESES])))
            for letter, (trait, numbers) in zip(ascii_uppercase, self._shuffled.items(), strict=False)
        ]
