"""One character under new rules: what would change, and what a GM may do about it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from characters import sheets
from characters.models import Character, Review
from characters.rule_changes import hidden_entries
from rules.engine import Rules, Sheet, State, Step, apply, propose
from rules.engine.character.ratings import Build
from rules.engine.history.impact import Effect, Shift, broken_at_creation, effect, figures_moved, reach
from rules.engine.history.repricing import created_with, reprice
from rules.pinning import pinned

KEEP, REPRICE, REOPEN = CHOICES = ("keep", "reprice", "reopen")
Ledger = dict[int, tuple[Rules, Step]]


@dataclass(frozen=True)
class Case:
    """Each effect is that of repricing, and is None where the change leaves that side of the character alone."""

    character: Character
    step: Step | None
    approved: Effect | None
    draft: Effect | None
    draft_touched: bool  # By the rules themselves, and not only by the repricing beneath it.
    submittable: bool
    later: Sequence[Shift] = ()  # If it is kept, what changes when an advance moves it to the new rules.

    @property
    def waiting(self) -> bool:
        return self.character.review == Review.WAITING

    @property
    def choices(self) -> tuple[str, ...]:
        can_rework = self.approved and self.character.in_play and not self.character.reworking
        return CHOICES if self.waiting or can_rework else (KEEP, REPRICE)

    @property
    def reopened(self) -> bool:
        """Whether it has a rework that settles new prices, and so will settle these too."""
        character = self.character
        return character.reworking and sheets.rework_of(character, pinned(sheets.draft_rules_id(character))).reopened

    def nearest(self, choice: str) -> str:
        """A draft is open already, so to reopen it is to move it."""
        return choice if choice in self.choices else KEEP if self.approved else REPRICE


def has_draft(character: Character) -> bool:
    return not character.approved or character.reworking or bool(character.draft)


def case_of(character: Character, new: Rules, ledger: Ledger) -> Case | None:
    """None if the change does not touch it. What an earlier change left as it was is no reason to list it again."""
    old = hidden_entries.with_past(pinned(character.present_rules_id), character)
    step, approved, beneath, later = None, None, character.checkpoint, list[Shift]()
    if character.approved and character.rules_id:
        state = State.model_validate(character.checkpoint)
        step, before = reprice(old, new, state, ledger), propose(old, state)
        after = propose(new, apply(new, state, step))
        found = effect(before, after, reach(old, new).figures)
        at_creation = _broken_at_creation(old, new, state, ledger, step)
        if found or at_creation or not step.empty:
            kept = pinned(character.rules_id)
            if kept is not old:
                before = propose(kept, state)
                found = effect(before, after)
            later = figures_moved(before, propose(new, state)) if found.figures else []
            approved = replace(found, broken=[*found.broken, *at_creation], touched=True)
            beneath = sheets.stored(after.state) if has_draft(character) else None
    if not has_draft(character):
        return Case(character, step, approved, None, False, True, later) if approved else None
    moved = sheets.draft_under(character, new, character.checkpoint)
    touched = bool(_own(effect(sheets.draft_under(character, old, character.checkpoint), moved), moved, approved))
    if not (approved or touched):
        return None
    if approved:
        moved = sheets.draft_under(character, new, beneath)
    draft = _own(effect(sheets.draft_sheet(character), moved), moved, approved)
    return Case(character, step if approved else None, approved, draft, touched, not moved.errors, later)


def _broken_at_creation(old: Rules, new: Rules, state: State, ledger: Ledger, step: Step) -> list[str]:
    if state.exempt or not reach(old, new).figures or not (picks := created_with(new, ledger, step)):
        return []
    return broken_at_creation(Build(old, created_with(old, ledger)), Build(new, picks), state.waived)


def _own(found: Effect, sheet: Sheet, approved: Effect | None) -> Effect:
    """An advance's effect, without what is said already of the sheet that it builds on."""
    if sheet.creation or not approved:
        return found
    return replace(found, figures=[shift for shift in found.figures if shift not in approved.figures])


def figures_to_move(character: Character, rules: Rules) -> list[Shift]:
    """What changes on a sheet that was kept on earlier rules, once a draft under these is approved."""
    if not (character.approved and character.rules_id and reach(pinned(character.rules_id), rules).figures):
        return []
    kept = sheets.sheet_in_force(character)
    return figures_moved(kept, propose(rules, kept.state))
