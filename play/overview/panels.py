"""The next game, announcements and the world's pages, on a campaign's Overview and on the home page."""

from collections.abc import Sequence
from datetime import timedelta

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _

from accounts.sessions import SignedInRequest
from campaigns.models import Campaign
from characters.overview.tasks import Scope
from characters.roster.summaries import Row
from play.announcements.access import readable_by
from play.announcements.models import Announcement
from play.door import arrivals, guest_list
from play.door.access import keeps_door
from play.episodes import attendance, calendar
from play.episodes.models import SignUp
from play.overview.tasks import next_episodes
from play.world.access import pages_for
from web.links import url

ANNOUNCEMENTS, PAGES = 3, 8
RECENT = timedelta(days=14)


def next_game(request: SignedInRequest, campaign: Campaign, mine: Sequence[Row]) -> str:
    now, on = timezone.now(), "episodes" in campaign.features
    if campaign.archived_at or not on:
        return ""
    context: dict[str, object] = {"campaign": campaign}
    if episode := calendar.upcoming(campaign.id, now):
        answers = attendance.answers([episode], [row for row in mine if row.in_play and not row.npc])
        context |= {"episode": episode, "answers": answers}
        if keeps_door(campaign):
            context["counts"] = guest_list.counts_of(guest_list.guests_of(episode))
    return render_to_string("play/overview/next_game.html", context, request)


def next_games(request: SignedInRequest, scope: Scope) -> str:
    if not (episodes := list(next_episodes(scope).values())):
        return ""
    given = SignUp.objects.filter(episode__in=episodes, character__in=scope.characters)
    # Where a player's characters differ, the answer that is furthest on comes last.
    said = {
        episode: "waiting" if turn is not None else "coming" if coming else "absent"
        for episode, coming, turn in given.order_by("coming").values_list("episode", "coming", "turn")
    }
    games = [(each, said.get(each.id), arrivals.opens_at(each, each.campaign) <= scope.now) for each in episodes]
    return render_to_string("play/overview/next_games.html", {"games": games})


def announcements(request: SignedInRequest, campaign: Campaign) -> str:
    """The pinned ones leave room for the newest."""
    readable = readable_by(request.user, [campaign.id])
    shown = list(readable[: ANNOUNCEMENTS + 1])
    context = {"campaign": campaign, "more": len(shown) > ANNOUNCEMENTS}
    if len(shown) > ANNOUNCEMENTS and shown[ANNOUNCEMENTS - 1].pinned:
        shown[ANNOUNCEMENTS - 1 :] = readable.filter(pinned=False)[:1] or shown[ANNOUNCEMENTS - 1 :]
    return render_to_string("play/overview/announcements.html", context | _listed(request, shown[:ANNOUNCEMENTS]))


def recent_announcements(request: SignedInRequest, scope: Scope) -> str:
    recent = readable_by(request.user, scope.campaigns).filter(created__gte=scope.now - RECENT).order_by("-created")
    if not (shown := list(recent.select_related("campaign")[:ANNOUNCEMENTS])):
        return ""
    return render_to_string("play/overview/recent_announcements.html", _listed(request, shown))


def _listed(request: SignedInRequest, shown: Sequence[Announcement]) -> dict[str, object]:
    matters = [each.matter for each in shown] if request.user.unread else []
    unread = request.user.notifications.filter(read=False, matter__in=matters).values_list("matter", flat=True)
    return {"announcements": shown, "unread": set(unread)}


def world(request: SignedInRequest, campaign: Campaign) -> str:
    pages = list(pages_for(request.user, campaign).select_related("faction").defer("source", "text")[: PAGES + 1])
    if not pages and (campaign.archived_at or not campaign.viewed_by_gm or campaign.setting_up):
        return ""
    context = {"campaign": campaign, "pages": pages[:PAGES], "more": len(pages) > PAGES}
    return render_to_string("play/overview/world.html", context)


def announce_button(request: SignedInRequest, campaign: Campaign) -> str:
    return format_html('<a class="button" href="{}">{}</a>', url("new_announcement", campaign.id), _("Announce"))
