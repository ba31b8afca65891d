from django import template

from campaigns import upgrades
from characters.models import Character
from rules.engine.entries import Entry
from rules.pinning import pinned

register = template.Library()
register.simple_tag(upgrades.pack_has_changed)


@register.simple_tag
def hidden_entries(character: Character) -> list[tuple[Entry, bool]]:
    """For GMs only. Each with whether it is on offer to the character."""
    entries = pinned(character.campaign.gm_rules_id).on_offer
    return [(entry, entry.id in character.unlocked) for entry in entries if entry.hidden]
