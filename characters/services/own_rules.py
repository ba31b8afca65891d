"""Keeping the rules that one character knows up to date. The caller holds the lock."""

from characters import knowledge
from characters.models import Character
from rules.pinning import pin, pinned


def refresh(character: Character) -> None:
    """Sets `own_rules`, for the caller to save."""
    campaign = character.campaign
    rules = knowledge.rules_for(character, pinned(campaign.gm_rules_id), character.unlocked)
    character.own_rules_id = None if rules.hash == campaign.rules_id else pin(rules, campaign.rules_id)


def cover(character: Character) -> None:
    """A character on earlier rules can gain a line that the present ones, or its draft's, have never heard of."""
    others = {character.present_rules_id, character.draft_rules_id} - {character.rules_id}
    if all(knowledge.held_by(character) <= pinned(id).entries.keys() for id in others if id):
        return
    follows = character.draft_rules_id == character.present_rules_id
    refresh(character)
    if follows:
        character.draft_rules_id = character.present_rules_id
    elif character.draft_rules_id:
        id = character.draft_rules_id
        character.draft_rules_id = pin(knowledge.with_past(pinned(id), character), id)
    character.save(update_fields=["own_rules", "draft_rules"])
