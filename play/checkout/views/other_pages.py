"""The rows of a long grid that are not on the page. They are saved, and are confirmed and ticked with it."""

import hashlib
import json
from collections.abc import Collection, Mapping, Sequence

from characters.roster.listing import matching, name_and_player
from play.checkout import saved_grid
from play.checkout.confirmation import ticked_in
from play.checkout.grid import Grid, Row
from play.checkout.saved_grid import Posted, Typed
from web.numbers import whole_in


def rows_named(grid: Grid, query: str) -> Sequence[Row]:
    return matching(grid.rows, query, lambda row: name_and_player(row.character))


def ticked_beside(grid: Grid, shown: Collection[str]) -> dict[str, Typed]:
    typed = {row.id: row.typed for row in grid.rows if row.id not in shown}
    return {id: typed[id] for id in ticked_in(typed)}


def mark_of(typed: Mapping[str, Typed]) -> str:
    """What the page carries, to know whether they are still what its total counted."""
    return hashlib.sha256(json.dumps(typed, sort_keys=True).encode()).hexdigest()[:16]


def figures_of(typed: Mapping[str, Typed]) -> str:
    """For the page's total: each row's tick, periods, XP, bonus and banked points."""
    cells = ("periods", "xp", "bonus", "banked")
    rows = [[int("here" in row), *(whole_in(row.get(cell, "")) for cell in cells)] for row in typed.values()]
    return json.dumps(rows, separators=(",", ":"))


def tick_all(grid: Grid, query: str, played: bool) -> None:
    """It passes over those who are out of play, as a GM must say whether this was their last game."""
    changed = {}
    for row in rows_named(grid, query):
        typed = {cell: text for cell, text in row.typed.items() if cell != "here"}
        if not played:
            changed[row.id] = Posted(typed, row.seen)
        elif row.character.in_play and not row.obstacle:
            changed[row.id] = Posted(typed | {"here": "on"}, row.seen)
    saved_grid.save(grid.episode, changed)
