"""Blank spreadsheet templates, made from a campaign's rules."""

from exchange.spreadsheets.cast.headings import Headings
from exchange.spreadsheets.uploads.plans import Cells
from rules.engine import Rules


def _standing(rules: Rules) -> list[str]:
    awards = rules.game.awards
    pools = [f"{pool.name} left" for pool in rules.pools.values() if not awards or pool.id != awards.pool]
    return [*((f"Unspent {awards.name}", f"{awards.name} earned") if awards else ()), *pools, "Money"]


def by_character(known: Headings) -> Cells:
    return [["Character", "Player", *_standing(known.rules), *map(known.of_entry, known.rules.on_offer)]]


def by_pick(known: Headings) -> Cells:
    """With a row for each line that everyone has, which wants only a name above it."""
    picks = ["Trait", "Level", "Subject", "Cost", "Based on", "Options", "Secret"]
    rows: list[list[str | int]] = [
        ["", "", known.words.written(entry), entry.start or entry.default or 0] for entry in known.rules.everyone
    ]
    return [["Character", "Player", *picks, *_standing(known.rules)], *rows]
