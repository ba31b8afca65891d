"""The advance of a character whose history no GM here has approved yet. It may also give levels back."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rules.engine.character.line_keys import matched, replaced
from rules.engine.character.picks import Draft, Pick
from rules.engine.character.problems import Problem
from rules.engine.character.ratings import Build
from rules.engine.history.amendments import amendment, is_burden, over_creation_limits
from rules.engine.history.corrections import with_parts_following
from rules.engine.history.creation import History, of_part, owner_charges, since_creation, stages
from rules.engine.history.refunds import accounts
from rules.engine.history.repricing import created_with
from rules.engine.points.ledger import Charge, PartStep, State, Step, apply
from rules.engine.points.linked_allowances import RETURNED
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.propose import propose
from rules.engine.sheet.sheet import Sheet


def claimed_sheet(rules: Rules, history: Callable[[], History], state: State, draft: Draft, name: str = "") -> Sheet:
    """Whatever it breaks under these rules is flagged. A line that is lowered returns what was paid for it."""
    held = propose(rules, state, Draft(waived=draft.waived, free_marks=draft.free_marks), name)
    created = []
    if over_creation_limits(held.build):  # Only then is the history worth reading.
        created = _created_over(rules, history())
        held.standing = [*held.standing, *created]
    lowered = {"": _lowered(held, draft.picks)}
    lowered |= {part.id: _lowered(held.parts[part.id], part.picks) for part in draft.parts if part.id in held.parts}
    sheet = _lowering(held, history(), draft, lowered) if any(lowered.values()) else propose(rules, state, draft, name)
    if created:
        sheet.inherited = [*sheet.inherited, *created]
        sheet.standing = [*sheet.standing, *_created_over(rules, history(), *stages(sheet.step))]
    sheet.claimed, sheet.redraft = True, lambda other: claimed_sheet(rules, history, state, other, name)
    return sheet


def _created_over(rules: Rules, history: History, *pending: Step) -> list[Problem]:
    return over_creation_limits(Build(rules, created_with(rules, dict(enumerate(history, 1)), *pending)))


def _lowered(sheet: Sheet, picks: Sequence[Pick]) -> list[Pick]:
    """A burden is bought off as usual, unless it is the one that breaks a rule."""

    def may_go(pick: Pick) -> bool:
        at_fault = (problem.is_error and pick.trait in problem.traits for problem in sheet.standing)
        return not pick.locked and (any(at_fault) or not is_burden(sheet.rules, pick))

    changes = matched(sheet.rules, sheet.state.picks, picks)
    return [old.but(level=new.level) for old, new in changes if old and new.level < old.level and may_go(old)]


def _lowering(held: Sheet, history: History, draft: Draft, lowered: dict[str, list[Pick]]) -> Sheet:
    rules, state = held.rules, held.state
    back, faults = _given_back(held, history, lowered)
    parts = (part for part in draft.parts if part.id not in back.dropped)
    sheet = propose(rules, apply(rules, state, back), draft.but(parts=tuple(parts)), held.name)
    backs = {each.part.id: each for each in back.parts}
    sheets = {
        id: _after(held.parts[id], backs[id].step, part, faults.get(id, [])) if id in backs else part
        for id, part in sheet.parts.items()
    }
    changed = {*backs, *(each.part.id for each in sheet.step.parts)}
    steps = tuple(
        PartStep(part=part.part, step=part.step) for id, part in sheets.items() if id in changed and part.part
    )
    sheet.step = sheet.step.but(parts=steps, dropped=back.dropped, lent=back.lent + sheet.step.lent)
    whole = replace(_after(held, back, sheet, faults[""]), parts=sheets)
    for part in sheets.values():
        part.owner = whole
    return whole


def _given_back(held: Sheet, history: History, lowered: dict[str, list[Pick]]) -> tuple[Step, dict[str, list[Problem]]]:
    """A linked character ends with the line that brought it, and its owner has back what it paid for it."""
    rules, steps, faults = held.rules, {}, {}
    for id, picks in lowered.items():
        was = held.parts.get(id, held).state
        change = amendment(rules, was, replaced(was.picks, picks), accounts(history, id))
        steps[id], faults[id] = Step(kind="advance", picks=change.picks, charges=change.charges), change.faults
    whole = with_parts_following(held, steps.pop(""))
    following, charges, parts, lent = {each.part.id: each.step for each in whole.parts}, list(whole.charges), [], 0
    for id, part in held.parts.items():
        assert part.part and part.kind
        step = steps.get(id) or Step(kind="advance")
        if id in whole.dropped:
            past = of_part(since_creation(dict(enumerate(history, 1))), id)
            bills = [(charge.pool, charge.points) for charge in owner_charges(past)]
            lent += 0 if part.kind.points == "owner" else int(sum(points for _, points in bills))
        else:
            bills = [(c.pool, c.points) for c in step.charges if c.pool and part.kind.points == "owner"]
            credits = (Charge(label=RETURNED, pool=pool, points=-points, undoes=True) for pool, points in bills)
            own = (*step.charges, *credits, *(following[id].charges if id in following else ()))
            if own:
                parts.append(PartStep(part=part.part, step=step.but(charges=own)))
        charges += [Charge(label=f"For {part.name}", pool=pool, points=n, undoes=True) for pool, n in bills if n]
    return whole.but(charges=tuple(charges), parts=tuple(parts), lent=lent), faults


def _after(held: Sheet, back: Step, sheet: Sheet, faults: list[Problem]) -> Sheet:
    """`sheet` was priced with the levels given back already. This is the two as one step."""
    rules, picks = held.rules, tuple(replaced(back.picks, sheet.step.picks))
    step = sheet.step.but(picks=picks, charges=(*back.charges, *sheet.step.charges))
    # A line that has gone stays in view, at level 0, so that it can be taken again.
    build = Build(rules, replaced(back.picks, sheet.build.picks), sheet.build.overrides)
    build.extras = sheet.build.extras
    state, faults = apply(rules, held.state, step), [*sheet.faults, *faults]
    return replace(sheet, before=held.state, prior=held.build, build=build, step=step, state=state, faults=faults)
