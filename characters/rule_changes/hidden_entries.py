"""Which rules one character knows: the campaign's, with what is unlocked for it and what it holds from earlier ones."""

import json
import re
from collections.abc import Iterable

from campaigns.services import as_known
from characters.models import Character
from rules.engine import Rules
from rules.engine.ruleset.hidden_entries import carried, hidden_as_in
from rules.pinning import pin, pinned

_WORD = re.compile(r'"(trait|based_on|kind)": ?"([a-z0-9-]+)')


def named_in(text: str) -> set[str]:
    """The entries that stored JSON holds, or bases a line on. Reading it as text spares validating it."""
    return {id for field, id in _WORD.findall(text) if field != "kind"}


def held_by(character: Character) -> set[str]:
    return named_in(json.dumps([character.draft, character.checkpoint]))


def hidden_as_today(rules: Rules, character: Character) -> Rules:
    """These rules, with whatever the character's campaign hides now."""
    campaign = character.campaign
    return hidden_as_in(rules, pinned(campaign.gm_rules_id)) if campaign.whole_rules_id or rules.hidden else rules


def with_past(rules: Rules, character: Character) -> Rules:
    """With every entry that these rules lack and that the character's sheet, draft, ledger or Undo needs."""
    ids = dict.fromkeys(filter(None, (character.present_rules_id, character.draft_rules_id, character.rules_id)))
    earlier = [
        each
        for each in map(pinned, ids)
        if not (each.entries.keys() <= rules.entries.keys() and each.parts.keys() <= rules.parts.keys())
    ]
    if not earlier:
        return rules
    steps = character.ledger if character.approved else character.claims
    past = [*steps.values_list("step", flat=True), *character.edits.values_list("before", flat=True)]
    text = json.dumps([character.draft, character.checkpoint, past])
    traits, kinds = named_in(text), {id for field, id in _WORD.findall(text) if field == "kind"}
    for each in earlier:
        lost, parts = traits - rules.entries.keys(), kinds & (each.parts.keys() - rules.parts.keys())
        rules = carried(rules, each, frozenset(lost), frozenset(parts))
    return rules


def rules_for(character: Character, whole: Rules, unlocked: Iterable[str]) -> Rules:
    return with_past(whole if character.npc else as_known(whole, unlocked, character.campaign), character)


def refresh(character: Character) -> None:
    """Sets `own_rules`, for the caller to save."""
    campaign = character.campaign
    rules = rules_for(character, pinned(campaign.gm_rules_id), character.unlocked)
    character.own_rules_id = None if rules.hash == campaign.rules_id else pin(rules, campaign.rules_id)


def cover(character: Character) -> None:
    """A character on earlier rules can gain a line that the present ones, or its draft's, have never heard of."""
    others = {character.present_rules_id, character.draft_rules_id} - {character.rules_id}
    if all(held_by(character) <= pinned(id).entries.keys() for id in others if id):
        return
    follows = character.draft_rules_id == character.present_rules_id
    refresh(character)
    if follows:
        character.draft_rules_id = character.present_rules_id
    elif character.draft_rules_id:
        id = character.draft_rules_id
        character.draft_rules_id = pin(with_past(pinned(id), character), id)
    character.save(update_fields=["own_rules", "draft_rules"])
