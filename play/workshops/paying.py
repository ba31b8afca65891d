"""What a design's XP is paid from: experience, or points left over from creation."""

from rules.engine import Sheet


def xp_pool(sheet: Sheet) -> str:
    """A pool that draws on experience, so that its own points go first. An NPC has none, and pays nothing."""
    if sheet.exempt or not (awards := sheet.rules.game.awards):
        return ""
    return next((id for id, pool in sheet.rules.pools.items() if awards.pool in pool.draws_on), awards.pool)


def xp_in_hand(sheet: Sheet) -> int:
    return next((max(0, pool.spendable) for pool in sheet.pools if pool.id == xp_pool(sheet)), 0)
