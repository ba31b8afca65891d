"""Prices and judges: a draft on top of a state, or a whole character file."""

from dataclasses import replace

from .character import Character, Draft, Pick, check_ids
from .ledger import State, apply, award
from .parts import with_parts
from .ruleset import Rules
from .sheet import Sheet
from .steps import advance, opening

# Raise this when a change to the engine alters what a stored checkpoint or summary would hold.
VERSION = 1


def starting_draft(rules: Rules) -> Draft:
    """What a new character has before any choice is made."""
    entries = [entry for entry in rules.on_offer if entry.start is not None]
    return Draft(picks=tuple(Pick(trait=entry.id, level=entry.start or 0, id=entry.id) for entry in entries))


def propose(rules: Rules, before: State | None, draft: Draft | None = None, name: str = "") -> Sheet:
    """The sheet that a draft would give: a new character if there is no `before`, and otherwise an advance."""
    draft = draft or Draft()
    sheet = opening(rules, draft, name) if before is None else advance(rules, before, draft, name)
    return with_parts(sheet) if draft.parts or sheet.state.parts else sheet


def evaluate(rules: Rules, character: Character) -> Sheet:
    """A character file's sheet. Its problems are those of every step, each judged as things stood then."""
    check_ids(rules, character)
    first = Draft(picks=character.picks, transfers=character.transfers, parts=character.parts)
    sheet = propose(rules, None, first, character.name)
    if not character.history:
        return sheet
    state, problems = sheet.state, list(sheet.problems)
    for number, event in enumerate(character.history, 1):
        if event.award:
            state = apply(rules, state, award(rules, state, event.award))
        if event.picks or event.parts:
            step = propose(rules, state, Draft(picks=event.picks, parts=event.parts))
            problems += [replace(p, message=f"History step {number}: {p.message}") for p in step.problems]
            state = step.state
    sheet = propose(rules, state, name=character.name)
    # An error stays for good, but a warning lapses with what it warned of.
    standing = {problem.key for problem in sheet.standing}
    sheet.faults = [problem for problem in problems if problem.is_error or problem.key in standing]
    return sheet
