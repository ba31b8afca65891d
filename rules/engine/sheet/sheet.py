"""The result of evaluation, for the owner and the GMs."""

from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from rules.engine.character.belongings import NOTHING, Belongings, Inventory, inventory, laden
from rules.engine.character.line_keys import is_secret
from rules.engine.character.picks import Draft, Part, Pick
from rules.engine.character.problems import Problem, added
from rules.engine.character.ratings import Build, Figure, Term
from rules.engine.character.waivers import may_borrow, unwaived
from rules.engine.formulas import Number
from rules.engine.points.ledger import State, Step, overspent
from rules.engine.points.prices import Price, creation_prices, given_prices
from rules.engine.points.starting_points import quota_progress
from rules.engine.ruleset.rules import Rules
from rules.engine.ruleset.schema import PartKind
from rules.engine.sheet.legality import judge
from rules.engine.sheet.lines import Block, Line, blocks, line_fields, shown_picks, shown_values
from rules.engine.sheet.pools import RECEIVED, SPENT, names_on
from rules.engine.sheet.public import PublicSheet
from rules.engine.sheet.shortages import with_ways_out


class PoolTotal(NamedTuple):
    id: str
    name: str
    received: Number
    spent: Number
    left: int
    spendable: int  # With what it may draw on, and in a rework without what was earned in play.
    terms: tuple[Term, ...]  # They add up to received − spent.


def prices_of(build: Build, only: Container[str] | None = None) -> dict[str, Price]:
    """By pick id, for every entry or `only` these."""
    prices: dict[str, Price] = {}
    for trait, lines in build.held.items():
        if only is None or trait in only:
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
    parts: dict[str, "Sheet"] = field(default_factory=dict)

    # On a linked character's sheet:
    part: Part | None = None
    owner: "Sheet | None" = field(default=None, repr=False, compare=False)
    forgiven: list[Problem] = field(default_factory=list)  # What is wrong with the lines that it was given.

    belongings: Belongings = NOTHING

    replaces: State | None = None  # In a rework, which is judged as a creation, the state that its step changes.
    created: Build | None = None  # In a rework, its lines less what advances and GMs have done to them.
    ceilings: Mapping[str, int] = field(default_factory=dict)  # In a rework, by pool, the most that it may still spend.
    claimed: bool = False  # Its history is from elsewhere, so these rules have never judged it.
    # Gives the sheet of another draft, where the price of one depends on the ledger as well as on `before`.
    redraft: Callable[[Draft], "Sheet"] | None = field(default=None, repr=False, compare=False)

    @property
    def whole(self) -> "Sheet":
        return self.owner or self

    @property
    def kind(self) -> PartKind | None:
        return self.rules.parts.get(self.part.kind) if self.part else None

    @property
    def concealed(self) -> bool:
        """Whether this is a linked character that its owner's public sheet leaves out."""
        return bool(self.part and self.owner and self.part.id not in self.owner.public().parts)

    @property
    def settled(self) -> Part | None:
        """A linked character as it stood before this draft; None for a new one."""
        held = self.owner.before.parts if self.owner and self.owner.before else ()
        return next((each.part for each in held if self.part and each.part.id == self.part.id), None)

    @property
    def former_name(self) -> str:
        return was.name if (was := self.settled) and was.name != self.name else ""

    @property
    def exempt(self) -> bool:
        return self.whole.state.exempt

    @cached_property
    def waived(self) -> frozenset[str]:
        return frozenset((*self.whole.state.waived, *self.whole.draft.waived))

    @cached_property
    def floors(self) -> dict[str, int]:
        """By pick id, the level that a linked character was given."""
        return {pick.id: pick.level for pick in self.part.base} if self.part and self.creation else {}

    def may_hold(self, trait: str) -> bool:
        """A linked character has none of its own, so it cannot buy what brings one."""
        if not (kind := self.kind) or trait in kind.mirrors:
            return True
        brings = any(trait == other.through for other in self.rules.parts.values())
        return not brings and (not kind.holds or trait in self.rules.select(kind.holds))

    @property
    def price(self) -> Number:
        """What the draft costs. A linked character's is that of its lines, whoever pays."""
        return sum(charge.points for charge in self.step.charges if charge.pick) if self.owner else self.step.points

    @property
    def creation(self) -> bool:
        return self.before is None

    @cached_property
    def prices(self) -> Mapping[str, Price]:
        return prices_of(self.build)

    @cached_property
    def standing(self) -> list[Problem]:
        """Every rule that the character now breaks, whether or not this draft is to blame."""
        return [*overspent(self.rules, self.state), *self._judged]

    @cached_property
    def inherited(self) -> list[Problem]:
        """The rules that the character broke before this draft."""
        if not (self.before and self.prior):
            return self.forgiven
        return [*overspent(self.rules, self.before), *judge(self.prior, prices_of(self.prior), False)]

    def _inherited_like(self, problems: list[Problem]) -> list[Problem]:
        """At least those that can match these. Only their lines are judged again, unless all have been already."""
        if not (self.before and self.prior) or "inherited" in vars(self):
            return self.inherited
        limits = (members for limit, members in self.rules.limits if limit.points and limit.stage == "always")
        prices = prices_of(self.prior, only=frozenset[str]().union(*limits))
        earlier = judge(self.prior, prices, False, only={problem.pick for problem in problems})
        return [*overspent(self.rules, self.before), *earlier]

    @cached_property
    def _judged(self) -> list[Problem]:
        return judge(self.build, self.prices, self.creation)

    @cached_property
    def problems(self) -> list[Problem]:
        """Errors first. After creation, only flags and what the draft adds: a step is judged once."""
        if self.exempt:
            return []
        found = list(self.faults)
        if self.creation or not self.step.empty:
            found += added(self._inherited_like(self.standing), self.standing)
        found = [with_ways_out(self, problem) for problem in unwaived(found, self.waived)]
        found += self._flags({problem.key for problem in found})
        for id, part in self.parts.items():
            found += [
                replace(p, message=f"{part.name}: {p.message}", mends=(), pick="", rule=p.key, part=id)
                for p in part.problems
            ]
        return sorted(found, key=lambda problem: (not problem.is_error, problem.flag))

    def _flags(self, known: Container[str]) -> Iterator[Problem]:
        """What a GM's correction or a history from elsewhere has left wanting, until it is mended or waived."""
        whole, given = self.whole, {pick.id for pick in self.part.base} if self.part else set()
        if not (whole.claimed or whole.state.flags):
            return
        for problem in unwaived(self.standing, self.waived):
            if problem.is_error and problem.code != "overspent" and problem.key not in known:
                # What a linked character starts with is exempt from the rules.
                own = problem.pick not in given and all(map(self.may_hold, problem.traits))
                if (whole.claimed and own) or f"{self.part.id if self.part else ''}/{problem.key}" in whole.state.flags:
                    yield replace(problem, flag=True)

    @property
    def flags(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.flag]

    @property
    def errors(self) -> list[Problem]:
        """What stands in the way of submitting the draft."""
        return [problem for problem in self.problems if problem.is_error and not problem.flag]

    @property
    def legal(self) -> bool:
        return not any(problem.is_error for problem in self.problems)

    def carrying(self, belongings: Belongings) -> "Sheet":
        return replace(self, belongings=belongings) if belongings else self

    @cached_property
    def shown(self) -> Build:
        """The build with the bonuses of its belongings, for reading. Prices and problems come from `build`."""
        return laden(self.build, self.belongings)

    @cached_property
    def inventory(self) -> Inventory | None:
        return inventory(self.rules, self.belongings)

    @cached_property
    def lines(self) -> list[Line]:
        return [self.line(pick) for pick in shown_picks(self.build, self.kind)]

    def line(self, pick: Pick) -> Line:
        price, known = self.prices[pick.id], self.state.paid and self.rules.entries[pick.trait].pool
        paid = int(self.state.paid.get(pick.id, 0)) if known else price.points
        own = (pick, price.points, price.terms, is_secret(self.rules, pick), paid, self._given.get(pick.id, 0))
        return Line(*line_fields(self.shown, pick), *own)  # type: ignore[call-arg]

    @cached_property
    def _given(self) -> dict[str, int]:
        base = [pick for pick in self.part.base if pick.trait in self.rules.entries] if self.part else []
        held = [pick.but(level=min(pick.level, line.level)) for pick in base if (line := self.pick(pick.id))]
        return {id: price.points for id, price in given_prices(self.build, held).items()}

    def pick(self, id: str) -> Pick | None:
        return next((pick for lines in self.build.held.values() for pick in lines if pick.id == id), None)

    def bought(self, id: str) -> int:
        """The bought level of the line with this id."""
        return line.level if (line := self.pick(id)) else 0

    @cached_property
    def values(self) -> dict[str, Figure]:
        return shown_values(self.shown, self.kind)

    @cached_property
    def sections(self) -> list[Block]:
        return blocks(self.rules, self.lines, self.values.values())

    @property
    def left(self) -> dict[str, int]:
        return {id: self.state.purse(id).left for id in self.rules.pools}

    @cached_property
    def pools(self) -> list[PoolTotal]:
        if self.exempt:
            return []
        if self.owner and self.kind and self.kind.points == "owner":
            return self.owner.pools
        left, totals = self.left, []
        for pool in self.rules.pools.values():
            purse = self.state.purse(pool.id)
            spendable = left[pool.id] + sum(max(0, left[id]) for id in pool.draws_on) + self.may_borrow()
            spendable, terms = min(spendable, self.ceilings.get(pool.id, spendable)), self._pool_terms(pool.id)
            totals.append(PoolTotal(pool.id, pool.name, purse.received, purse.spent, purse.left, spendable, terms))
        return totals

    @property
    def draws(self) -> list[tuple[str, str, int]]:
        """Where one pool pays for another: the name of the one that ran out, the payer's, and how much."""
        names, found = names_on(self), []
        for id in names:
            earlier = was.purse(id).drawn if (was := self.before or self.replaces) else {}
            for other, points in self.state.purse(id).drawn.items():
                if other in names and (more := points - earlier.get(other, 0)) > 0:
                    found.append((names[id], names[other], more))
        return found

    @property
    def borrows(self) -> bool:
        """Whether this is a linked character that may spend its owner's experience."""
        return bool(self.owner) and not self.creation and (not self.kind or may_borrow(self.kind, self.waived))

    def may_borrow(self) -> int:
        """The owner's experience that a linked character could still spend."""
        if not (self.owner and self.borrows and (awards := self.rules.game.awards)):
            return 0
        state = self.owner.state
        return max(0, min(state.lendable, state.purse(awards.pool).left))

    def _pool_terms(self, id: str) -> tuple[Term, ...]:
        purse, sums = self.state.purse(id), dict[str, Number]()
        if was := self.before or self.replaces:
            sums = {RECEIVED: was.purse(id).received, SPENT: -was.purse(id).spent}
        traits = {pick.id: pick.trait for pick in (*self.state.picks, *self.step.picks)}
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
        build, prices = (self.created, prices_of(self.created)) if self.created else (self.build, self.prices)
        found = [(q.name, *quota_progress(build, q, prices)) for q in self.rules.game.quotas]
        return [quota for quota in found if quota[2] and not self.exempt]

    def public(self) -> PublicSheet:
        return PublicSheet(self.rules, self.state, self.name, self.part, self.belongings, self.whole.draft.free_marks)
