from django import template

from characters import sheets
from characters.models import Character
from rules.engine import Rules, propose
from rules.engine.history.impact import Shift, figures_moved, reach
from rules.engine.ruleset.entries import Entry
from rules.pinning import pinned

register = template.Library()


@register.simple_tag
def figures_to_move(character: Character, rules: Rules) -> list[Shift]:
    """What changes on a sheet that was kept on earlier rules, once a draft under these is approved."""
    if not (character.approved and character.rules_id and reach(pinned(character.rules_id), rules).figures):
        return []
    kept = sheets.sheet_in_force(character)
    return figures_moved(kept, propose(rules, kept.state))


@register.simple_tag
def hidden_entries(character: Character) -> list[tuple[Entry, bool]]:
    """For GMs only. Each with whether it is on offer to the character."""
    entries = pinned(character.campaign.gm_rules_id).on_offer
    return [(entry, entry.id in character.unlocked) for entry in entries if entry.hidden]
