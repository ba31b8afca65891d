"""Prices and judges a whole character file."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.engine.character.picks import Character, Draft, Event, PartDraft, check_ids
from rules.engine.character.problems import Problem
from rules.engine.character_file.history_excerpts import Excerpts
from rules.engine.character_file.names import with_ids
from rules.engine.character_file.record_check import Opened, creation_in, holding_together, opened
from rules.engine.points.ledger import State, Step, award
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.json_report import report
from rules.engine.sheet.propose import propose
from rules.engine.sheet.sheet import Sheet

EDITED = "This export has been edited. From the first change on, it is priced afresh and not at the prices paid."
NO_AWARDS = "This game has no experience to award. Its pack needs `awards` to name the pool that receives it."


def evaluate(rules: Rules, character: Character) -> Sheet:
    """A character file's sheet. Its problems are those of every step, each judged as things stood then.

    An export brings its own rules and the prices paid, which stand as far as the file has not been edited.
    """
    if not (found := opened(character)):
        return _evaluated(rules, character, None)
    with holding_together():
        sheet = _evaluated(found.editions[-1] if found.sealed else rules, character, found)
        if found.edited:
            sheet = replace(sheet, faults=[*sheet.faults, Problem("ruling", EDITED, rule="edited", severity="warning")])
        sheet = sheet.carrying(found.record.possessions.on_sheet())
        report(sheet)  # A sheet is worked out as it is read, so a fault would otherwise surface elsewhere.
    return sheet


def _evaluated(rules: Rules, character: Character, found: Opened | None) -> Sheet:
    state, problems = found.state if found else None, list[Problem]()
    for priced in unpaid_steps(rules, character, found):
        if priced.creation and not character.history:
            return priced.creation
        state = priced.state
        problems += priced.problems
    marks = found.record.free_marks if found else {}
    sheet = propose(rules, state, Draft(waived=_waivers(found), free_marks=marks), character.name)
    # An error stays for good, but a warning lapses with what it warned of.
    standing = {problem.key for problem in sheet.standing}
    sheet.faults = [problem for problem in problems if problem.is_error or problem.key in standing]
    return sheet


class Priced(NamedTuple):
    step: Step
    state: State
    note: str = ""
    problems: Sequence[Problem] = ()
    creation: Sheet | None = None


def unpaid_steps(rules: Rules, character: Character, found: Opened | None) -> Iterator[Priced]:
    """The steps of a file that its record does not cover, priced under these rules."""
    state, paid = (found.state, len(found.steps)) if found else (None, 0)
    if state:
        # What was paid for may name entries that these rules have lost, so only the linked characters stay to check.
        parts = tuple(PartDraft(id=held.part.id, kind=held.part.kind) for held in state.parts)
        history = (*[Event()] * (paid - 1), *character.history[paid - 1 :])
        character = character.but(picks=(), transfers=(), parts=parts, history=history)
    character = with_ids(rules, character)
    check_ids(rules, character)
    if not state:
        sheet = propose(rules, None, creation_in(character, found.record if found else None), character.name)
        state = sheet.state
        yield Priced(sheet.step, state, "", sheet.problems, sheet)
    excerpts = Excerpts(rules)
    for number, event in enumerate(character.history, 1):
        if event.award:
            step = award(rules, state, event.award)
            state = excerpts.awarded(state, step)
            lost = Problem("unavailable", f"History step {number}: {NO_AWARDS}", rule=str(number))
            yield Priced(step, state, event.note, () if rules.game.awards else (lost,))
        if event.picks or event.parts:
            draft = Draft(picks=event.picks, parts=event.parts, waived=_waivers(found))
            sheet = excerpts.counted(propose(rules, excerpts.of(state, draft), draft))
            state = excerpts.after(state, sheet)
            problems = [replace(p, message=f"History step {number}: {p.message}") for p in sheet.problems if not p.flag]
            yield Priced(sheet.step, state, event.note, problems)
        elif event.note and not event.award:
            yield Priced(Step(kind="advance"), state, event.note)


def _waivers(found: Opened | None) -> tuple[str, ...]:
    return tuple(waiver.rule for waiver in found.record.waivers) if found else ()
