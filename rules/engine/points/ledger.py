"""The ledger's arithmetic. A step carries its prices; a character's state is its steps added up."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import filterfalse
from operator import attrgetter
from typing import Literal

from pydantic import Field

from rules.engine.character.line_keys import replaced
from rules.engine.character.picks import Lot, Part, Pick, Transfer
from rules.engine.character.problems import Problem
from rules.engine.character.ratings import Build
from rules.engine.character.wording import joined, number_text, points_text
from rules.engine.fields import Model, Points
from rules.engine.formulas import Number, exact
from rules.engine.ruleset.rules import Rules
from rules.engine.ruleset.schema import Pool

StepKind = Literal["opening", "award", "advance", "adjust", "waive", "reprice", "reverse", "rework"]


class Charge(Model):
    """Points paid from a pool or, if negative, into it. For a line, `before` and `after` are its bought levels."""

    label: str
    pool: str = ""
    points: Points = 0
    pick: str = ""
    before: int = 0
    after: int = 0
    why: str = ""
    undoes: bool = False  # It takes back points that were paid or received, and so counts as neither.
    earned: bool = False  # Points won or lost in play, which a rework keeps.
    gift: Literal["", "starting", "inherited"] = ""  # Experience at face value, which does not move the rate.
    restores: bool = False  # Points that were taken come back, to the pools that paid them.
    repriced: bool = False  # In a rework, it settles the change of the rules that reopened the character.


class Step(Model):
    kind: StepKind
    picks: tuple[Pick, ...] = ()
    transfers: tuple[Transfer, ...] = ()
    charges: tuple[Charge, ...] = ()
    awarded: int = 0  # At face value.
    gained: Points = 0  # What counts toward the next rate of experience.
    lent: int = 0  # Experience spent on linked characters.
    parts: tuple["PartStep", ...] = ()
    exempt: bool = False
    overrides: dict[str, int] = Field(default_factory=dict)
    dropped: tuple[str, ...] = ()  # Linked characters that it ends.
    waives: tuple[str, ...] = ()
    unwaives: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()  # The problems that a GM's correction leaves behind, by key.
    reverses: int = 0  # The position in the ledger, from 1, of the step that it takes back.
    amends: int = 0  # The position of the reversed award in whose place this one counts.
    lots: tuple[Lot, ...] = ()  # A record, for a rework to keep. Their lines and payments are in `picks` and `charges`.
    returns: tuple[str, ...] = ()  # The ids of the lots that it takes back.
    partial: bool = False  # A rework that holds only what changes. One without this replaces the whole character.
    opens: Literal["", "rework", "repricing"] = ""  # It allows a rework, which may have to settle new prices.

    @property
    def afresh(self) -> bool:
        """Whether it holds the whole character, so that no earlier step's lines or prices count."""
        return self.kind in ("opening", "rework") and not self.partial

    @property
    def empty(self) -> bool:
        return not (self.picks or self.charges or self.parts or self.dropped or self.waives or self.unwaives)

    @property
    def points(self) -> Number:
        """What the step takes out of the pools, all told."""
        return exact(sum(charge.points for charge in self.charges if charge.pool))


class PartStep(Model):
    part: Part
    step: Step


class Purse(Model):
    received: Points = 0
    spent: Points = 0
    drawn: dict[str, int] = Field(default_factory=dict)  # What other pools have paid on its behalf.

    @property
    def balance(self) -> Number:
        return exact(self.received - self.spent)

    @property
    def left(self) -> int:
        """Fractions are banked, but only whole points can be spent."""
        return math.floor(self.balance)


class State(Model):
    picks: tuple[Pick, ...] = ()
    pools: dict[str, Purse] = Field(default_factory=dict)
    gained: Points = 0
    gifted: Points = 0
    lent: int = 0
    parts: tuple["PartState", ...] = ()
    exempt: bool = False
    overrides: dict[str, int] = Field(default_factory=dict)
    earned: dict[str, Points] = Field(default_factory=dict)  # By pool.
    waived: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    lots: tuple[Lot, ...] = ()
    # For an entry that gives a linked character its points, the level first taken, where it has moved since.
    first_levels: dict[str, int] = Field(default_factory=dict)
    paid: dict[str, Points] = Field(default_factory=dict)  # By line, less refunds.

    @property
    def lendable(self) -> int:
        """The experience that has not gone to linked characters."""
        return int(self.gained + self.gifted) - self.lent

    def purse(self, pool: str) -> Purse:
        return self.pools.get(pool) or Purse()


class PartState(Model):
    part: Part
    state: State


Step.model_rebuild()
State.model_rebuild()


def apply(rules: Rules, state: State, step: Step) -> State:
    """`rules` say only how the pools flow: the step's prices stand, whatever they would be today."""
    if step.empty:
        return state
    if step.kind == "rework" and step.afresh:
        pools = {pool: Purse(received=points) for pool, points in state.earned.items()}
        state = State(pools=pools, gained=state.gained, gifted=state.gifted, earned=state.earned, waived=state.waived)
    earned = dict(state.earned)
    for charge in step.charges:
        if charge.earned:
            earned[charge.pool] = exact(earned.get(charge.pool, 0) - charge.points)
    parts = {held.part.id: held for held in state.parts if held.part.id not in step.dropped}
    for part, part_step in ((each.part, each.step) for each in step.parts):
        before = parts[part.id].state if part.id in parts else State()
        parts[part.id] = PartState.model_construct(part=part, state=apply(rules, before, part_step))
    return State.model_construct(
        picks=_kept(rules, tuple(replaced(state.picks, step.picks)) if step.picks else state.picks),
        first_levels=_first_levels(rules, state, step),
        pools=_purses(rules, state, step),
        gained=exact(state.gained + step.gained),
        gifted=exact(state.gifted - sum(charge.points for charge in step.charges if charge.gift)),
        lent=state.lent + step.lent,
        parts=tuple(parts.values()),
        exempt=state.exempt or step.exempt,
        overrides={**state.overrides, **step.overrides},
        earned=earned,
        paid=_paid(state, step),
        lots=tuple(lot for lot in (*state.lots, *step.lots) if lot.id not in step.returns),
        flags=tuple(dict.fromkeys((*state.flags, *step.flags))),
        waived=tuple(rule for rule in dict.fromkeys((*state.waived, *step.waives)) if rule not in step.unwaives),
    )


def _kept(rules: Rules, picks: tuple[Pick, ...]) -> tuple[Pick, ...]:
    gone = {pick.id for pick in filterfalse(attrgetter("level"), picks) if not is_kept(rules, pick)}
    return tuple(pick for pick in picks if pick.id not in gone) if gone else picks


def _first_levels(rules: Rules, state: State, step: Step) -> dict[str, int]:
    firsts, traits = dict(state.first_levels), {kind.through for kind in rules.parts.values() if kind.allowances}
    for pick in (pick for pick in step.picks if pick.trait in traits):
        was = next((old.level for old in state.picks if old.id == pick.id), 0)
        first = firsts.pop(pick.trait, 0) or was
        if step.partial:  # What a rework does, it does as at creation.
            first = min(pick.level, first + max(0, pick.level - was))
        if first and pick.level not in (0, first):
            firsts[pick.trait] = first
    return firsts


def _paid(state: State, step: Step) -> dict[str, Number]:
    """A line that was removed keeps its figure, for a reversal to find, until it is taken anew."""
    if state.picks and not state.paid:  # Stored without these figures, which only the whole ledger can give.
        return {}
    paid = dict(state.paid)
    for pick in step.picks:
        if pick.id not in paid or (step.kind != "reverse" and pick.id not in map(attrgetter("id"), state.picks)):
            paid[pick.id] = 0
    for charge in step.charges:
        if charge.pick and (charge.pool or step.kind == "reverse"):
            paid[charge.pick] = exact(paid.get(charge.pick, 0) + charge.points)
    return paid


def _purses(rules: Rules, state: State, step: Step) -> dict[str, Purse]:
    ids = dict.fromkeys((*rules.pools, *state.pools, *(charge.pool for charge in step.charges if charge.pool)))
    received, spent = {id: state.purse(id).received for id in ids}, {id: state.purse(id).spent for id in ids}
    drawn, refunds = {id: dict(state.purse(id).drawn) for id in ids}, dict[str, Number]()

    def draw(pool: str, other: str, points: int) -> None:
        spent[pool] -= points
        spent[other] += points
        drawn[pool][other] = drawn[pool].get(other, 0) + points

    for charge in (charge for charge in step.charges if charge.pool):
        if (charge.points > 0) != charge.undoes:
            spent[charge.pool] += charge.points
        else:
            received[charge.pool] -= charge.points
        if charge.undoes or charge.restores or step.kind == "reprice" or step.partial:
            refunds[charge.pool] = refunds.get(charge.pool, 0) - charge.points
    # A refund goes back the way that it came, so it never turns one pool's points into another's.
    for id, refund in refunds.items():
        for other, owed in reversed(list(drawn[id].items())):
            back = max(0, min(math.floor(refund), owed))
            draw(id, other, -back)
            refund -= back
    for id, pool in rules.pools.items():
        for other in pool.draws_on:
            if (points := min(math.ceil(spent[id] - received[id]), math.floor(received[other] - spent[other]))) > 0:
                draw(id, other, points)
    return {
        id: Purse(received=received[id], spent=spent[id], drawn={other: n for other, n in drawn[id].items() if n})
        for id in ids
    }


def by_pool(charges: Iterable[Charge]) -> Counter[str]:
    sums = Counter[str]()
    for charge in charges:
        if charge.pool:
            sums[charge.pool] += int(charge.points)
    return sums


def is_kept(rules: Rules, pick: Pick) -> bool:
    """A line with no bought levels stays only if everyone has it, or if it names a line that is granted."""
    entry = rules.entries[pick.trait]
    everyone = rules.kinds[entry.kind].everyone and not entry.unavailable
    return bool(pick.level) or everyone or (pick.trait in rules.grants and bool(pick.subject))


def replay(steps: Iterable[tuple[Rules, Step]]) -> Iterator[State]:
    """The state after each step, each taken under the rules of its day."""
    state = State()
    for rules, step in steps:
        state = apply(rules, state, step)
        yield state


def award(rules: Rules, state: State, points: int) -> Step:
    """An award of experience, at the character's rate. One that crosses into the next rate is split there."""
    awards = rules.game.awards
    if not awards:
        return Step(kind="award", awarded=points)
    first = max(0, int(Build(rules, state.picks).scope.run(awards.first))) if len(awards.rates) > 1 else 0
    gained, face, parts = Fraction(state.gained), Fraction(points), []
    while face > 0:
        stage = max(0, min(first + gained // awards.every, len(awards.rates) - 1))
        rate = awards.rates[stage]
        used = face
        if rate > 0 and stage < len(awards.rates) - 1:
            used = min(face, (awards.every - gained % awards.every) / rate)
        gained, face = gained + used * rate, face - used
        parts.append(f"{number_text(used)} × {rate}")
    credit = exact(gained - state.gained)
    why = " + ".join(parts) if credit != points else ""
    charge = Charge(label=f"{points} {awards.name}", pool=awards.pool, points=-credit, why=why, earned=True)
    return Step(kind="award", charges=(charge,), awarded=points, gained=credit)


def overspent(rules: Rules, state: State) -> Iterator[Problem]:
    for pool in rules.pools.values():
        if (left := state.purse(pool.id).left) < 0:
            names = {id: each.name for id, each in rules.pools.items()}
            yield Problem("overspent", shortage_text(pool, -left, names), rule=pool.id, gap=-left)


def shortage_text(pool: Pool, gap: int, names: Mapping[str, str]) -> str:
    drawn = f", even after drawing on {joined(names[id] for id in pool.draws_on)}" if pool.draws_on else ""
    return f"The {names[pool.id]} pool is {points_text(gap)} short{drawn}."
