"""From stored rows to the engine's sheets. Every page, PDF and service gets its figures here."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from characters.gear.outfits import outfit_if_any
from characters.models import Character, Decision, LedgerStep, Revision
from characters.models.ledger import RecordedStep
from characters.rule_changes.hidden_entries import hidden_as_today
from rules.engine import Draft, PublicSheet, Rules, Sheet, State, propose, replay
from rules.engine.character.belongings import Belongings
from rules.engine.character.picks import StartingItem
from rules.engine.editing.edits import redrafted
from rules.engine.fields import Model
from rules.engine.history.claimed_history import claimed_sheet
from rules.engine.history.creation import History
from rules.engine.history.rework import UNCHANGED, Rework
from rules.engine.sheet.public import FREE
from rules.pinning import pinned

WithPicks = TypeVar("WithPicks", Draft, State)
# The feature of a campaign that keeps each part of a character's belongings.
KEPT_BY = {"money": "goods", "items": "goods", "effects": "episodes"}


def stored(model: Model) -> dict[str, Any]:
    return model.model_dump(mode="json", exclude_defaults=True)


def with_gear(draft: Mapping[str, Any], gear: Iterable[StartingItem]) -> dict[str, Any]:
    """A stored draft with this gear in place of its own."""
    lines = [stored(line) for line in gear]
    return {key: value for key, value in draft.items() if key != "gear"} | ({"gear": lines} if lines else {})


def secret_key(sheet: Sheet, line: str) -> str:
    """How `Character.secrets` knows a line of this sheet. Pick ids are unique only within one part."""
    return f"{sheet.part.id}/{line}" if sheet.part else line


def free_marks(character: Character) -> dict[str, bool]:
    return {key: secret for key, secret in character.secrets.items() if key.startswith(FREE)}


def _marked(kind: type[WithPicks], fields: Mapping[str, Any], secrets: Mapping[str, bool]) -> WithPicks:
    return kind.model_validate(with_marks(fields, secrets) if secrets else fields)


def with_marks(fields: Mapping[str, Any], secrets: Mapping[str, bool], prefix: str = "") -> dict[str, Any]:
    """A stored state, step or draft in which each pick says whether it is secret today."""
    marked = dict(fields)
    for name in fields.keys() & {"picks", "base"}:
        marks = [secrets.get(prefix + pick.get("id", "")) for pick in fields[name]]
        marked[name] = [p if m is None else {**p, "secret": m} for p, m in zip(fields[name], marks, strict=True)]
    if "lots" in fields:
        marked["lots"] = [with_marks(lot, secrets) for lot in fields["lots"]]
    if "parts" in fields:
        marked["parts"] = [_part_with_marks(held, secrets) for held in fields["parts"]]
    return marked


def _part_with_marks(held: Mapping[str, Any], secrets: Mapping[str, bool]) -> dict[str, Any]:
    """A state or a step holds a part beside that part's own state or step, and a draft holds the two as one."""
    if "part" not in held:
        return with_marks(held, secrets, f"{held['id']}/")
    halves = ["state"] if "state" in held else list(held)
    return {**held, **{name: with_marks(held[name], secrets, f"{held['part']['id']}/") for name in halves}}


def steps_before(revision: Revision, steps: Sequence[RecordedStep]) -> Sequence[RecordedStep]:
    """Those that were there when it was decided, or all of them while it waits."""
    for count, step in enumerate(steps):
        if isinstance(step, LedgerStep) and step.revision_id == revision.id:
            return steps[:count]
    if revision.decided_at:
        return [step for step in steps if step.created <= revision.decided_at] or steps[:1]
    return steps


def priced_history(character: Character, before: Revision | None = None) -> History:
    """The ledger or, until the first approval, what a copy claims. With `before`, as it was when that was decided."""
    rows: Sequence[RecordedStep] = list(character.ledger.all() if character.approved else character.claims.all())
    rows = steps_before(before, rows) if before else rows
    return [(pinned(character.campaign.worded(row.rules_id)), row.priced) for row in rows]


def _draft(character: Character, draft: Mapping[str, Any]) -> Draft:
    pending = [waiver["rule"] for waiver in character.waivers]
    if pending or "waived" in draft:
        draft = {**draft, "waived": pending}
    if marks := free_marks(character):
        draft = {**draft, "free_marks": marks}
    return _marked(Draft, draft, character.secrets)


def _proposed(character: Character, rules: Rules, before: Mapping[str, Any] | None, draft: Mapping[str, Any]) -> Sheet:
    state = None if before is None else _marked(State, before, character.secrets)
    return propose(hidden_as_today(rules, character), state, _draft(character, draft), character.name)


def _on_claims(
    character: Character, rules: Rules, before: Mapping[str, Any], draft: Mapping[str, Any], of: Revision | None = None
) -> Sheet:
    history, state = cache(lambda: priced_history(character, of)), _marked(State, before, character.secrets)
    return claimed_sheet(hidden_as_today(rules, character), history, state, _draft(character, draft), character.name)


def rework_of(character: Character, rules: Rules, decided: Revision | None = None) -> Rework:
    """The character's rework as it stands, or as it stood when that revision was decided."""
    history = priced_history(character, decided)
    state = stored(list(replay(history))[-1]) if decided else character.checkpoint or {}
    return Rework(hidden_as_today(rules, character), history, _marked(State, state, character.secrets), character.name)


def _drafted(character: Character, rules: Rules, draft: Mapping[str, Any]) -> Sheet:
    if character.reworking:
        return rework_of(character, rules).sheet(_draft(character, draft))
    if character.checkpoint is not None and not character.approved:
        return _on_claims(character, rules, character.checkpoint, draft)
    return _proposed(character, rules, character.checkpoint, draft)


def draft_rules_id(character: Character) -> str:
    """An advance is pinned to the campaign's rules by its first edit."""
    return character.draft_rules_id or character.present_rules_id


def rules_are_behind(character: Character) -> bool:
    return draft_rules_id(character) != character.present_rules_id


def draft_sheet(character: Character) -> Sheet:
    """What the builder shows: the character as it would be if its draft were approved."""
    return _drafted(character, pinned(draft_rules_id(character)), character.draft)


def advance_sheet(character: Character, draft: Draft) -> Sheet:
    """The approved character with this advance, in place of the one in its builder."""
    return _proposed(character, pinned(draft_rules_id(character)), character.checkpoint, stored(draft))


def draft_under(character: Character, rules: Rules, checkpoint: Mapping[str, Any] | None) -> Sheet:
    """The draft as it would be under other rules, and on another checkpoint."""
    if not character.approved:
        return _drafted(character, rules, character.draft)
    if not character.reworking:
        return _proposed(character, rules, checkpoint, character.draft)
    rework = rework_of(character, rules)
    if checkpoint and not rework.former:  # A reopened character settles new prices by itself.
        rework = Rework(rework.rules, rework.history, _marked(State, checkpoint, character.secrets), character.name)
    return rework.sheet(_draft(character, character.draft))


def sheet_in_force(character: Character) -> Sheet:
    """The approved character or, until there is one, the draft."""
    if character.approved and character.rules_id:
        return _proposed(character, pinned(character.rules_id), character.checkpoint, {})
    return draft_sheet(character)


def sheet_at(character: Character, rules_id: str, state: Mapping[str, Any]) -> Sheet:
    """The character as some state has it, past or proposed."""
    return _proposed(character, pinned(character.campaign.worded(rules_id)), state, {})


def shown_parts(character: Character) -> set[str]:
    """The parts of its belongings that its sheet shows."""
    if character.has_gear and character.campaign.solo:  # It has no features to switch on.
        return set(KEPT_BY)
    features = {*character.campaign.features, *[KEPT_BY["items"]] * character.has_gear}
    return {part for part, feature in KEPT_BY.items() if feature in features}


def sheet_in_play(character: Character) -> Sheet:
    """The sheet in force, with what the character carries."""
    sheet, shown = sheet_in_force(character), shown_parts(character)
    held = {part: each for part, each in character.belongings.items() if part in shown}
    if outfit := outfit_if_any(character, sheet):
        return sheet.carrying(outfit.beside(Belongings.model_validate(held)))
    return sheet.carrying(Belongings.model_validate(held)) if held else sheet


def public_sheet(character: Character) -> PublicSheet:
    return sheet_in_play(character).public()


def _rules_of(revision: Revision) -> Rules:
    return pinned(revision.character.campaign.worded(revision.rules_id))


def revision_sheet(revision: Revision) -> Sheet:
    """While it waits, a revision stands on today's state, so that awards made since then count."""
    character, rules = revision.character, _rules_of(revision)
    if revision.decision == Decision.WAITING:
        return sheet_to_approve(revision)
    if revision.step.get("partial"):
        return _reworked(character, rework_of(character, rules, revision), revision)
    if revision.first and revision.before:
        return _on_claims(character, rules, revision.before, revision.draft, revision)
    kept = (character.checkpoint or {}).get("waived", ()) if revision.before is None else ()
    sheet = _proposed(character, rules, revision.before, revision.draft)
    return redrafted(sheet, sheet.draft.but(waived=(*sheet.draft.waived, *kept))) if kept else sheet


def sheet_to_approve(revision: Revision) -> Sheet:
    """The revision on the character as it is today."""
    character, rules = revision.character, _rules_of(revision)
    if character.reworking:
        return _reworked(character, rework_of(character, rules), revision)
    return _drafted(character, rules, revision.draft)


def _reworked(character: Character, rework: Rework, revision: Revision) -> Sheet:
    """One that changes nothing leaves the sheet on its own rules too."""
    sheet, own = rework.sheet(_draft(character, revision.draft)), rework.history[-1][0]
    if sheet.step.charges != UNCHANGED or own is rework.rules:
        return sheet
    return Rework(hidden_as_today(own, character), rework.history, rework.state, character.name).sheet(
        _draft(character, {})
    )
