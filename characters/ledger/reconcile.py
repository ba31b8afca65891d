"""Checking, without writing, that what is stored for a character is what its ledger adds up to."""

from collections.abc import Iterator, Sequence

from characters import sheets
from characters.ledger import checkpoints
from characters.models import Character
from rules.engine import State, Step
from rules.engine.formulas import Number


def faults_of(character: Character) -> Iterator[str]:
    records = checkpoints.history_of(character)
    steps, state = [record.priced for record in records], State()
    if [record.position for record in records] != list(range(1, len(records) + 1)):
        yield "its ledger has a gap"
    if character.position != (count := character.ledger.count()):
        yield f"its checkpoint stands at step {character.position} of {count}"
    if records:
        state = checkpoints.states_after(records)[-1]
        if character.rules_id not in (last := records[-1].rules_id, character.campaign.worded(last)):
            yield "its rules are not those of its last step"
    due = _unpriced(state) if checkpoints.lacks_prices(character) else state
    if sheets.stored(State.model_validate(character.checkpoint or {})) != sheets.stored(due):
        yield "its ledger does not add up to its checkpoint"
    sheet = sheets.sheet_in_force(character)
    if not character.npc and character.summary.get("left") != sheet.left:
        yield f"its summary has {character.summary.get('left')} left, and its sheet {sheet.left}"
    if character.approved:
        levels = [{pick.id: pick.level for pick in each.picks} for each in (state, sheet.state)]
        if levels[0] != levels[1] or any(state.purse(id).left != left for id, left in sheet.left.items()):
            yield "its ledger does not add up to its sheet"
    yield from _unbalanced("it", steps, state)
    for held in state.parts:
        yield from _unbalanced(held.part.name, _steps_of(held.part.id, steps), held.state)


def _unpriced(state: State) -> State:
    parts = tuple(held.model_copy(update={"state": _unpriced(held.state)}) for held in state.parts)
    return state.model_copy(update={"paid": {}, "parts": parts})


def _steps_of(part: str, steps: Sequence[Step]) -> list[Step]:
    found: list[Step] = []
    for step in steps:
        if step.afresh or part in step.dropped:
            found = []
        found += [each.step for each in step.parts if each.part.id == part]
    return found


def _unbalanced(who: str, steps: Sequence[Step], state: State) -> Iterator[str]:
    """Adds the charges up by itself, with no regard to how points flow between pools."""
    came: Number = 0
    spent: Number = 0
    earned: Number = 0
    for step in steps:
        if step.kind == "rework" and step.afresh:
            came, spent = earned, 0
        for charge in (charge for charge in step.charges if charge.pool):
            earned -= charge.points * charge.earned
            if (charge.points > 0) != charge.undoes:
                spent += charge.points
            else:
                came -= charge.points
    if came != spent + (left := sum(purse.balance for purse in state.pools.values())):
        yield f"{who} received {came} points, but has {spent} spent and {left} left"
