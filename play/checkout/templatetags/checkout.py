"""What check-out's panels show on other pages."""

from typing import Any

from django import template
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from campaigns.experience import unit_of
from characters.models import Character
from play.checkout import effects, xp_bank
from play.checkout.models import SavedRow
from play.checkout.receipts import standing
from play.episodes.models import Episode
from rules.engine.collation import by_name

register = template.Library()


@register.simple_tag
def checkout_of(episode: Episode, user: User) -> dict[str, Any]:
    """Counts for a GM, and for anyone their own characters who played."""
    campaign = episode.campaign
    receipts = {each.character_id: each for each in standing(episode.receipts.filter(character__owner=user))}
    signed = episode.sign_ups.filter(coming=True).values("character")
    played = campaign.characters.filter(Q(id__in=signed) | Q(id__in=receipts), owner=user).order_by("id")
    begun = bool(episode.checked_out_at) or episode.starts <= timezone.now()
    found = {
        "unit": unit_of(campaign),
        "mine": [(each, receipts.get(each.id)) for each in by_name(played)] if begun else [],
    }
    if not campaign.viewed_by_gm:
        return found
    done = episode.receipts.values("character")
    return found | {
        "begun": begun,
        "done": done.count(),
        "missed": signed.exclude(character__in=done).count(),
        "saved": SavedRow.objects.filter(episode=episode).exists(),
    }


@register.simple_tag
def checkouts_of(character: Character) -> dict[str, Any]:
    """The episodes that it played, newest first, and its lasting effects."""
    campaign = character.campaign
    receipts = {each.episode_id: each for each in standing(character.receipts.all())}
    debriefs = dict(character.debriefs.values_list("episode_id", "text"))
    signed = character.sign_ups.filter(coming=True, episode__starts__lte=timezone.now(), episode__cancelled=False)
    played = campaign.episodes.filter(Q(id__in=[*receipts, *debriefs]) | Q(id__in=signed.values("episode"))).reverse()
    targets, lasting = effects.targets(campaign), character.lasting_effects.select_related("episode")
    return {
        "unit": unit_of(campaign),
        "played": [(each, receipts.get(each.id), debriefs.get(each.id, "")) for each in played],
        "effects": [(each, targets.get(each.target)) for each in sorted(lasting, key=lambda each: bool(each.ended_at))],
        "banked": xp_bank.balance(campaign, character.owner) if character.mine and character.owner else 0,
    }
