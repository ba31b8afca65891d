"""Pools as people read them. Reports, the API and files use `Sheet.pools`, which has every pool under its own name."""

from typing import TYPE_CHECKING

from rules.engine.character.ratings import Build, Term
from rules.engine.formulas import exact
from rules.engine.points.ledger import State
from rules.engine.points.starting_points import starting_points
from rules.engine.ruleset.rules import Rules

if TYPE_CHECKING:
    from rules.engine.sheet.sheet import PoolTotal, Sheet

RECEIVED, SPENT = "Received so far", "Spent so far"


def pool_names(rules: Rules, in_play: bool) -> dict[str, str]:
    """By id. After creation, the pool that awards go to has the game's name for awards."""
    names = {id: pool.name for id, pool in rules.pools.items()}
    if in_play and (awards := rules.game.awards):
        names[awards.pool] = awards.name
    return names


def funded_pools(rules: Rules, in_play: bool) -> set[str]:
    """The ids of those that start with points, and after creation of the one that awards go to."""
    awards = rules.game.awards
    started = {charge.pool for charge in starting_points(Build(rules, ()))}
    return started | {awards.pool} if in_play and awards else started


def names_on(sheet: "Sheet") -> dict[str, str]:
    """What this sheet calls each pool. Awards never go to a linked character's own pools."""
    payer = _payer(sheet)
    return pool_names(sheet.rules, in_play=not payer.creation and not payer.owner)


def shown_pools(sheet: "Sheet") -> list["PoolTotal"]:
    """Without those that have never held or paid a point. After creation, the pool of awards is always there, first."""
    payer, awards = _payer(sheet), sheet.rules.game.awards
    shown: list[PoolTotal] = []
    for pool in sheet.pools:
        if awards and pool.id == awards.pool and payer.before and not payer.owner:
            shown.insert(0, _as_awards(pool, awards.name, payer.before))
        elif pool.received or pool.spent or pool.terms:
            shown.append(pool)
    return shown


def _payer(sheet: "Sheet") -> "Sheet":
    return sheet.owner if sheet.owner and sheet.kind and sheet.kind.points == "owner" else sheet


def _as_awards(pool: "PoolTotal", name: str, before: State) -> "PoolTotal":
    """Points that were never awarded count as spent first, and drop out of the sum once they are."""
    purse = before.purse(pool.id)
    earned = max(0, min(before.earned.get(pool.id, 0), purse.received))
    gone = min(purse.received - earned, purse.spent)
    terms = (
        Term(f"Unspent {pool.name} points, which count as {name}", exact(purse.received - earned - gone)),
        Term(f"{name} earned", earned),
        Term(f"{name} spent", exact(gone - purse.spent)),
        *(term for term in pool.terms if term.label not in (RECEIVED, SPENT)),
    )
    received, spent = exact(pool.received - gone), exact(pool.spent - gone)
    return pool._replace(name=name, received=received, spent=spent, terms=tuple(term for term in terms if term.value))
