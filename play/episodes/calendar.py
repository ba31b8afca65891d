"""Finds a campaign's next episode, and formats its times."""

from datetime import datetime
from zoneinfo import ZoneInfo

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from campaigns import clock
from play.episodes.models import USUAL_LENGTH, Episode


def ahead(now: datetime) -> QuerySet[Episode]:
    """Those still to come or being played, soonest first."""
    not_over = Q(ends__gt=now) | Q(ends=None, starts__gt=now - USUAL_LENGTH)
    return Episode.objects.filter(not_over, cancelled=False, checked_out_at=None)


def upcoming(campaign_id: str, now: datetime) -> Episode | None:
    """The episode whose cut-offs are in force. It gives way to the next once it is over or checked out."""
    return ahead(now).filter(campaign_id=campaign_id).first()


def previous(episode: Episode) -> Episode | None:
    return Episode.objects.filter(campaign_id=episode.campaign_id, cancelled=False, starts__lt=episode.starts).last()


def written(moment: datetime, zone: ZoneInfo) -> str:
    # Translators: a pattern for Django's `date` filter.
    return clock.labelled(moment, _("D j M Y, H:i"), zone)
