"""The two results of evaluation: the whole sheet, and the one that other people see."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from .build import Build, Figure, Term
from .character import Draft, Pick
from .formulas import Number
from .identity import is_secret
from .judging import judge
from .ledger import State, Step, overspent
from .lines import Block, Line, PublicLine, blocks, line_fields, shown_picks
from .opening import quota_progress
from .pricing import Price, creation_prices
from .problems import Problem, added
from .ruleset import Rules


class PoolTotal(NamedTuple):
    id: str
    name: str
    received: Number
    spent: Number
    left: int
    spendable: int  # With what it may draw on.
    terms: tuple[Term, ...]  # They add up to received − spent.


class PublicSheet:
    """Evaluated as if the secret picks had never been made. It holds no price, total, problem or history."""

    def __init__(self, rules: Rules, picks: Iterable[Pick], name: str = "") -> None:
        self.rules, self.name = rules, name
        self._build = Build(rules, _without_secrets(rules, list(picks)))

    @cached_property
    def lines(self) -> list[PublicLine]:
        return [PublicLine(*line_fields(self._build, pick)) for pick in shown_picks(self._build)]

    @cached_property
    def values(self) -> dict[str, Figure]:
        return {id: self._build.value(id) for id in self.rules.values}

    @cached_property
    def sections(self) -> list[Block]:
        return blocks(self.rules, self.lines, self.values.values())


def _without_secrets(rules: Rules, picks: list[Pick]) -> list[Pick]:
    whole, kept = Build(rules, picks), []
    for pick in picks:
        if not is_secret(rules, pick):
            base = whole.base_line(pick) if pick.based_on else None
            # A base that is no longer held may have been a secret.
            hidden = is_secret(rules, base) if base else ":" in pick.based_on
            kept.append(pick.but(based_on="") if hidden else pick)
    # A line that everyone has would be conspicuous by its absence.
    held = {pick.trait for pick in kept}
    return kept + [default_pick(rules, entry.id) for entry in rules.everyone if entry.id not in held]


def default_pick(rules: Rules, trait: str) -> Pick:
    return Pick(trait=trait, level=rules.entries[trait].default or 0, id=trait)


def prices_of(build: Build) -> dict[str, Price]:
    prices: dict[str, Price] = {}
    for trait, lines in build.held.items():
        prices.update(creation_prices(build, build.rules.entries[trait], lines))
    return prices


@dataclass
class Sheet:
    """A character with `draft` applied on top of `before`, which is None during creation."""

    rules: Rules
    before: State | None
    draft: Draft
    step: Step  # The draft, priced.
    state: State
    build: Build
    prior: Build | None  # The build of `before`.
    name: str = ""
    # What the step itself does wrong, such as selling back, and for a file what its earlier steps did.
    faults: list[Problem] = field(default_factory=list)

    @property
    def creation(self) -> bool:
        return self.before is None

    @cached_property
    def prices(self) -> Mapping[str, Price]:
        return prices_of(self.build)

    @cached_property
    def standing(self) -> list[Problem]:
        """Every rule that the character now breaks, whether or not this draft is to blame."""
        return _problems(self.build, self.state, self.prices, self.creation)

    @cached_property
    def inherited(self) -> list[Problem]:
        """The rules that the character broke before this draft."""
        return _problems(self.prior, self.before, prices_of(self.prior), False) if self.before and self.prior else []

    @cached_property
    def problems(self) -> list[Problem]:
        """Errors first. After creation, only what the draft adds: a step is judged once."""
        found = list(self.faults)
        if not self.before or not self.prior:
            found += self.standing
        elif self.step.picks:
            found += added(self.inherited, self.standing)
        return sorted(found, key=lambda problem: not problem.is_error)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.is_error]

    @property
    def legal(self) -> bool:
        return not self.errors

    @cached_property
    def lines(self) -> list[Line]:
        return [self.line(pick) for pick in shown_picks(self.build)]

    def line(self, pick: Pick) -> Line:
        price = self.prices[pick.id]
        return Line(*line_fields(self.build, pick), pick, price.points, price.terms, is_secret(self.rules, pick))  # type: ignore[call-arg]

    def pick(self, id: str) -> Pick | None:
        return next((pick for lines in self.build.held.values() for pick in lines if pick.id == id), None)

    @cached_property
    def values(self) -> dict[str, Figure]:
        return {id: self.build.value(id) for id in self.rules.values}

    @cached_property
    def sections(self) -> list[Block]:
        return blocks(self.rules, self.lines, self.values.values())

    @property
    def left(self) -> dict[str, int]:
        return {id: self.state.purse(id).left for id in self.rules.pools}

    @cached_property
    def pools(self) -> list[PoolTotal]:
        left, totals = self.left, []
        for pool in self.rules.pools.values():
            purse = self.state.purse(pool.id)
            spendable = left[pool.id] + sum(max(0, left[id]) for id in pool.draws_on)
            terms = self._pool_terms(pool.id)
            totals.append(PoolTotal(pool.id, pool.name, purse.received, purse.spent, purse.left, spendable, terms))
        return totals

    def _pool_terms(self, id: str) -> tuple[Term, ...]:
        purse, sums = self.state.purse(id), dict[str, Number]()
        if self.before:
            sums = {"Received so far": self.before.purse(id).received, "Spent so far": -self.before.purse(id).spent}
        traits = {pick.id: pick.trait for pick in self.step.picks}
        for charge in self.step.charges:
            if charge.pool == id:
                kind = self.rules.entries[traits[charge.pick]].kind if charge.pick else ""
                label = self.rules.kinds[kind].plural if kind else charge.label
                sums[label] = sums.get(label, 0) - charge.points
        flow = purse.balance - sum(sums.values())
        sums["Drawn from another pool" if flow > 0 else "Drawn by another pool"] = flow
        return tuple(Term(label, value) for label, value in sums.items() if value)

    @property
    def quotas(self) -> list[tuple[str, int, int]]:
        """For each quota that asks for anything: its name, the worth held and the worth asked for."""
        found = [(q.name, *quota_progress(self.build, q, self.prices)) for q in self.rules.game.quotas]
        return [quota for quota in found if quota[2]]

    def public(self) -> PublicSheet:
        return PublicSheet(self.rules, self.state.picks, self.name)


def _problems(build: Build, state: State, prices: Mapping[str, Price], creation: bool) -> list[Problem]:
    return [*overspent(build.rules, state), *judge(build, prices, creation)]
