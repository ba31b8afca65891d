"""Reading a ledger from its creation on: the steps that count, and the character as it was created."""

from collections.abc import Iterator, Mapping, Sequence

from rules.engine.character.picks import Draft, Part, PartDraft, Pick
from rules.engine.formulas import Number
from rules.engine.points.ledger import Charge, PartStep, Step
from rules.engine.points.linked_allowances import OWNER, RETURNED
from rules.engine.ruleset.rules import Rules

History = Sequence[tuple[Rules, Step]]  # Each step with the rules of its day.
CREATIONS = ("opening", "rework")
STAGES = ("reprice", "adjust", "")  # The last is the step's own kind.


def since_creation(ledger: Mapping[int, tuple[Rules, Step]]) -> History:
    """From the last step that holds the whole character, without any that was reversed or that reverses.

    A step that does several things comes as one for each: see `stages`.
    """
    found, cancelled = [], set()
    for position in sorted(ledger, reverse=True):
        step = ledger[position][1]
        if position in cancelled and step.kind not in CREATIONS:  # Reversing a creation only opens a rework.
            continue
        if step.reverses:
            cancelled.add(step.reverses)
            continue
        found.append(ledger[position])
        if step.afresh:
            break
    return [(rules, stage) for rules, step in reversed(found) for stage in stages(step)]


def stages(step: Step) -> Iterator[Step]:
    """A rework may settle new prices, give levels back and buy others. So may a copy's first advance."""
    charges = (charge for own in (step, *(each.step for each in step.parts)) for charge in own.charges)
    if not (step.partial or (step.kind == "advance" and any(charge.undoes for charge in charges))):
        yield step
        return
    for stage in STAGES:
        parts = tuple(PartStep(part=each.part, step=_stage(each.step, stage)) for each in step.parts)
        dropped = step.dropped if stage == "adjust" else ()
        yield _stage(step, stage).but(parts=parts, dropped=dropped)


def _stage_of(charge: Charge) -> str:
    return "reprice" if charge.repriced else "adjust" if charge.undoes and charge.after < charge.before else ""


def _stage(step: Step, stage: str) -> Step:
    charges = tuple(charge for charge in step.charges if _stage_of(charge) == stage)
    levels = {charge.pick: charge.after for charge in charges if charge.before != charge.after}
    if stage:
        picks = tuple(pick.but(level=levels[pick.id]) for pick in step.picks if pick.id in levels)
        return Step(kind=stage, picks=picks, charges=charges, partial=stage == "adjust")
    done = {charge.pick for charge in step.charges if charge.before != charge.after} - levels.keys()
    picks = tuple(pick for pick in step.picks if pick.id not in done)
    return step.but(picks=picks, charges=charges)


def of_part(history: History, id: str) -> History:
    """One linked character's share of these steps."""
    found: list[tuple[Rules, Step]] = []
    for rules, step in history:
        if id in step.dropped:
            found = []
        bought = step.kind in (*CREATIONS, "advance")
        own = [each.step for each in step.parts if each.part.id == id and (found or not each.step.empty or bought)]
        found += [(rules, each if bought else each.but(kind=step.kind)) for each in own]
    return found


def owner_charges(own: History) -> list[Charge]:
    """In a linked character's steps, what its owner paid for it and had back."""
    return [charge for _, step in own for charge in step.charges if charge.label in (OWNER, RETURNED)]


def amended(steps: Sequence[Step]) -> list[Pick]:
    """The first step's lines, as reworks have left them. Levels that an advance or a GM brought are left out."""
    lines = {pick.id: pick for pick in steps[0].picks} if steps and steps[0].afresh else {}
    for step in (step for step in steps if step.partial):
        raised = {charge.pick: charge.after - charge.before for charge in step.charges}
        for pick in step.picks:
            level = lines[pick.id].level if pick.id in lines else 0
            if level := min(pick.level, level + max(0, raised.get(pick.id, 0))):
                lines[pick.id] = pick.but(level=level)
            elif pick.id in lines:
                lines[pick.id] = pick.but(level=0)
    return list(lines.values())


def as_created(history: History) -> Draft:
    """The character as it was created or last reworked, without what an auction dealt it."""
    counted = since_creation(dict(enumerate(history, 1)))
    creations = [step for _, step in counted if step.kind in CREATIONS or step.partial]
    parts: dict[str, Part] = {}
    for step in creations:
        parts = {id: part for id, part in parts.items() if id not in step.dropped}
        parts |= {each.part.id: each.part for each in step.parts if each.step.afresh or each.part.id in parts}
    own = [(counted[0][0], step) for step in creations]
    return Draft(
        picks=tuple(pick for pick in amended(creations) if not pick.locked),
        transfers=[step for step in creations if step.kind in CREATIONS][-1].transfers,
        parts=tuple(
            PartDraft(**dict(part), picks=tuple(amended([step for _, step in of_part(own, id)])))
            for id, part in parts.items()
        ),
    )


def net_creation(steps: Sequence[Step]) -> Step:
    """The last creation's charges for anything but a line, such as transfers, with those of the reworks since."""
    first = max(number for number, step in enumerate(steps) if step.afresh)
    sums: dict[tuple[str, str], Number] = {}
    for step in (steps[first], *(step for step in steps[first:] if step.partial)):
        for charge in (charge for charge in step.charges if not charge.pick):
            sums[charge.label, charge.pool] = sums.get((charge.label, charge.pool), 0) + charge.points
    charges = tuple(Charge(label=label, pool=pool, points=points) for (label, pool), points in sums.items() if points)
    return steps[first].but(charges=charges)
