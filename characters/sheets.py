"""From stored rows to the engine's sheets. Every page, PDF and service gets its figures here."""

from collections.abc import Mapping
from typing import Any, TypeVar

from characters.knowledge import hidden_as_today
from characters.models import Character, Decision, Revision
from rules.engine import Draft, PublicSheet, Rules, Sheet, State, propose
from rules.engine.carried import Belongings
from rules.engine.fields import Model
from rules.engine.public import FREE
from rules.pinning import pinned

WithPicks = TypeVar("WithPicks", Draft, State)
# The feature of a campaign that keeps each part of a character's belongings.
KEPT_BY = {"money": "goods", "items": "goods", "effects": "episodes"}


def stored(model: Model) -> dict[str, Any]:
    return model.model_dump(mode="json", exclude_defaults=True)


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


def _proposed(character: Character, rules: Rules, before: Mapping[str, Any] | None, draft: Mapping[str, Any]) -> Sheet:
    state = None if before is None else _marked(State, before, character.secrets)
    pending = [waiver["rule"] for waiver in character.waivers]
    kept = (character.checkpoint or {}).get("waived", ()) if before is None else ()
    if pending or kept or "waived" in draft:
        draft = {**draft, "waived": [*pending, *kept]}
    if marks := free_marks(character):
        draft = {**draft, "free_marks": marks}
    return propose(hidden_as_today(rules, character), state, _marked(Draft, draft, character.secrets), character.name)


def draft_rules_id(character: Character) -> str:
    """An advance is pinned to the campaign's rules by its first edit."""
    return character.draft_rules_id or character.present_rules_id


def rules_are_behind(character: Character) -> bool:
    return draft_rules_id(character) != character.present_rules_id


def draft_sheet(character: Character) -> Sheet:
    """What the builder shows: the character as it would be if its draft were approved."""
    before = character.checkpoint if character.advancing else None
    return _proposed(character, pinned(draft_rules_id(character)), before, character.draft)


def advance_sheet(character: Character, draft: Draft) -> Sheet:
    """The approved character with this advance, in place of the one in its builder."""
    return _proposed(character, pinned(draft_rules_id(character)), character.checkpoint, stored(draft))


def draft_under(character: Character, rules: Rules, checkpoint: Mapping[str, Any] | None) -> Sheet:
    """The draft as it would be under other rules, and on another checkpoint."""
    return _proposed(character, rules, checkpoint if character.advancing else None, character.draft)


def sheet_in_force(character: Character) -> Sheet:
    """The approved character or, until there is one, the draft."""
    if character.approved and character.rules_id:
        return _proposed(character, pinned(character.rules_id), character.checkpoint, {})
    return draft_sheet(character)


def sheet_at(character: Character, rules_id: str, state: Mapping[str, Any]) -> Sheet:
    """The character as some state has it, past or proposed."""
    return _proposed(character, pinned(character.campaign.worded(rules_id)), state, {})


def sheet_in_play(character: Character) -> Sheet:
    """The sheet in force, with what the character carries."""
    held = {part: each for part, each in character.belongings.items() if KEPT_BY[part] in character.campaign.features}
    sheet = sheet_in_force(character)
    return sheet.carrying(Belongings.model_validate(held)) if held else sheet


def public_sheet(character: Character) -> PublicSheet:
    return sheet_in_play(character).public()


def revision_sheet(revision: Revision) -> Sheet:
    """While it waits, a revision stands on today's state, so that awards made since then count."""
    character = revision.character
    before = character.checkpoint if revision.decision == Decision.WAITING and character.advancing else revision.before
    return _proposed(character, pinned(character.campaign.worded(revision.rules_id)), before, revision.draft)
