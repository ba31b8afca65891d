"""What creation puts into and takes out of the pools, apart from the lines themselves."""

import math
from collections.abc import Iterable, Iterator, Mapping

from rules.engine.character.picks import Lot, Transfer
from rules.engine.character.problems import Problem
from rules.engine.character.ratings import Build
from rules.engine.points.ledger import Charge
from rules.engine.points.prices import Price
from rules.engine.ruleset.schema import Quota


def starting_points(build: Build) -> Iterator[Charge]:
    rules, run = build.rules, build.scope.run
    for pool in rules.pools.values():
        if points := math.floor(run(pool.start)):
            yield Charge(label="Starting points", pool=pool.id, points=-points)
    for income in rules.game.incomes:
        if points := math.floor(run(income.add)):
            yield Charge(label=income.name, pool=income.pool, points=-points)


def payment(lot: Lot) -> Charge:
    return Charge(label=lot.label, pool=lot.pool if lot.points else "", points=lot.points)


def quota_progress(build: Build, quota: Quota, prices: Mapping[str, Price]) -> tuple[int, int]:
    """The points' worth that is held, and the worth that is asked for."""
    members = build.rules.select(quota.of) & build.held.keys()
    worth = sum(abs(prices[pick.id].points) for trait in members for pick in build.held[trait])
    return worth, math.ceil(build.scope.run(quota.points))


def shortfalls(build: Build, prices: Mapping[str, Price]) -> Iterator[Charge]:
    for quota in build.rules.game.quotas:
        worth, wanted = quota_progress(build, quota, prices)
        if worth < wanted:
            yield Charge(
                label=f"Short of the {quota.name}", pool=quota.pool, points=wanted - worth, why=f"{wanted} − {worth}"
            )


def rate_into(build: Build, pool: str) -> tuple[int, int]:
    """How many points one step of a move to this pool takes, and how many it brings."""
    terms = build.rules.game.transfers
    if not terms or pool in terms.even_into:
        return 1, 1
    give, get = (max(1, int(build.scope.run(text))) for text in (terms.give, terms.get))
    return give, get


def transferred(build: Build, transfers: Iterable[Transfer]) -> tuple[list[Charge], list[Problem]]:
    rules, terms = build.rules, build.rules.game.transfers
    charges, problems = [], []
    for transfer in transfers:
        source, target = (
            rules.pools[id].name if id in rules.pools else id for id in (transfer.source, transfer.target)
        )
        give, get = rate_into(build, transfer.target)
        if not terms:
            cause = "these rules do not allow points to be moved"
        elif source == target or not {transfer.source, transfer.target} <= set(terms.pools):
            cause = "points cannot move between these pools"
        elif transfer.points <= 0 or transfer.points % give:
            cause = f"points move in whole steps of {give}, each of which buys {get}"
        else:
            charges.append(Charge(label=f"Moved to {target}", pool=transfer.source, points=transfer.points))
            arrives, why = transfer.points // give * get, f"{give} buy {get}"
            charges.append(Charge(label=f"Moved from {source}", pool=transfer.target, points=-arrives, why=why))
            continue
        message = f"Cannot move {transfer.points} from {source} to {target}: {cause}."
        problems.append(Problem("transfer", message, rule=f"{transfer.source}/{transfer.target}/{transfer.points}"))
    return charges, problems
