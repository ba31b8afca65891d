"""Reads an export's record, and refuses one that no ledger could have written. A GM decides whether it is true."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from rules.engine.character.free_levels import without
from rules.engine.character.picks import MAX_PARTS, MAX_PICKS, Character, Draft, Event, Pick
from rules.engine.character_file.embedded_rules import unpacked
from rules.engine.character_file.record import Record, choices_in, picks_in, seal_of
from rules.engine.errors import Unreadable, unknown
from rules.engine.fields import MAX_NUMBER, MAX_TEXT
from rules.engine.parsing import validate
from rules.engine.points.ledger import State, Step, apply
from rules.engine.ruleset.rules import MAX_LEVEL, Rules

# Within these, no sum of a ledger's points is too long to store.
MAX_POINTS, MAX_DENOMINATOR = 100 * MAX_NUMBER, 50_000


class Opened(NamedTuple):
    record: Record
    editions: list[Rules]
    steps: list[tuple[Rules, Step]]  # As far as `picks` and `history` still say the same.
    state: State | None  # After those.
    sealed: bool  # The file still names the rules that it was exported with.

    @property
    def edited(self) -> bool:
        return not self.sealed or len(self.steps) < len(self.record.ledger)


@contextmanager
def holding_together() -> Iterator[None]:
    """Rules and steps from a file can contradict each other in more ways than can be listed."""
    try:
        yield
    except Unreadable:
        raise
    except (LookupError, ValueError, TypeError, ArithmeticError, AssertionError, RecursionError) as error:
        raise Unreadable("does not fit its own rules; export the character again", "record") from error


def opened(character: Character) -> Opened | None:
    """None for a file that holds choices alone."""
    if character.record is None:
        return None
    try:
        record = validate(Record, character.record)
        _check_values(record.model_dump(exclude={"rules", "faces"}, exclude_defaults=True))
    except Unreadable as error:
        raise error.within("record") from None
    with holding_together():
        editions = unpacked(record.rules)
        if any(rules.id != editions[0].id for rules in editions):
            raise Unreadable("are not all of one game", "record.rules")
        sealed = record.seal == seal_of(character) and editions[0].id == character.ruleset
        states = list(_states(record, editions))
    first = Event.model_construct(picks=character.picks, parts=character.parts)
    steps = []
    for paid, told in zip(record.ledger if sealed else (), (first, *character.history), strict=False):
        own = choices_in(paid.step)
        if (own.award, own.picks, own.parts) != (told.award, told.picks, told.parts):
            break
        if told is first and paid.step.transfers != character.transfers:
            break
        steps.append((editions[paid.rules], paid.step))
    return Opened(record, editions, steps, states[len(steps) - 1] if steps else None, sealed)


def _check_values(node: Any) -> None:
    """A stored step sets no limits of its own."""
    if isinstance(node, dict | tuple | list):
        for child in (*node, *node.values()) if isinstance(node, dict) else node:
            _check_values(child)
    elif isinstance(node, str) and (len(node) > MAX_TEXT or not node.isprintable()):
        validate(Event, {"note": node})
    elif isinstance(node, int) and abs(node) > MAX_POINTS:
        raise Unreadable("holds a number far beyond the limit of 1,000,000")


def _states(record: Record, editions: list[Rules]) -> Iterator[State]:
    state, denominator, moved = State(), 1, 0
    for number, paid in enumerate(record.ledger):
        step = paid.step
        try:
            if paid.rules >= len(editions):
                raise Unreadable("names rules that the record lacks")
            if (step.kind == "opening") != (number == 0):
                raise Unreadable("a ledger has one opening, which comes first")
            if not 0 <= step.reverses <= number or step.awarded > MAX_NUMBER:
                raise Unreadable("reverses no earlier step, or awards more than 1,000,000")
            _check_step(editions[paid.rules], step)
            for own in (step, *(each.step for each in step.parts)):
                for points in (own.gained, *(charge.points for charge in own.charges)):
                    denominator, moved = math.lcm(denominator, points.denominator), moved + abs(int(points))
            if denominator > MAX_DENOMINATOR or moved > MAX_POINTS:
                raise Unreadable("moves more points, or finer fractions of them, than a ledger can hold")
            state = apply(editions[paid.rules], state, step)
            if len(state.parts) > MAX_PARTS or len(state.picks) > 2 * MAX_PICKS:
                raise Unreadable("has more picks or linked characters than the limits allow")
            for held in (state, *(each.state for each in state.parts)):
                _check_picks(editions[paid.rules], held.picks)
        except Unreadable as error:
            raise error.within(f"record.ledger[{number}]") from None
        yield state


def _check_step(rules: Rules, step: Step) -> None:
    steps = (step, *(each.step for each in step.parts))
    set_by_hand = step.overrides or any(
        each.step.overrides not in ({}, without(each.part.lacks)) for each in step.parts
    )
    if set_by_hand or any(own.exempt for own in steps) or any(own.parts or own.lots for own in steps[1:]):
        raise Unreadable("holds what only an NPC, or no character at all, can have")
    if any(own.partial and not own.kind == step.kind == "rework" for own in steps):
        raise Unreadable("only a rework can hold changes to a creation")
    _check_picks(rules, tuple(picks_in(step)))
    for own in steps:
        if len({pick.id for pick in own.picks} - {""}) < len(own.picks):
            raise Unreadable("each pick needs an id of its own")
        for pool in {charge.pool for charge in own.charges} - {"", *rules.pools}:
            raise unknown("pool", pool, rules.pools)
    for kind in {each.part.kind for each in step.parts} - rules.parts.keys():
        raise unknown("kind of linked character", kind, rules.parts)


def _check_picks(rules: Rules, picks: tuple[Pick, ...]) -> None:
    for pick in picks:
        if pick.trait not in rules.entries:
            raise unknown("trait", pick.trait, rules.entries)
        if not 0 <= pick.level <= MAX_LEVEL:
            raise Unreadable(f"a level runs from 0 to {MAX_LEVEL:,}", pick.trait)


def creation_in(character: Character, record: Record | None) -> Draft:
    draft = Draft(picks=character.picks, transfers=character.transfers, parts=character.parts)
    if not record:
        return draft
    draft, waived = draft.but(free_marks=record.free_marks), tuple(waiver.rule for waiver in record.waivers)
    draft = draft if record.ledger or character.history else draft.but(gear=record.gear)
    lots = record.ledger[0].step.lots if record.ledger else record.lots
    return draft.but(lots=lots, waived=waived, exempt=record.npc, overrides=record.overrides if record.npc else {})
