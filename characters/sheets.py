"""From stored rows to the engine's sheets. Every page, PDF and service gets its figures here."""

from collections.abc import Mapping
from typing import Any, TypeVar

from characters.models import Character, Decision, Revision
from rules.engine import Draft, PublicSheet, Rules, Sheet, State, Step, propose
from rules.pinning import pinned

WithPicks = TypeVar("WithPicks", Draft, State)


def stored(model: Draft | State | Step) -> dict[str, Any]:
    return model.model_dump(mode="json", exclude_defaults=True)


def _marked(kind: type[WithPicks], fields: Mapping[str, Any], secrets: Mapping[str, bool]) -> WithPicks:
    if secrets:
        picks = [{**p, "secret": secrets[p["id"]]} if p.get("id") in secrets else p for p in fields.get("picks", ())]
        fields = {**fields, "picks": picks}
    return kind.model_validate(fields)


def _proposed(character: Character, rules: Rules, before: Mapping[str, Any] | None, draft: Mapping[str, Any]) -> Sheet:
    state = None if before is None else _marked(State, before, character.secrets)
    return propose(rules, state, _marked(Draft, draft, character.secrets), character.name)


def draft_rules_id(character: Character) -> str:
    """An advance is pinned to the campaign's rules by its first edit."""
    return character.draft_rules_id or character.campaign.rules_id


def rules_are_behind(character: Character) -> bool:
    return draft_rules_id(character) != character.campaign.rules_id


def draft_sheet(character: Character) -> Sheet:
    """What the builder shows: the character as it would be if its draft were approved."""
    return _proposed(character, pinned(draft_rules_id(character)), character.checkpoint, character.draft)


def sheet_in_force(character: Character) -> Sheet:
    """The approved character or, until there is one, the draft."""
    if character.approved and character.rules_id:
        return _proposed(character, pinned(character.rules_id), character.checkpoint, {})
    return draft_sheet(character)


def public_sheet(character: Character) -> PublicSheet:
    return sheet_in_force(character).public()


def revision_sheet(revision: Revision) -> Sheet:
    """While it waits, a revision stands on today's state, so that awards made since then count."""
    character = revision.character
    before = character.checkpoint if revision.decision == Decision.WAITING else revision.before
    return _proposed(character, pinned(revision.rules_id), before, revision.draft)
