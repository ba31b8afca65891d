"""Episodes in the iCalendar format, and each member's secret address for them."""

from collections.abc import Iterable
from datetime import UTC, datetime

from django.db import transaction
from django.utils.translation import gettext as _
from icalendar import Calendar, Event

from accounts.ids import random_token
from campaigns.models import Campaign, Membership
from play.episodes.models import CalendarFeed, Episode
from web.addresses import whole_address

# RFC 5545 allows none of these in a text. The library escapes line breaks itself.
CONTROLS = dict.fromkeys([*range(9), *range(11, 32), 127], " ")


@transaction.atomic
def renew(membership: Membership) -> None:
    """Makes the first address too."""
    CalendarFeed.objects.update_or_create(membership=membership, defaults={"token": random_token()})


def as_calendar(campaign: Campaign, episodes: Iterable[Episode], now: datetime, feed: bool = False) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Pointwright//Episodes//EN")
    calendar.add("version", "2.0")
    calendar.add("method", "PUBLISH")
    # Some programs would make a calendar of its own for a single episode that came with a name.
    if feed:
        calendar.add("x-wr-calname", " ".join(_text(campaign.name).split()))
        calendar.add("x-published-ttl", "PT6H")
    for episode in episodes:
        calendar.add_component(_event(campaign, episode, now))
    return bytes(calendar.to_ical())


def _event(campaign: Campaign, episode: Episode, now: datetime) -> Event:
    """A program takes one with a known UID and a higher sequence as a change, and moves or strikes out its own."""
    event, address = Event(), whole_address(episode.get_absolute_url())
    event.add("uid", f"episode-{episode.id}@pointwright")
    event.add("sequence", episode.version + episode.status_changes)
    event.add("status", "CANCELLED" if episode.cancelled else "CONFIRMED")
    event.add("dtstamp", now.astimezone(UTC))
    event.add("dtstart", episode.starts.astimezone(UTC))
    event.add("dtend", episode.over_at.astimezone(UTC))
    name = f"{campaign.name}: {episode.name}"
    # Not every program shows the status.
    event.add("summary", _text(_("Cancelled: %(name)s") % {"name": name} if episode.cancelled else name))
    event.add("description", _text(f"{episode.details}\n\n{address}".strip()))
    event.add("url", address)
    if episode.place:
        event.add("location", _text(episode.place))
    return event


def _text(text: str) -> str:
    return text.replace("\r\n", "\n").translate(CONTROLS)
