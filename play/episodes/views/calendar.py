"""The calendar, an episode's page, and saying whether one is coming."""

from collections.abc import Sequence
from datetime import datetime

from django.db.models import Count, Q, QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from characters.access import character_for
from characters.models import Character
from characters.roster import summaries
from play.access import campaign_with, character_with
from play.episodes import attendance, calendar, cutoffs
from play.episodes.access import episode_for
from play.episodes.models import Episode, Extension
from web.numbers import whole_in
from web.refusals import Refused, way_back


@require_safe
def listing(request: SignedInRequest, id: str) -> HttpResponse:
    campaign, now = campaign_with("episodes", request.user, id), timezone.now()
    episodes = campaign.episodes.prefetch_related("periods")
    if campaign.viewed_by_gm or campaign.viewed_by_staff:
        coming = Q(sign_ups__coming=True, sign_ups__character__in=attendance.cast_of(id))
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
    context = {
        "campaign": campaign,
        "episode": episode,
        "ahead": ahead,
        "periods": periods,
        "answers": attendance.answers([episode], summaries.named(cast.filter(owner=request.user))) if ahead else [],
        "cutoffs": [(kind, episode.cutoff(kind)) for kind in cutoffs.kinds_in(campaign) if episode.cutoff(kind)],
        "extensions": _extensions(cast.filter(owner=request.user), now).filter(episode=episode),
    }
    if campaign.viewed_by_gm or campaign.viewed_by_staff:
        everyone = attendance.answers([episode], summaries.named(cast))
        context |= {
            "everyone": everyone,
            "counts": [sum(each.coming is said for each in everyone) for said in (True, False, None)],
            "by_period": [(period, attendance.present_in(period.id, everyone)) for period in periods],
        }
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


@require_POST
def answer(request: SignedInRequest, id: str) -> HttpResponse:
    """The button that was pressed is named `coming` or `absent`, and its value is the character's id."""
    episode, coming = episode_for(request.user, id), "coming" in request.POST
    if not (character_id := request.POST.get("coming" if coming else "absent", "")).isalnum():
        raise Refused(_("Say which character is coming, or is not."))
    character = character_for(request.user, character_id)
    if character.campaign_id != episode.campaign_id:
        raise Http404
    periods = None
    if "choosing" in request.POST:
        periods = [whole_in(each) or 0 for each in request.POST.getlist("period")]
    act_once(request, lambda: attendance.answer(episode, character, request.user, coming, timezone.now(), periods))
    back = way_back(request)
    return redirect(episode.get_absolute_url() if back == reverse("home") else back)


def _cards(
    episodes: list[Episode], characters: Sequence[summaries.Listed | Character]
) -> list[tuple[Episode, list[attendance.Answer]]]:
    given = attendance.answers(episodes, characters)
    return [(episode, [each for each in given if each.episode == episode]) for episode in episodes]


def _extensions(characters: QuerySet[Character], now: datetime) -> QuerySet[Extension]:
    return Extension.objects.filter(character__in=characters, until__gt=now).select_related("character", "episode")
