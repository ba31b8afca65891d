"""A character beside the rest of the cast, for GMs only. The others' ratings are stored, so nobody is evaluated."""

from collections import defaultdict
from statistics import median
from typing import NamedTuple

from characters.ledger.checkpoints import best_ratings
from characters.models import Character, Standing
from rules.engine import Sheet

MOST_RATINGS = 6


class Rating(NamedTuple):
    name: str
    own: float
    best: float | None  # None if nobody else has the entry.
    median: float | None
    holders: int

    @property
    def leads(self) -> bool:
        return self.best is not None and self.own > self.best


class Figures(NamedTuple):
    cast: int
    ratings: list[Rating]
    gaps: list[str]  # The names of its entries that nobody else has.


def figures_of(character: Character, sheet: Sheet) -> Figures:
    """The cast is the other approved characters in play. In an advance, what it raises comes first."""
    cast = Character.objects.filter(campaign=character.campaign_id, archived_at=None, standing=Standing.ACTIVE)
    others = list(cast.filter(position__gt=0).exclude(id=character.id).values_list("ratings", flat=True))
    rules, held = sheet.rules, defaultdict[str, list[float | None]](list)
    own = {id: best for id, best in best_ratings(sheet).items() if not rules.kinds[rules.entries[id].kind].earns}
    for ratings in others:
        for trait in own.keys() & ratings.keys():
            held[trait].append(ratings[trait])
    changed = set() if sheet.creation else {pick.trait for pick in sheet.step.picks}
    rated = {trait: best for trait, best in own.items() if best is not None}
    rows = []
    for trait in sorted(rated, key=lambda trait: (trait not in changed, -rated[trait]))[:MOST_RATINGS]:
        values = [value for value in held[trait] if value is not None]
        best, middle = (max(values), median(values)) if values else (None, None)
        rows.append(Rating(rules.entries[trait].name, rated[trait], best, middle, len(values)))
    # Lacking a handicap is no gap, nor is lacking what is hidden or what no pool pays for.
    wanted = (entry for entry in rules.on_offer if entry.id in own and entry.pool and not entry.hidden)
    gaps = [entry.name for entry in wanted if not held[entry.id]]
    return Figures(len(others), rows, gaps)
