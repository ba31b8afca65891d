"""A character's Play tab, the row of links under it, and the time zones on the account page."""

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters.models import Character
from play.features import features_of
from play.tools import tools_for
from web.page_slots import tab_link


def play_tab(request: HttpRequest, character: Character, tab: str) -> str:
    return tab_link(_("Play"), "play", character.id, tab == "play") if character.role else ""


def character_links(request: HttpRequest, character: Character, part: str) -> str:
    on, tools = features_of(character.campaign), tools_for(character)
    context = {"character": character, "part": part, "on": on, "tools": tools}
    return render_to_string("play/character_links.html", context)


def time_zones(request: HttpRequest) -> str:
    """People look for the time zone in their account, but it belongs to each campaign."""
    campaigns = Campaign.objects.open_to(request.user)
    return render_to_string("play/time_zones.html", {"campaigns": campaigns}) if campaigns else ""
