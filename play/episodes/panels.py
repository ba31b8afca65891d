"""The next episode and its cut-off for advances, on the roster, the builder and the page that submits a draft."""

from collections.abc import Sequence

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters.models import Character
from characters.roster.summaries import Row
from play.episodes import attendance, calendar, cutoffs
from web.page_slots import once_per_request


def next_episode(request: HttpRequest, campaign: Campaign, mine: Sequence[Row] = ()) -> str:
    """One query, and another if the viewer has characters to answer for."""
    if "episodes" not in campaign.features or not (episode := calendar.upcoming(campaign.id, timezone.now())):
        return ""
    answers = attendance.answers([episode], [row for row in mine if row.in_play and not row.npc])
    context = {"campaign": campaign, "episode": episode, "answers": answers}
    return render_to_string("play/episodes/next.html", context, request)


def withdrawal_warning(request: HttpRequest, character: Character) -> str:
    if not character.role or not (window := cutoffs.advance_window(character, timezone.now(), withdrawing=True)):
        return ""
    return render_to_string("play/episodes/withdrawing.html", {"character": character, "window": window})


def cutoff_notice(request: HttpRequest, character: Character) -> str:
    if not (window := once_per_request(request, _window, character)):
        return ""
    return render_to_string("play/episodes/window.html", {"character": character, "window": window})


def past_cutoff(request: HttpRequest, character: Character) -> str:
    window = once_per_request(request, _window, character)
    return _("Past the cut-off") if window and window.refusal else ""


def _window(character: Character) -> cutoffs.Window | None:
    return cutoffs.advance_window(character, timezone.now())
