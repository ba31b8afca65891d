from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from web.page_slots import tab_link


def print_tab(request: HttpRequest, campaign: Campaign, tab: str) -> str:
    shown = campaign.viewed_by_gm and not campaign.solo
    return tab_link(_("Print"), "print_jobs:print", campaign.id, tab == "print") if shown else ""
