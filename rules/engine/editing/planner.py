"""The cheapest legal way to a level. The search only proposes changes; the engine prices and judges every one."""

import heapq
import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rules.engine.character.picks import Pick
from rules.engine.character.problems import Problem, added
from rules.engine.character.wording import label_of
from rules.engine.editing.edits import edited
from rules.engine.editing.planner_moves import Move, is_handicap, level_of, lines_for, lowering, mending, raising
from rules.engine.fields import MAX_NUMBER
from rules.engine.points.ledger import Charge, apply, award, overspent
from rules.engine.points.price_terms import tariff_of
from rules.engine.ruleset.entries import PROPOSED
from rules.engine.sheet.pools import names_on
from rules.engine.sheet.propose import propose
from rules.engine.sheet.sheet import Sheet
from rules.engine.sheet.steps import locked

MAX_TRIED = 2_000
NO_HANDICAPS = "The planner never takes a handicap."
NO_PARTS = "The planner does not change linked characters, so make this advance yourself."


class Unreachable(Exception):
    """Its text says why, from the goal down to the rule that cannot be kept."""


class Purchase(NamedTuple):
    pick: Pick
    label: str
    before: int  # Bought levels, as is the pick's.
    points: int
    pool: str  # Its name.
    sum: str  # How the price is made up.
    because: str  # The rule that calls for it; empty for the goal itself.
    levelled: bool


@dataclass(frozen=True)
class Plan:
    stages: tuple[tuple[Purchase, ...], ...] = ()  # One advance each. A second is there only where it saves points.
    price: int = 0
    short: int = 0  # What the pools lack, once they have drawn on each other.
    award: int = 0  # The least experience, at face value, that makes up for it. Nothing at creation.
    warnings: tuple[str, ...] = ()

    @property
    def cost(self) -> int:
        """The price or, where a slow rate or a debt would leave an award of that much short, the award needed."""
        return max(self.price, self.award)

    @property
    def purchases(self) -> list[Purchase]:
        return [purchase for stage in self.stages for purchase in stage]

    @property
    def steps(self) -> list[dict[str, Any]]:
        """As a character file's history has them."""
        return [{"picks": [_written(purchase.pick) for purchase in stage]} for stage in self.stages]


class _Path(NamedTuple):
    picks: dict[str, Pick]
    because: dict[str, str]  # By pick id.
    whole: Sheet  # With every pick at once.
    stages: tuple[Sheet, ...]


def reached(sheet: Sheet, goal: Pick) -> bool:
    """A goal is a pick whose level counts free ones. That of a handicap is to have it no higher."""
    level = level_of(sheet, goal)
    return level == goal.level or (level < goal.level) == is_handicap(sheet.rules, sheet.rules.entries[goal.trait])


def plan(sheet: Sheet, goal: Pick) -> Plan:
    """The plan on top of whatever the sheet's draft holds. Terms that the goal leaves open are the cheapest."""
    entry = sheet.rules.entries[goal.trait]
    if is_handicap(sheet.rules, entry) and level_of(sheet, goal) < goal.level:
        raise Unreachable(f"{entry.name} is a handicap. {NO_HANDICAPS}")
    if reached(sheet, goal):
        return Plan()
    if entry.cost == PROPOSED and goal.cost is None and not lines_for(sheet, goal) and not entry.unavailable:
        raise Unreachable(f"{entry.name} has no price until you propose one.")
    return _Search(sheet, goal).run()


def episodes_for(award: int, per_episode: int) -> int:
    """Rates are exact and change at a total, so several awards come to the same as one."""
    return -(-award // per_episode)


class _Search:
    """Cheapest first. A further change never lowers the price, so the first legal path is the cheapest."""

    def __init__(self, start: Sheet, goal: Pick) -> None:
        self.start, self.goal, self.rules = start, goal, start.rules
        self.tolerated = {problem.key for problem in (*start.inherited, *start.errors)}
        self.seen: set[frozenset[tuple[str, int, str]]] = set()
        self.queue: list[tuple[int, int, int, int, _Path]] = []
        self.refusals: list[list[str]] = []

    def run(self) -> Plan:
        self._extend(_Path({}, {}, self.start, ()))
        while self.queue:
            if len(self.seen) > MAX_TRIED:
                raise Unreachable("There are too many ways to try. Plan one of its requirements first.")
            price, short, *_, path = heapq.heappop(self.queue)
            if self._errors(path.whole) or not reached(path.whole, self.goal):
                self._extend(path)
            elif (needed := self._award(path.stages, short)) is None:
                self._refuse(path, "No award of experience reaches the pool that would pay for it.")
            else:
                return self._plan(path, price, short, needed)
        chain = min(self.refusals, key=len) if self.refusals else ["Nothing that can be bought leads to it."]
        raise Unreachable(" ".join(chain))

    def _errors(self, sheet: Sheet) -> list[Problem]:
        return [problem for problem in added(self.start.errors, sheet.errors) if problem.code != "overspent"]

    def _extend(self, path: _Path) -> None:
        sheet = path.whole
        if not (errors := self._errors(sheet)):
            burden = is_handicap(self.rules, self.rules.entries[self.goal.trait])
            self._queue(path, (lowering if burden else raising)(sheet, self.goal), "")
            return
        # Each must be mended sooner or later, so the one with the fewest ways goes first.
        ways = [(list(mending(sheet, error, error.key in self.tolerated)), error) for error in errors]
        moves, error = min(ways, key=lambda way: len(way[0]))
        self._queue(path, moves, error.message)
        if not moves:
            wanted = [self.rules.entries[trait] for trait in error.traits[1:] if not sheet.build.level(trait)]
            burden = error.code == "needs" and any(is_handicap(self.rules, entry) for entry in wanted)
            advice = NO_PARTS if error.part else NO_HANDICAPS if burden else ""
            self._refuse(path, f"{error.message} {advice}".strip())

    def _refuse(self, path: _Path, message: str) -> None:
        self.refusals.append([*dict.fromkeys(filter(None, (*path.because.values(), message)))])

    def _queue(self, path: _Path, moves: Iterable[Move], because: str) -> None:
        for move in moves:
            picks = path.picks | {pick.id: pick for pick in move}
            key = frozenset((id, pick.level, pick.based_on) for id, pick in picks.items())
            if fixed := [pick for pick in move if pick.locked]:
                self._refuse(path, f"{because} {locked(self.rules, fixed[0]).message}".strip())
            elif key not in self.seen:
                self.seen.add(key)
                reasons = path.because | {p.id: self._reason(p, because) for p in move if p.id not in path.because}
                whole = self._with(list(picks.values()))
                stages = self._staged(whole, list(picks.values()))
                price = math.ceil(sum(stage.price for stage in stages) - self.start.price)
                short = 0 if whole.exempt else sum(int(p.gap) for p in overspent(self.rules, stages[-1].state))
                short = short or sum(int(p.gap) for p in whole.errors if p.code == "overspent" and whole.replaces)
                rank = (price, short, len(picks), len(self.seen))
                heapq.heappush(self.queue, (*rank, _Path(picks, reasons, whole, stages)))

    def _reason(self, pick: Pick, because: str) -> str:
        if because or pick.trait == self.goal.trait:
            return because
        return (
            f"{self.rules.entries[pick.trait].name} brings free levels of {self.rules.entries[self.goal.trait].name}."
        )

    def _with(self, picks: Sequence[Pick]) -> Sheet:
        sheet = edited(self.start, picks)
        sheet.inherited = self.start.inherited  # The same for every path, and half the work of judging one.
        return sheet

    def _staged(self, whole: Sheet, picks: Sequence[Pick]) -> tuple[Sheet, ...]:
        """An entry that has a free level is not new, so it is cheaper to get that level in an earlier advance."""
        prior = whole.prior
        late = [p for p in picks if prior and whole.build.grant(p.trait) and not prior.level(p.trait)]
        if late and not self._errors(first := self._with([pick for pick in picks if pick not in late])):
            second = edited(propose(self.rules, first.state), late)
            if first.price + second.price < whole.price:
                return first, second
        return (whole,)

    def _award(self, stages: Sequence[Sheet], short: int) -> int | None:
        rules, before = self.rules, self.start.before
        if before is None or not short:
            return 0

        def pays(points: int) -> bool:
            state = funded = apply(rules, before, award(rules, before, points))
            for stage in stages:
                state = apply(rules, state, stage.step)
            return not added(overspent(rules, funded), overspent(rules, state))

        enough = short
        while not pays(enough):
            if enough >= MAX_NUMBER:
                return None
            enough = min(MAX_NUMBER, 4 * enough)
        if not pays(enough - 1):  # As it is at the ordinary rate.
            return enough
        return bisect_left(range(enough), True, key=pays)

    def _plan(self, path: _Path, price: int, short: int, needed: int) -> Plan:
        stages, earlier = [], self.start
        for sheet in path.stages:
            # What was found last is needed first.
            picks = [p for p in reversed(path.picks.values()) if earlier.bought(p.id) != p.level == sheet.bought(p.id)]
            stages.append(tuple(_purchase(earlier, sheet, pick, path.because[pick.id]) for pick in picks))
            earlier = sheet
        warnings = [problem for problem in added(self.start.problems, path.whole.problems) if not problem.is_error]
        short = short if needed or self.start.creation else 0
        return Plan(tuple(stages), price, short, needed, tuple(problem.message for problem in warnings))


def _charge(sheet: Sheet, pick: Pick) -> Charge:
    return next((charge for charge in sheet.step.charges if charge.pick == pick.id), Charge(label=""))


def _purchase(earlier: Sheet, sheet: Sheet, pick: Pick, because: str) -> Purchase:
    rules, entry, charge = sheet.rules, sheet.rules.entries[pick.trait], _charge(sheet, pick)
    drafted = _charge(earlier, pick).points if earlier.before is sheet.before else 0
    return Purchase(
        pick,
        label_of(rules, pick),
        earlier.bought(pick.id),
        int(charge.points - drafted) if entry.pool else 0,
        names_on(sheet)[entry.pool] if entry.pool else "",
        "" if drafted else charge.why,
        because,
        tariff_of(sheet.build, entry, pick).levelled,
    )


def _written(pick: Pick) -> dict[str, Any]:
    terms = pick.model_dump(include={"subject", "cost", "based_on", "options"}, exclude_defaults=True)
    return {"trait": pick.trait, "level": pick.level, **terms}
