from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django import template
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.models import Campaign
from characters.models import Character
from characters.roster.summaries import Row
from play.episodes import attendance, calendar, cutoffs

register = template.Library()


@register.filter
def on_clock(moment: datetime, campaign: Campaign) -> SafeString:
    return format_html('<time datetime="{}">{}</time>', moment.isoformat(), calendar.written(moment, campaign.zone))


@register.inclusion_tag("play/episodes/next.html", takes_context=True)
def next_episode(context: template.Context, campaign: Campaign, mine: Sequence[Row] = ()) -> dict[str, Any]:
    """One query, and another if the viewer has characters to answer for."""
    if "episodes" not in campaign.features or not (episode := calendar.upcoming(campaign.id, timezone.now())):
        return {}
    answers = attendance.answers([episode], [row for row in mine if row.in_play and not row.npc])
    return {"campaign": campaign, "episode": episode, "answers": answers, "csrf_token": context.get("csrf_token")}


@register.simple_tag
def advance_window(character: Character, withdrawing: bool = False) -> cutoffs.Window | None:
    return cutoffs.advance_window(character, timezone.now(), withdrawing)
