"""What the panels on an episode's and a character's page may tell their reader."""

from typing import Any

from django import template
from django.db.models import Count, Q

from accounts.models import User
from characters.models import Character
from play.blackmail import records
from play.blackmail.models import Draw
from play.blackmail.pool import rules_for
from play.episodes.models import Episode

register = template.Library()


@register.simple_tag
def blackmail_at(episode: Episode, user: User) -> dict[str, Any]:
    """`episode` is from `episode_for`."""
    if not (rules := rules_for(episode.campaign)):
        return {}
    if episode.campaign.viewed_by_gm:
        counts = Draw.objects.filter(episode=episode, vetoed_at=None).aggregate(
            pending=Count("id", filter=Q(released_at=None)), released=Count("released_at")
        )
        return {"gm": True, **counts}
    return {"draws": records.released(episode=episode, holder__owner=user), "caution": rules.caution}


@register.simple_tag
def blackmail_of(character: Character) -> dict[str, Any]:
    """`character` is from `character_for`. A player who has left has no role, and reads nothing."""
    if not character.role or not (rules := rules_for(character.campaign)):
        return {}
    return {"known": records.by_secret(records.released(holder=character)), "caution": rules.caution}
