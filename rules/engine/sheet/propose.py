"""Prices and judges a draft: a new character, or an advance on a state."""

from rules.engine.character.picks import Draft, Pick
from rules.engine.points.ledger import State
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.linked import with_parts
from rules.engine.sheet.public import mark_free_lines
from rules.engine.sheet.sheet import Sheet
from rules.engine.sheet.steps import advance, opening

# Raise this when a change to the engine alters what a stored checkpoint or summary would hold.
VERSION = 3


def starting_draft(rules: Rules) -> Draft:
    """What a new character has before any choice is made."""
    entries = [entry for entry in rules.on_offer if entry.start is not None]
    return Draft(picks=tuple(Pick(trait=entry.id, level=entry.start or 0, id=entry.id) for entry in entries))


def propose(rules: Rules, before: State | None, draft: Draft | None = None, name: str = "") -> Sheet:
    """The sheet that a draft would give: a new character if there is no `before`, and otherwise an advance."""
    draft = draft or Draft()
    sheet = opening(rules, draft, name) if before is None else advance(rules, before, draft, name)
    sheet = with_parts(sheet) if draft.parts or sheet.state.parts else sheet
    for each in (sheet, *sheet.parts.values()) if draft.free_marks else ():
        for build in filter(None, (each.build, each.prior)):
            mark_free_lines(build, each.part, draft.free_marks)
    return sheet
