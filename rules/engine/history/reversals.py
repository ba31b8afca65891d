"""Reverses a ledger step by adding another, at the original prices."""

from collections.abc import Hashable, Iterator

from rules.engine.character.line_keys import key_of
from rules.engine.history.award_rates import worth
from rules.engine.history.corrections import Impossible, flagged, with_parts_following
from rules.engine.history.creation import CREATIONS, History
from rules.engine.history.refunds import in_effect
from rules.engine.points.ledger import Charge, PartStep, State, Step, award, replay
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.propose import propose


def is_reversible(step: Step) -> bool:
    """By its kind. One that only records something, such as leave to rework, has nothing to take back."""
    changes = step.picks or step.parts or step.waives or any(charge.points for charge in step.charges)
    return step.kind in CREATIONS or (step.kind in ("award", "advance", "adjust", "waive") and bool(changes))


def reversal(history: History, position: int) -> Step:
    """The step that takes back the one at `position`, from 1. For a creation it changes nothing: a rework follows."""
    if not 0 < position <= len(history) or not is_reversible(history[position - 1][1]):
        raise Impossible(f"Step {position} is not one that can be reversed.")
    step, states = history[position - 1][1], [State(), *replay(history)]
    _check(history, states, position)
    if step.kind in CREATIONS:
        return Step(kind="reverse", charges=(Charge(label="Creation reopened"),), reverses=position, opens="rework")
    return undoing(history, position)


def undoing(history: History, position: int) -> Step:
    """As `reversal`, whatever has come since. That is safe for an award, which takes back what it is worth today."""
    step, states = history[position - 1][1], [State(), *replay(history)]
    whole = propose(history[-1][0], states[-1])
    opposite = _opposite(step, states[position - 1]).but(reverses=position)
    if step.kind == "award" and step.gained and (credit := worth(history, states, position)) != step.gained:
        why = "Counting what it did to the rate of other awards"
        charges = tuple(charge.but(points=credit, why=why) for charge in opposite.charges[:1])
        opposite = opposite.but(charges=charges, gained=-credit)
    ended = with_parts_following(whole, opposite).dropped
    if orphans := [id for id in ended if id not in opposite.dropped]:
        raise Impossible(f"{whole.parts[orphans[0]].name} was added later and depends on it. Adjust the line instead.")
    return flagged(whole, opposite)


def _check(history: History, states: list[State], position: int) -> None:
    rules, step = history[position - 1]
    if any(other.reverses == position for _, other in history):
        raise Impossible(f"Step {position} has been reversed already.")
    touched = set(_lines(rules, step))
    later = [each for each in in_effect(history) if each[0] > position]
    for number, its_rules, other in later:
        if not set(step.waives).isdisjoint(other.unwaives):
            raise Impossible(f"That waiver was withdrawn at step {number}.")
        met = touched if other.afresh else touched.intersection(_lines(its_rules, other))
        if (other.kind == "rework" and met) or (other.kind in ("reprice", "rework") and _repriced_in(other, step)):
            what = "rework" if other.kind == "rework" else "repricing"
            raise Impossible(f"The {what} at step {number} prevents this. Make an adjustment instead.")
    for number, its_rules, other in reversed(later):
        if other.kind != "reprice" and not touched.isdisjoint(_lines(its_rules, other)):
            way = "allow a rework" if step.kind in CREATIONS else "make an adjustment"
            raise Impossible(f"Step {number} built on the same line. Reverse that first, or {way} instead.")
        if step.gained and other.kind == "award":
            without = states[number - 1].but(gained=states[number - 1].gained - step.gained)
            if award(its_rules, without, other.awarded).gained != other.gained:
                raise Impossible(f"The rate of the award at step {number} depends on it. Reverse that first.")


def _repriced_in(repricing: Step, step: Step) -> bool:
    """Whether what was paid for one of the step's lines has changed since, so that its own prices no longer hold."""
    if step.kind in CREATIONS:
        return False
    lines = {*(charge.pick for charge in repricing.charges), *(pick.id for pick in repricing.picks)}
    parts = {*(each.part.id for each in repricing.parts), *repricing.dropped}
    return any(pick.id in lines for pick in step.picks) or any(each.part.id in parts for each in step.parts)


def _lines(rules: Rules, step: Step) -> Iterator[Hashable]:
    for pick in step.picks:
        entry = rules.entries[pick.trait]
        yield "line", pick.id
        # Where further lines of an entry come cheaper, each one's price rests on the others.
        yield (entry.id,) if entry.discount and rules.kinds[entry.kind].discount else key_of(rules, pick)
    for each in step.parts:
        yield each.part.id
    yield from step.dropped
    yield from (("lot", id) for id in (*step.returns, *(lot.id for lot in step.lots)))


def _opposite(step: Step, before: State) -> Step:
    held, parts = {pick.id: pick for pick in before.picks}, {each.part.id: each for each in before.parts}
    levels = {charge.pick: charge.before for charge in step.charges}
    kept = [
        PartStep(part=was.part, step=_opposite(each.step, was.state))
        for each in step.parts
        if (was := parts.get(each.part.id))
    ]
    restored = [PartStep(part=parts[id].part, step=_restoring(parts[id].state)) for id in step.dropped]
    ended = [each.part for each in step.parts if each.part.id not in parts]
    charges = [_taken_back(charge) for charge in step.charges if charge.pool or charge.pick or step.waives]
    return Step(
        kind="reverse",
        picks=tuple(held.get(pick.id) or pick.but(level=levels.get(pick.id, 0)) for pick in step.picks),
        charges=(*charges, *(Charge(label=f"{part.name} is gone") for part in ended)),
        awarded=-step.awarded,
        gained=-step.gained,
        lent=-step.lent,
        parts=(*kept, *restored),
        dropped=tuple(part.id for part in ended),
        unwaives=step.waives,
        lots=tuple(lot for lot in before.lots if lot.id in step.returns),
        returns=tuple(lot.id for lot in step.lots),
    )


def _taken_back(charge: Charge) -> Charge:
    back = charge.but(points=-charge.points, before=charge.after, after=charge.before, undoes=not charge.undoes)
    return back.but(why="", restores=charge.undoes and charge.points > 0)


def _restoring(state: State) -> Step:
    charges = [
        Charge(label=label, pool=pool, points=points)
        for pool, purse in state.pools.items()
        for label, points in (("Received before", -purse.received), ("Spent before", purse.spent))
        if points
    ]
    # These move no points, which "Spent before" has done.
    paid = [(pick, state.paid.get(pick.id, 0)) for pick in state.picks]
    charges += [Charge(label="Paid before", pick=pick.id, points=points) for pick, points in paid if points]
    return Step(kind="reverse", picks=state.picks, charges=tuple(charges))
