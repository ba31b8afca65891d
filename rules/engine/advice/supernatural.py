"""The sorts of power that a character has nothing to do with, and the points that buy nothing else."""

from collections.abc import Iterable

from rules.engine.play_schemas.guide.advice import Pairings
from rules.engine.sheet.sheet import Sheet


def foreign_powers(sheet: Sheet, pairings: Pairings, wanted: Iterable[str] = ()) -> frozenset[str]:
    """The entries of each sort of which the character neither holds nor wants any."""
    rules = sheet.rules
    own = {*wanted, *(pick.trait for pick in sheet.build.picks if pick.level > (rules.entries[pick.trait].start or 0))}
    sorts = (rules.select(sort) for sort in pairings.supernatural)
    return frozenset(id for members in sorts if own.isdisjoint(members) for id in members)


def pools_only_for(sheet: Sheet, entries: frozenset[str]) -> set[str]:
    """The ids of those that pay for some of these entries, and for no other."""
    rules = sheet.rules
    others = {entry.pool for entry in rules.on_offer if entry.id not in entries}
    others |= {id for pool in rules.pools.values() if pool.id in others for id in pool.draws_on}
    return {entry.pool for entry in rules.on_offer if entry.pool and entry.pool not in others}
