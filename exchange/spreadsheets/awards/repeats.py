"""Tells from the ledger which awards in a sheet have been given already, and which only may have been.

An award is known by its character, its points and its note, which holds the date and the session if the sheet did.
"""

import re
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache

from campaigns.models import Campaign
from characters.models import LedgerStep
from exchange.spreadsheets.awards.headings import SESSION
from exchange.spreadsheets.reader import dates
from exchange.spreadsheets.reader.rows import NOTHING
from exchange.spreadsheets.reader.spelling import key

# Not translated: it is how a row with no note is known again, whatever the GM's language.
NO_NOTE = "From a spreadsheet"
NUMBERED = re.compile(rf"\b(?:{SESSION}|[seg])\.? ?#?(\d{{1,6}}(?:[.-]\d+|[a-z])?)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Mark:
    """What a note says, however it is spelt."""

    days: frozenset[date]  # Two, if its date can be read both ways.
    session: str
    words: str

    @property
    def tells_when(self) -> bool:
        return bool(self.session) or any(day.year != dates.NO_YEAR for day in self.days)


def mark_of(note: str) -> Mark:
    days, words = frozenset[date](), []
    for part in note.removeprefix(NO_NOTE).strip().split(": "):
        if (ways := frozenset(dates.readings(part).values())) and days in (ways, frozenset()):
            days = ways
        elif part.casefold() not in NOTHING:
            words.append(part)
    session = NUMBERED.search(text := " ".join(words))
    return Mark(days, session[1].casefold() if session else "", key(NUMBERED.sub("", text, count=1)))


@dataclass(frozen=True)
class Award:
    character: str
    points: int
    note: str


@dataclass(eq=False)
class Given:
    """An award in the ledger."""

    points: int
    note: str
    mark: Mark
    day: date
    matched: bool = False


@dataclass(frozen=True)
class Match:
    given: Given
    sure: bool


class Ledger:
    def __init__(self, campaign: Campaign) -> None:
        steps = LedgerStep.objects.filter(character__campaign=campaign, kind__in=("award", "reverse"))
        rows = list(steps.values_list("character_id", "position", "step", "note", "created"))
        undone = {(id, step.get("reverses")) for id, _position, step, *_rest in rows}
        self.mark = cache(mark_of)
        self.standing = defaultdict[str, list[Given]](list)
        self.reversed = set[tuple[str, int, Mark]]()
        for id, position, step, note, created in rows:
            if (id, position) in undone:
                self.reversed.add(self.identity(Award(id, step.get("awarded", 0), note)))
            elif not step.get("reverses") and not any(charge.get("gift") for charge in step.get("charges", ())):
                day = created.astimezone(campaign.zone).date()
                self.standing[id].append(Given(step.get("awarded", 0), note, self.mark(note), day))

    def identity(self, award: Award) -> tuple[str, int, Mark]:
        return award.character, award.points, self.mark(award.note)

    def matches(self, awards: Sequence[Award]) -> list[Match | None]:
        """For each, the step that it repeats or may repeat. No step answers for two."""
        alike = defaultdict[tuple[str, int, Mark], deque[Given]](deque)
        for id, steps in self.standing.items():
            for given in steps:
                alike[id, given.points, given.mark].append(given)
        same = [queue.popleft() if (queue := alike[self.identity(award)]) else None for award in awards]
        for given in filter(None, same):
            given.matched = True
        # A row that says nothing of when is old if it stands among rows that are, above the first that is new.
        dated = [self.mark(award.note).tells_when for award in awards]
        among_old = any(when and step for when, step in zip(dated, same, strict=True))
        found: list[Match | None] = []
        for award, when, step in zip(awards, dated, same, strict=True):
            found.append(match := Match(step, when or among_old) if step else self._nearest(award))
            among_old = among_old and bool(match or not when)
        return found

    def _nearest(self, award: Award) -> Match | None:
        mark = self.mark(award.note)
        for given in self.standing[award.character]:
            if not given.matched and _may_be(award.points, mark, given):
                given.matched = True
                same = (award.points, mark.session, mark.words) == (given.points, given.mark.session, given.mark.words)
                return Match(given, same and bool(mark.session) and not (mark.days and given.mark.days))
        return None


def _may_be(points: int, new: Mark, given: Given) -> bool:
    old, as_many = given.mark, points == given.points
    if new.session and old.session:
        return new.session == old.session and (as_many or new.words == old.words)
    if new.days and old.days:
        return (as_many or new.words == old.words) and any(_same_day(a, b) for a in new.days for b in old.days)
    # One of them does not say when. But a game is not played after it has been awarded.
    if not as_many or (new.days and min(new.days) > given.day):
        return False
    return given.note == NO_NOTE or (new.words == old.words and new.session == old.session)


def _same_day(one: date, other: date) -> bool:
    return (one.month, one.day) == (other.month, other.day) and (
        one.year == other.year or dates.NO_YEAR in (one.year, other.year)
    )
