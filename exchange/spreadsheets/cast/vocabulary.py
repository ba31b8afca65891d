"""What the headings and names in a sheet of characters mean under one ruleset."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from exchange.spreadsheets.spelling import headings, key, suggestion
from rules.engine import Rules, Unreadable
from rules.engine.budget import derived
from rules.engine.entries import Entry

TRAIT, LEFT = "trait:", "left:"  # How the name of an entry's column, and of a pool's, begins.
OF_A_PICK = {
    "trait": ("Entry", "Pick", "Ability", "Skill"),
    "level": ("Levels", "Lvl", "Rank"),
    "subject": ("Specialty", "Speciality"),
    "cost": ("Price", "Difficulty"),
    "based_on": ("Base",),
    "options": ("Option",),
    "text": ("What it does",),
    "alias": ("Own name",),
    "secret": (),
}
OF_A_CHARACTER = {
    "character": ("Name", "Character name", "PC"),
    "player": ("Player name", "Player’s name", "Played by"),
    "money": ("Cash", "Purse", "Funds"),
    "description": (),
    "biography": ("Bio", "Backstory"),
    "status": ("Standing",),
}
UNSPENT = ("{}", "Unspent {}", "{} unspent", "{} left", "{} remaining", "Remaining {}", "{} available", "Banked {}")
EARNED = ("{} earned", "Earned {}", "Total {}", "{} total", "{} awarded")
POOL = ("{} left", "{} points left", "{} pool", "Unspent {}", "Unspent {} points", "{} remaining")


class Vocabulary:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        words = ["XP", "Experience", *([rules.game.awards.name] if rules.game.awards else [])]
        self._field = headings(
            **OF_A_PICK,
            **OF_A_CHARACTER,
            **{LEFT + pool.id: [form.format(pool.name) for form in POOL] for pool in rules.pools.values()},
            unspent=[form.format(word) for form in UNSPENT for word in words],
            earned=[form.format(word) for form in EARNED for word in words],
        )
        # Where two share a spelling, one that is on offer comes before one that is not, and an id before a name.
        self._entries: dict[str, Entry] = {}
        for group in (list(rules.entries.values()), rules.on_offer):
            self._entries |= {key(entry.name): entry for entry in group} | {key(entry.id): entry for entry in group}
        self._entries.pop("", None)

    def heading(self, title: str) -> str | None:
        if name := self._field(title):
            return name
        if found := self.find(title):
            return f"{TRAIT}{found[0].id}:{' '.join(found[1].casefold().split())}"
        return self._field(re.sub(r"\(.*\)$", "", title))  # "Money ($)"

    def find(self, text: str) -> tuple[Entry, str] | None:
        """The entry, and whatever follows its name in "Language: Urdu" or "Language (Urdu)"."""
        for name, rest in _readings(text):
            if entry := self._entries.get(key(name)):
                return entry, rest.strip()
        return None

    def entry(self, text: str) -> tuple[Entry, str]:
        if found := self.find(text):
            return found
        cause = _("These rules have nothing called “%(text)s”.") % {"text": text}
        raise Unreadable(cause + self.nearest(text))

    def nearest(self, text: str, cutoff: float = 0.6, rationed: bool = True) -> str:
        return suggestion(re.split("[:(]", text)[0], (entry.name for entry in self.rules.on_offer), cutoff, rationed)


def _readings(text: str) -> Iterator[tuple[str, str]]:
    yield text, ""
    for mark in reversed(list(re.finditer(r":|\(| [-–—] ", text))[:4]):
        rest = text[mark.end() :]
        yield text[: mark.start()], rest.removesuffix(")") if mark[0] == "(" else rest


@derived(times=3)
def vocabulary_of(rules: Rules) -> Vocabulary:
    return Vocabulary(rules)
