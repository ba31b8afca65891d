"""Everything in a campaign is dated in the campaign's time zone."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone
from django.utils.formats import date_format

from campaigns.models import Campaign
from web.current_request import View, current_request


def follow(campaign: Campaign) -> None:
    """Makes its zone Django's current one for the rest of the request. The access functions call this."""
    if current_request.get():
        timezone.activate(campaign.zone)


def one_zone_a_request(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        try:
            return get_response(request)
        finally:
            timezone.deactivate()

    return middleware


def today(campaign: Campaign) -> date:
    return timezone.localdate(timezone=campaign.zone)


def labelled(moment: datetime, pattern: str, zone: ZoneInfo | None = None) -> str:
    """With the name of the zone, which is the current one unless given."""
    local = timezone.localtime(moment, zone)
    # Django's own `T` is blank in the hour that the clocks repeat, when it matters most.
    return f"{date_format(local, pattern)} {local.tzname()}"
