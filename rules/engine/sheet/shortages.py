"""What a character that has overspent can do about it. Only what its rules leave open to it is named."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from rules.engine.character.picks import Pick, bare_pick
from rules.engine.character.problems import Problem
from rules.engine.character.ratings import Scope
from rules.engine.character.wording import joined, points_text
from rules.engine.points.ledger import Charge, shortage_text
from rules.engine.points.price_terms import tariff_of
from rules.engine.points.prices import bill_for
from rules.engine.ruleset.entries import Entry
from rules.engine.sheet.legality import level_range, obstacles
from rules.engine.sheet.pools import names_on

if TYPE_CHECKING:
    from rules.engine.sheet.sheet import Sheet

MAX_NAMED = 2


class WayOut(NamedTuple):
    how: Literal["take", "move", "wait", "lower"]
    text: str  # Reads on from "You can".
    target: str = ""  # The kind to take, the pool to move points to, or the entry to lower.


def with_ways_out(sheet: "Sheet", problem: Problem) -> Problem:
    if problem.code != "overspent" or problem.rule not in sheet.rules.pools:
        return problem
    ways = [way.text for way in ways_out(sheet, problem.rule)] or ["lower something that it pays for"]
    advice = f"You can {joined(ways, 'or')}."
    pool = sheet.rules.pools[problem.rule]
    funded = tuple(id for id in pool.draws_on if sheet.state.purse(id).received)  # An unused pool is never shown.
    cause = shortage_text(pool.but(draws_on=funded), int(problem.gap), names_on(sheet))
    return replace(problem, message=f"{cause} {advice}", advice=advice)


def ways_out(sheet: "Sheet", pool: str) -> list[WayOut]:
    payers = (pool, *sheet.rules.pools[pool].draws_on)
    if sheet.creation:
        return [*_quotas(sheet, payers), *_earners(sheet, payers), *_moves(sheet, pool), *_dearest(sheet, payers)]
    return [*_awards(sheet, payers), *_dearest(sheet, payers), *_earners(sheet, payers)]


def _awards(sheet: "Sheet", payers: tuple[str, ...]) -> Iterator[WayOut]:
    awards = None if sheet.whole.claimed else sheet.rules.game.awards  # A copy gets none until it is approved.
    if awards and awards.pool in payers and any(awards.rates) and (not sheet.owner or sheet.borrows):
        yield WayOut("wait", f"wait for more {awards.name}")


def _quotas(sheet: "Sheet", payers: tuple[str, ...]) -> Iterator[WayOut]:
    rules, missing = sheet.rules, {name: wanted - held for name, held, wanted in sheet.quotas}
    for quota in rules.game.quotas:
        if quota.pool in payers and missing.get(quota.name, 0) > 0:
            kind = next((entry.kind for entry in rules.on_offer if entry.id in rules.select(quota.of)), "")
            yield WayOut("take", f"fill the {quota.name} ({points_text(missing[quota.name])} to go)", kind)


def _moves(sheet: "Sheet", pool: str) -> Iterator[WayOut]:
    rules, terms = sheet.rules, sheet.rules.game.transfers
    if not terms or sheet.owner or pool not in terms.pools:
        return
    if any(transfer.source == pool for transfer in sheet.draft.transfers):
        yield WayOut("move", f"undo the move of points out of {rules.pools[pool].name}", pool)
        return
    least = 1 if pool in terms.even_into else max(1, int(sheet.build.scope.run(terms.give)))
    if spare := [rules.pools[id].name for id in terms.pools if sheet.left[id] >= least]:
        yield WayOut("move", f"move points from {joined(spare, 'or')}", pool)


def _earners(sheet: "Sheet", payers: tuple[str, ...]) -> Iterator[WayOut]:
    rules, rooms = sheet.rules, list(_rooms(sheet))
    for kind in rules.kinds.values():
        if not kind.earns or (not sheet.creation and kind.after_creation == "fixed"):
            continue
        entries = [e for e in rules.on_offer if e.kind == kind.id and e.pool in payers and sheet.may_hold(e.id)]
        name = kind.name.lower()
        one = f"{'an' if name[0] in 'aeiou' else 'a'} {name}"
        new = (bare_pick(entry.id, 0, "") for entry in entries if not sheet.build.bought(entry.id))
        held = (pick for entry in entries for pick in sheet.build.held.get(entry.id, ()) if not pick.locked)
        if any(_may_raise(sheet, pick, rooms) for pick in new):
            yield WayOut("take", f"take {one}", kind.id)
        elif any(_may_raise(sheet, pick, rooms) for pick in held):
            yield WayOut("take", f"raise {one}", kind.id)


class _Room(NamedTuple):
    """What one limit still allows. None where it sets no bound."""

    members: frozenset[str]
    lines: int | None
    points: int | None


def _rooms(sheet: "Sheet") -> Iterator[_Room]:
    build = sheet.created or sheet.build
    for limit, members in sheet.rules.limits:
        if (sheet.creation or limit.stage == "always") and not limit.per_base:
            if f"limit/{limit.id}" in sheet.waived:
                continue
            held = {trait: build.held[trait] for trait in members & build.held.keys()}
            count = sum(pick.level > 0 for lines in held.values() for pick in lines)
            worth = sum(abs(bill_for(None, build, build.rules.entries[trait], held[trait])) for trait in held)
            lines = int(build.scope.run(limit.count)) - count if limit.count else None
            yield _Room(members, lines, int(build.scope.run(limit.points)) - worth if limit.points else None)


def _may_raise(sheet: "Sheet", pick: Pick, rooms: list[_Room]) -> bool:
    build, entry = sheet.build, sheet.rules.entries[pick.trait]
    rooms = [room for room in rooms if entry.id in room.members]
    if not pick.level and any(room.lines is not None and room.lines < 1 for room in rooms):
        return False
    if any(room.points is not None and room.points < 1 for room in rooms) or (entry.fixed and not sheet.creation):
        return False
    raised = pick.but(level=pick.level + 1)
    gain = bill_for(None, build, entry, [pick]) - bill_for(None, build, entry, [raised])
    if gain <= 0 or any(room.points is not None and room.points < gain for room in rooms):
        return False
    troubles = obstacles(build, entry, raised, raised.level, tariff_of(build, entry, raised), sheet.creation)
    return not any(problem.is_error for problem in troubles)


def _dearest(sheet: "Sheet", payers: tuple[str, ...]) -> Iterator[WayOut]:
    """The short pool's own lines come before those of a pool that it draws on."""
    charges = [charge for charge in sheet.step.charges if charge.pick and charge.pool in payers and charge.points > 0]
    named = 0
    for charge in sorted(charges, key=lambda charge: (payers.index(charge.pool), -charge.points)):
        if named < MAX_NAMED and (entry := _lowerable(sheet, charge)):
            named += 1
            verb = "take back" if not sheet.creation else "lower" if charge.after > 1 else "drop"
            yield WayOut("lower", f"{verb} {charge.label} ({points_text(int(charge.points))} in it)", entry.id)


def _lowerable(sheet: "Sheet", charge: Charge) -> Entry | None:
    build = sheet.build
    pick = next((pick for pick in sheet.step.picks if pick.id == charge.pick), None)
    if not pick or pick.locked:
        return None
    entry = sheet.rules.entries[pick.trait]
    lowest, _ = level_range(Scope(build, pick, pick.level), entry, tariff_of(build, entry, pick))
    lowest = max(lowest, sheet.floors.get(pick.id, 0), entry.required)
    return entry if not sheet.creation or pick.level > lowest else None
