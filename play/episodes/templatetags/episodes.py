from datetime import datetime

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.models import Campaign
from play.episodes import calendar

register = template.Library()


@register.filter
def on_clock(moment: datetime, campaign: Campaign) -> SafeString:
    return format_html('<time datetime="{}">{}</time>', moment.isoformat(), calendar.written(moment, campaign.zone))
