"""The calendar, and an episode's page."""

from collections.abc import Sequence
from datetime import datetime

from django.db.models import Count, Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from accounts.sessions import SignedInRequest
from characters.models import Character
from characters.roster import summaries
from play.access import campaign_with, character_with
from play.episodes import attendance, calendar, cutoffs
from play.episodes.access import episode_for
from play.episodes.models import Episode, Extension
from play.episodes.views.sign_ups import list_for


@require_safe
def listing(request: SignedInRequest, id: str) -> HttpResponse:
    campaign, now = campaign_with("episodes", request.user, id), timezone.now()
    episodes = campaign.episodes.prefetch_related("periods")
    if campaign.viewed_by_gm or campaign.viewed_by_staff:
        coming = Q(sign_ups__coming=True, sign_ups__turn=None, sign_ups__character__in=attendance.cast_of(id))
        episodes = episodes.annotate(coming=Count("sign_ups", filter=coming)).order_by("starts", "id")
    mine = summaries.named(attendance.cast_of(id).filter(owner=request.user))
    ahead = [each for each in episodes if each.is_ahead(now)]
    context = {
        "campaign": campaign,
        "cards": _cards(ahead, mine),
        "others": [each for each in reversed(episodes) if not each.is_ahead(now)],
    }
    return render(request, "play/episodes/list.html", context)


@require_safe
def page(request: SignedInRequest, id: str) -> HttpResponse:
    episode, now = episode_for(request.user, id), timezone.now()
    campaign, cast = episode.campaign, attendance.cast_of(episode.campaign_id)
    ahead, periods = episode.is_ahead(now), list(episode.periods.all())
    mine = attendance.answers([episode], summaries.named(cast.filter(owner=request.user)))
    context = {
        "campaign": campaign,
        "episode": episode,
        "ahead": ahead,
        "periods": periods,
        "answers": [each for each in mine if ahead or each.paid or (each.coming and each.asks)],
        "cutoffs": [(kind, episode.cutoff(kind)) for kind in cutoffs.kinds_in(campaign) if episode.cutoff(kind)],
        "extensions": _extensions(cast.filter(owner=request.user), now).filter(episode=episode),
    }
    if campaign.viewed_by_gm or campaign.viewed_by_staff:
        context |= list_for(request, episode, periods, now)
    return render(request, "play/episodes/episode.html", context)


@require_safe
def of_character(request: SignedInRequest, id: str) -> HttpResponse:
    character, now = character_with("episodes", request.user, id), timezone.now()
    ahead = list(calendar.ahead(now).filter(campaign=character.campaign).prefetch_related("periods"))
    cast = attendance.cast_of(character.campaign_id).filter(id=id)
    context = {
        "character": character,
        "campaign": character.campaign,
        "cards": _cards(ahead, list(cast)),
        "extensions": _extensions(cast, now).filter(episode__in=ahead),
    }
    return render(request, "play/episodes/character.html", context)


def _cards(
    episodes: list[Episode], characters: Sequence[summaries.Listed | Character]
) -> list[tuple[Episode, list[attendance.Answer]]]:
    given = attendance.answers(episodes, characters)
    return [(episode, [each for each in given if each.episode == episode]) for episode in episodes]


def _extensions(characters: QuerySet[Character], now: datetime) -> QuerySet[Extension]:
    return Extension.objects.filter(character__in=characters, until__gt=now).select_related("character", "episode")
