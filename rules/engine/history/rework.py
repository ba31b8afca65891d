"""A rework: the approved character, changed as freely as at creation. Its step holds only what changes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from rules.engine.character.line_keys import replaced
from rules.engine.character.picks import Draft, PartDraft, Pick, Transfer
from rules.engine.character.problems import Problem, added
from rules.engine.character.ratings import Build
from rules.engine.character.wording import points_text
from rules.engine.history.amendments import amendment, over_creation_limits
from rules.engine.history.auction_lots import standing_lots
from rules.engine.history.creation import CREATIONS, History, as_created, of_part, owner_charges, since_creation, stages
from rules.engine.history.draft_merge import draft_of, merged
from rules.engine.history.refunds import accounts
from rules.engine.history.repricing import QUOTAS, START, created_with, reprice
from rules.engine.points.ledger import Charge, PartStep, State, Step, apply, by_pool, overspent, replay
from rules.engine.points.linked_allowances import OWNER, RETURNED, allowance, allowance_charges
from rules.engine.points.starting_points import shortfalls, starting_points, transferred
from rules.engine.ruleset.hidden_entries import carried
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.propose import propose, starting_draft
from rules.engine.sheet.sheet import Sheet, prices_of

UNCHANGED = (Charge(label="Nothing was changed"),)
MOVED = (Charge(label="Moved to the new rules"),)


class Rework:
    """The rework of a character whose `history` adds up to `state`, under `rules`."""

    def __init__(self, rules: Rules, history: History, state: State, name: str = "") -> None:
        self.rules, self.state, self.name = _knowing(rules, history[-1][0], state), state, name
        self.history = history
        former = _former_rules(history, rules)
        self.former = former and _knowing(former, self.rules, state)
        self.settled = self._settled()
        self.start = apply(self.rules, state, self.settled)
        self.past = [*history, (self.rules, self.settled)]
        self.counted = since_creation(dict(enumerate(self.past, 1)))

    def _settled(self) -> Step:
        """New prices are charged, but a line that the rules have withdrawn is left for its player to remove."""
        if not self.former:
            return Step(kind="reprice")
        spared = self.state.but(waived=tuple(f"unavailable/{id}" for id in self.rules.entries))
        return reprice(self.former, self.rules, spared, dict(enumerate(self.history, 1)))

    @property
    def marked(self) -> bool:
        """Release 0.2 did not record what a rework was opened for."""
        return any(step.opens for _, step in self.history)

    @property
    def reopened(self) -> bool:
        """Whether it settles a change of the rules. An unmarked one counts only if it has something to settle."""
        return bool(self.former and (self.marked or not self.settled.empty or self.sheet(self.unchanged).errors))

    @cached_property
    def moves(self) -> list[tuple[Transfer, Rules]]:
        """The transfers in force, each with the rules that it was made under."""
        moves: list[tuple[Transfer, Rules]] = []
        for rules, step in (each for each in self.counted if each[1].kind in CREATIONS):
            moves = _paired(step.transfers, moves, rules)[0]
        return moves

    @property
    def unchanged(self) -> Draft:
        """The character as it is."""
        return self._draft_of(self.start).but(since=len(self.history))

    @property
    def blank(self) -> Draft:
        """A new character's lines, with what a GM has given or taken."""
        starts = {pick.trait: pick.level for pick in starting_draft(self.rules).picks}
        paid, picks = accounts(self.past), []
        for pick in self.unchanged.picks:
            usual = starts.get(pick.trait, self.rules.entries[pick.trait].default or 0)
            picks.append(pick.but(level=max(paid[pick.id].given, min(pick.level, usual))))
        return Draft(picks=tuple(picks), since=len(self.history))

    def _draft_of(self, state: State) -> Draft:
        return draft_of(state).but(transfers=tuple(move for move, _ in self.moves))

    def sheet(self, draft: Draft) -> Sheet:
        rules, draft = self.rules, self._up_to_date(draft)
        was, now = self._as_creation(rules, self.unchanged), self._as_creation(rules, draft)
        known = self._as_creation(self.former, self._draft_of(self.state)) if self.former else was
        own = self._amended(was, now, known, self.state, self.settled)
        charges, steps, sheets = [*own.step.charges, *self._moved(was.build, draft.transfers)], [], {}
        held = {each.part.id: each for each in self.state.parts}
        settled, lent = {each.part.id: each.step for each in self.settled.parts}, 0
        for id, part in now.parts.items():
            assert part.part and part.kind
            # A new one's sheet has the allowance of a character built afresh, which counts levels bought since.
            had = allowance(rules, self.start if id in held else now.state, part.kind)
            moved = list(allowance_charges(rules, part.kind, had, allowance(rules, own.state, part.kind)))
            if id in held:
                repriced = settled.get(id) or Step(kind="reprice")
                part = self._amended(was.parts[id], part, known.parts[id], held[id].state, repriced, moved)
                part, repaid = self._repaying(part, held[id].state)
                charges += [*_bills(part), *repaid]
                lent += sum(int(charge.points) for charge in repaid)
            else:
                step = part.step.but(charges=(*part.step.charges, *moved))
                part = replace(part, step=step, state=apply(rules, State(), step))
                paid = (charge for charge in part.step.charges if charge.label == OWNER)
                charges += [Charge(label=f"For {part.name}", pool=each.pool, points=-each.points) for each in paid]
            sheets[id] = part
            assert part.part
            if id not in held or not part.step.empty or part.part != held[id].part:
                steps.append(PartStep.model_construct(part=part.part, step=part.step))
        dropped = tuple(id for id in held if id not in sheets)
        for id in dropped:
            refunds = list(self._returned(was.parts[id]))
            charges += [Charge(label=f"{held[id].part.name} is gone"), *refunds]
            lent += 0 if rules.parts[held[id].part.kind].points == "owner" else sum(int(c.points) for c in refunds)
        step = own.step.but(transfers=draft.transfers, parts=tuple(steps), dropped=dropped, lent=lent)
        step = step.but(charges=tuple(charges))
        step = step.but(charges=MOVED if self.former else UNCHANGED) if step.empty else step
        whole = replace(own, step=step, state=apply(rules, self.state, step), parts=sheets, redraft=self.sheet)
        self._judge_limits(whole, known)
        self._hold_back_experience(whole)
        for part in sheets.values():
            part.owner = whole
        return whole

    def _up_to_date(self, draft: Draft) -> Draft:
        """With what a GM, an auction or a repricing has done to the character since the draft last took that in."""
        if not (draft.picks or draft.parts):
            return self.unchanged.but(free_marks=draft.free_marks)
        if 0 < draft.since < len(self.history):
            *_, then = replay(self.history[: draft.since])
            draft = merged(draft_of(then), draft_of(self.state), draft)
        elif not draft.since:  # It was drawn from the character as created.
            draft = merged(as_created(self.history), draft_of(self.state), draft)
        return draft.but(since=len(self.history))

    def _as_creation(self, rules: Rules, draft: Draft) -> Sheet:
        held = {each.part.id: each for each in self.state.parts}
        parts = []
        for part in draft.parts:
            if each := held.get(part.id):
                # Left unsaid, a line that it came with would come back, even if a GM had removed it.
                named = {pick.id for pick in (*part.picks, *each.state.picks)}
                gone = (pick.but(level=0) for pick in each.part.base if pick.id not in named)
                picks = (*_own_ids(part.picks, each.state.picks), *gone)
                part = PartDraft(**{**dict(each.part), "name": part.name or each.part.name}, picks=picks)
            parts.append(part)
        draft = draft.but(picks=_own_ids(draft.picks, self.state.picks), parts=tuple(parts), waived=self.state.waived)
        return propose(rules, None, draft.but(lots=standing_lots(self.state), exempt=False, overrides={}), self.name)

    def _amended(
        self, was: Sheet, now: Sheet, known: Sheet, state: State, settled: Step, more: Sequence[Charge] = ()
    ) -> Sheet:
        """`now` as a change to `was`, for the character or a linked one. It is excused what `known` does wrong."""
        rules, part = self.rules, now.part.id if now.part else ""
        change = amendment(rules, was.state, now.state.picks, accounts(self.past, part))
        own = Step(kind="rework", partial=True, picks=change.picks, charges=change.charges)
        charges = [*change.charges, *(self._beginnings(now, own) if own.picks else ()), *more]
        if now.kind and now.kind.points == "owner":
            sums = by_pool(charges)
            charges += [Charge(label=OWNER, pool=pool, points=-n, undoes=n < 0) for pool, n in sums.items() if n]
        repriced = (charge.but(repriced=True) for charge in settled.charges)
        picks = tuple(replaced(settled.picks, change.picks))
        step = own.but(picks=picks, charges=(*repriced, *charges))
        wrong = (problem for problem in (*known.standing, *now.forgiven) if problem.code != "overspent")
        return replace(
            now,
            step=step,
            state=apply(rules, state, step),
            replaces=state,
            faults=[*added(known.faults, now.faults), *change.faults],
            forgiven=sorted((*wrong, *overspent(rules, state)), key=lambda problem: problem.gap),
        )

    def _beginnings(self, now: Sheet, step: Step) -> Iterator[Charge]:
        """Starting points and shortfalls, as far as the change moves them. Only what was created counts."""
        rules, steps = self.rules, of_part(self.counted, now.part.id) if now.part else self.counted
        paid = [charge for _, each in steps for charge in each.charges if not charge.pick]
        if not now.kind or now.kind.points == "fresh":
            ledger = dict(enumerate(steps, 1))
            builds = [Build(rules, created_with(rules, ledger, *more)) for more in ((), tuple(stages(step)))]
            old, new = (list(starting_points(build)) for build in builds)
            yield from _moved_by(START, old, new, old)
            old, new = (list(shortfalls(build, prices_of(build))) for build in builds)
            yield from _moved_by(QUOTAS, old, new, [charge for charge in paid if charge.label.startswith("Short")])

    def _moved(self, build: Build, transfers: Sequence[Transfer]) -> Iterator[Charge]:
        """A transfer is taken back at the rate that it was made at."""
        _, new, gone = _paired(transfers, self.moves, self.rules)
        for move, rules in gone:
            for charge in transferred(Build(rules, ()), [move])[0]:
                yield charge.but(points=-charge.points, undoes=True, why="Taken back")
        yield from transferred(build, new)[0]

    def _repaying(self, part: Sheet, state: State) -> tuple[Sheet, list[Charge]]:
        """What a linked character gets back goes first to the experience that its owner lent it."""
        if part.kind and part.kind.points == "owner":
            return part, []
        back = by_pool([charge for charge in part.step.charges if charge.pick and charge.after < charge.before])
        repaid = [
            charge.but(points=points)
            for charge in self._returned(part)
            if (points := max(charge.points, back[charge.pool])) < 0
        ]
        debits = (Charge(label=RETURNED, pool=each.pool, points=-each.points, undoes=True) for each in repaid)
        step = part.step.but(charges=(*part.step.charges, *debits))
        return replace(part, step=step, state=apply(self.rules, state, step)) if repaid else part, repaid

    def _returned(self, part: Sheet) -> Iterator[Charge]:
        """All that its owner has paid for a linked character, as refunds."""
        assert part.part
        for pool, points in by_pool(owner_charges(of_part(self.counted, part.part.id))).items():
            if points:
                yield Charge(label=f"For {part.name}", pool=pool, points=points, undoes=True)

    def _judge_limits(self, whole: Sheet, known: Sheet) -> None:
        """A limit at creation counts what was created, and not what an advance or a GM has added."""
        ledger = dict(enumerate(self.past, 1))
        whole.created = Build(self.rules, created_with(self.rules, ledger, *stages(whole.step)))
        then = over_creation_limits(Build(known.rules, created_with(known.rules, dict(enumerate(self.history, 1)))))
        now = over_creation_limits(whole.created)
        limits = {limit.id for limit, _ in self.rules.limits if limit.stage == "creation"}

        def others(problems: Sequence[Problem]) -> list[Problem]:
            return [p for p in problems if p.code != "limit" or p.rule.partition("/")[0] not in limits]

        whole.standing, whole.forgiven = [*others(whole.standing), *now], [*others(whole.forgiven), *then]

    def _hold_back_experience(self, whole: Sheet) -> None:
        """Points earned in play buy at the prices of an advance, so a rework cannot spend more of them."""
        left = self._unearned([*self.history, (self.rules, whole.step)], whole.state)
        was, now = (sum(max(0, -n) for n in each.values()) for each in (self._unearned(self.past, self.start), left))
        gap = now - was
        whole.ceilings = {
            pool.id: max(0, sum(max(0, left[id]) for id in (pool.id, *pool.draws_on)) - gap)
            for pool in self.rules.pools.values()
        }
        in_debt = any(problem.code == "overspent" for problem in added(whole.forgiven, whole.standing))
        if gap > 0 and not in_debt and whole.step.charges not in (UNCHANGED, MOVED):
            message = (
                f"This spends {points_text(gap)} earned in play, which cannot buy at creation prices. "
                "Lower something, and buy it as an advance once the rework is approved."
            )
            whole.faults = [*whole.faults, Problem("overspent", message, rule="experience", gap=gap)]

    def _unearned(self, history: History, state: State) -> dict[str, int]:
        """What each pool would have left with nothing earned, and nothing bought in an advance."""
        rules, awards = self.rules, self.rules.game.awards
        parts = [each.part.id for each in state.parts if rules.parts[each.part.kind].points == "owner"]
        back = [(each.pool, each.experience) for id in ("", *parts) for each in accounts(history, id).values()]
        back += [(awards.pool if awards else "", state.lent), *((pool, -n) for pool, n in state.earned.items())]
        for pool, points in back:
            if pool and points:
                charge = Charge(label="", pool=pool, points=-points, undoes=True)
                state = apply(rules, state, Step(kind="adjust", charges=(charge,)))
        return {pool: state.purse(pool).left for pool in rules.pools}


def _former_rules(history: History, rules: Rules) -> Rules | None:
    """The rules that the character was paid for under, if the rework must settle a change to them."""
    for own, step in reversed(history):
        if step.opens:
            return own if step.opens == "repricing" else None
    # Release 0.2 marked no step, and opened every rework on the understanding that today's prices apply.
    return history[-1][0] if history[-1][0].hash != rules.hash else None


def _knowing(rules: Rules, other: Rules, state: State) -> Rules:
    """With any entry that the character has gained under other rules."""
    held = {pick.trait for each in (state, *(part.state for part in state.parts)) for pick in each.picks}
    kinds = frozenset(each.part.kind for each in state.parts if each.part.kind not in rules.parts)
    lacking = frozenset(held - rules.entries.keys())
    return carried(rules, other, lacking, kinds) if lacking or kinds else rules


def _own_ids(picks: Sequence[Pick], held: Sequence[Pick]) -> tuple[Pick, ...]:
    """A line cannot take over what was paid for a line of another entry."""
    traits = {pick.id: pick.trait for pick in held}
    return tuple(pick if traits.get(pick.id, pick.trait) == pick.trait else pick.but(id="") for pick in picks)


def _paired(
    transfers: Sequence[Transfer], made: Sequence[tuple[Transfer, Rules]], rules: Rules
) -> tuple[list[tuple[Transfer, Rules]], list[Transfer], list[tuple[Transfer, Rules]]]:
    """All of these transfers with their rules, those that are new, and those of `made` that have gone."""
    gone, paired, new = list(made), [], []
    for transfer in transfers:
        if old := next((each for each in gone if each[0] == transfer), None):
            gone.remove(old)
        else:
            new.append(transfer)
        paired.append(old or (transfer, rules))
    return paired, new, gone


def _moved_by(label: str, was: Sequence[Charge], now: Sequence[Charge], paid: Sequence[Charge]) -> Iterator[Charge]:
    """A sum that grows is charged its growth. One that shrinks falls no further than to what is now due."""
    before, after, had = by_pool(was), by_pool(now), by_pool(paid)
    for pool in dict.fromkeys((*before, *after)):
        if abs(after[pool]) > abs(before[pool]):
            yield Charge(label=label, pool=pool, points=after[pool] - before[pool])
        elif abs(after[pool]) < min(abs(before[pool]), abs(had[pool])):
            points = min(after[pool] - before[pool], after[pool] - had[pool], key=abs)
            yield Charge(label=label, pool=pool, points=points, undoes=True)


def _bills(part: Sheet) -> Iterator[Charge]:
    for charge in part.step.charges:
        if charge.label == OWNER and not charge.repriced:
            yield Charge(label=f"For {part.name}", pool=charge.pool, points=-charge.points, undoes=charge.undoes)
