"""What the panels on an episode's and a character's page may tell their reader."""

from django.db.models import Count, Q
from django.http import HttpRequest
from django.template.loader import render_to_string

from characters.models import Character
from play.blackmail import records
from play.blackmail.models import Draw
from play.blackmail.pool import rules_for
from play.episodes.models import Episode


def episode_panel(request: HttpRequest, episode: Episode) -> str:
    """`episode` is from `episode_for`."""
    if not (rules := rules_for(episode.campaign)):
        return ""
    if episode.campaign.viewed_by_gm:
        counts = Draw.objects.filter(episode=episode, vetoed_at=None).aggregate(
            pending=Count("id", filter=Q(released_at=None)), released=Count("released_at")
        )
        context = {"gm": True, **counts}
    elif draws := records.released(episode=episode, holder__owner=request.user):
        context = {"draws": draws, "caution": rules.caution}
    else:
        return ""
    return render_to_string("play/blackmail/episode_panel.html", {"episode": episode, **context})


def character_panel(request: HttpRequest, character: Character) -> str:
    """`character` is from `character_for`. A player who has left has no role, and reads nothing."""
    if not character.role or not (rules := rules_for(character.campaign)):
        return ""
    if not (secrets := records.by_secret(records.released(holder=character))):
        return ""
    return render_to_string("play/blackmail/character_panel.html", {"secrets": secrets, "caution": rules.caution})
