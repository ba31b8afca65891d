"""Sheets to fill in, made from a campaign's rules."""

from exchange.spreadsheets.plans import Cells
from rules.engine import Rules


def _standing(rules: Rules) -> list[str]:
    awards = rules.game.awards
    pools = [f"{pool.name} left" for pool in rules.pools.values() if not awards or pool.id != awards.pool]
    return [*((f"Unspent {awards.name}", f"{awards.name} earned") if awards else ()), *pools, "Money"]


def by_character(rules: Rules) -> Cells:
    return [["Character", "Player", *_standing(rules), *(entry.name for entry in rules.on_offer)]]


def by_pick(rules: Rules) -> Cells:
    """With a row for each line that everyone has, which wants only a name above it."""
    picks = ["Trait", "Level", "Subject", "Cost", "Based on", "Options", "Secret"]
    rows: list[list[str | int]] = [["", "", entry.name, entry.start or entry.default or 0] for entry in rules.everyone]
    return [["Character", "Player", *picks, *_standing(rules)], *rows]
