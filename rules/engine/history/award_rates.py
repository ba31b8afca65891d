"""What an earlier award is worth to a character whose rate of experience has changed since.

An award moves those after it toward the next rate. So a change to one is priced by adding them all up again, each
under the rules and the tier of its day.
"""

from collections import Counter
from collections.abc import Sequence

from rules.engine.formulas import Number, exact
from rules.engine.history.creation import History
from rules.engine.history.refunds import in_effect
from rules.engine.points.ledger import State, Step, award, replay


def place_of(history: History, position: int) -> int:
    """Where an award counts: one that amends another stands in that one's place."""
    amends = history[position - 1][1].amends
    return amends if 0 < amends < position else position


def worth(history: History, states: Sequence[State], position: int) -> Number:
    """What the character would have less without this award. `states` starts with the one before the first step."""
    step, place = history[position - 1][1], place_of(history, position)
    now, then = (_effect(steps, states, place, -step.awarded) for steps in (history, history[:position]))
    return exact(step.gained - now + then)


def award_in_place(history: History, position: int, points: int) -> Step:
    """An award that counts where the reversed one at `position` did."""
    states, place = [State(), *replay(history)], place_of(history, position)
    step = award(history[-1][0], states[-1], points).but(amends=place)
    if not step.charges or (credit := _effect(history, states, place, points)) == step.gained:
        return step
    charge = step.charges[0].but(points=-credit, why=f"At the rate of step {place}")
    return step.but(charges=(charge,), gained=credit)


def _effect(history: History, states: Sequence[State], place: int, points: int) -> Number:
    """Of that many more points, at face value, having been awarded at `place`."""
    faces, others = Counter[int](), {}
    for position, _, step in in_effect(history):
        if step.kind == "award" and not any(charge.gift for charge in step.charges):
            faces[place_of(history, position)] += step.awarded
        elif step.gained:
            others[position] = step.gained

    def gained(more: int) -> Number:
        total: Number = 0
        for position in sorted({place, *faces, *others}):
            total += others.get(position, 0)
            if (face := faces[position] + (more if position == place else 0)) > 0:
                before = states[position - 1].but(gained=total)
                total += award(history[position - 1][0], before, face).gained
        return total

    return exact(gained(points) - gained(0))
