"""Unlocks a hidden entry for one character."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from characters import sheets
from characters.ledger import checkpoints, steps
from characters.locks import lock, see_present_rules
from characters.models import Character, Review
from characters.rule_changes import hidden_entries
from rules.pinning import pinned
from web.refusals import Refused, Stale


@transaction.atomic
def set_unlocked(character: Character, by: User, trait: str, unlocked: bool) -> None:
    """Locking takes nothing away: an approved line stays, and one in a draft is flagged."""
    lock(character)
    see_present_rules(character)
    if trait not in pinned(character.campaign.gm_rules_id).hidden:
        raise Stale(_("That entry is not hidden in this campaign."))
    if character.npc:
        raise Refused(_("An NPC may have every hidden entry."))
    if (trait in character.unlocked) == unlocked:
        return
    # A waiting submission stays on the rules that it was priced under.
    follows = character.draft_rules_id and not sheets.rules_are_behind(character) and character.review != Review.WAITING
    character.unlocked = sorted({*character.unlocked} ^ {trait})
    hidden_entries.refresh(character)
    if follows:
        character.draft_rules_id = character.present_rules_id
        checkpoints.summarise(character)
    character.save(update_fields=["unlocked", "own_rules", "draft_rules", "summary", "engine"])
    if unlocked:
        steps.tell_owner(character, by, _("A new entry is available to %(name)s."), page="builder")
