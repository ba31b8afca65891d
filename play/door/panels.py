"""The ways to the door from other pages, and the tick on the page of a scanned sheet."""

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import timezone

from campaigns.models import Campaign
from play.door import arrivals, guest_list
from play.door.access import keeps_door
from play.episodes import calendar
from play.episodes.attendance import cast_of
from play.episodes.models import Episode


def episode_panel(request: HttpRequest, episode: Episode) -> str:
    if not keeps_door(episode.campaign) or episode.cancelled:
        return ""
    counts = guest_list.counts_of(guest_list.guests_of(episode))
    if episode.checked_out_at and not counts.arrived:
        return ""
    context = {"episode": episode, "counts": counts, "today": _is_today(episode, episode.campaign)}
    return render_to_string("play/door/links.html#panel", context)


def card_link(request: HttpRequest, campaign: Campaign, episode: Episode) -> str:
    if not keeps_door(campaign) or arrivals.why_closed(episode, campaign):
        return ""
    return render_to_string("play/door/links.html#button", {"episode": episode, "today": _is_today(episode, campaign)})


def desk_link(request: HttpRequest, campaign: Campaign) -> str:
    now = timezone.now()
    if "episodes" not in campaign.features:
        return ""
    if not (episode := arrivals.todays(campaign, now) or calendar.upcoming(campaign.id, now)):
        return ""
    context = {"campaign": campaign, "episode": episode, "today": _is_today(episode, campaign)}
    return render_to_string("play/door/links.html#desk", context)


def scanned_sheet(request: HttpRequest, campaign: Campaign, subject: str) -> str:
    """An alternate identity's sheet is answered like an NPC's, for a GM too: a tick would show whose it is."""
    if "episodes" not in campaign.features:
        return ""
    # The door's own scanner names its episode.
    asked = campaign.episodes.filter(id=request.GET.get("episode", "").replace("\0", "")).first()
    episode = asked or arrivals.todays(campaign, timezone.now())
    if not episode or arrivals.why_closed(episode, campaign):
        return ""
    guests = guest_list.guests_of(episode, cast_of(campaign.id).filter(id=subject))
    context = {
        "episode": episode,
        "guest": next(iter(guests), None),
        "fees": episode.attendees.filter(paid=True).exists(),
    }
    return render_to_string("play/door/scanned.html", context, request)


def _is_today(episode: Episode, campaign: Campaign) -> bool:
    return not episode.checked_out_at and arrivals.opens_at(episode, campaign) <= timezone.now() < episode.over_at
