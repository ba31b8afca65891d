"""The tabs that lead to the pages of play, and the rows of links under those tabs."""

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from campaigns.experience import has_awards
from campaigns.models import Campaign
from characters.models import Character
from play.features import features_of
from play.tools import tools_for, tools_of
from web.page_slots import tab_link


def season_tab(request: HttpRequest, campaign: Campaign, tab: str) -> str:
    shown = (campaign.features or campaign.viewed_by_gm) and not campaign.solo
    return tab_link(_("Season"), "season", campaign.id, tab == "season") if shown else ""


def table_tab(request: HttpRequest, campaign: Campaign, tab: str) -> str:
    shown = campaign.viewed_by_gm and not campaign.solo
    return tab_link(_("Table"), "table", campaign.id, tab == "table") if shown else ""


def play_tab(request: HttpRequest, character: Character, tab: str) -> str:
    return tab_link(_("Play"), "play", character.id, tab == "play") if character.role else ""


def season_links(request: HttpRequest, campaign: Campaign, part: str) -> str:
    context = {"campaign": campaign, "part": part, "on": features_of(campaign), "awards": has_awards(campaign)}
    return render_to_string("play/season_links.html", context)


def table_links(request: HttpRequest, campaign: Campaign, part: str) -> str:
    return render_to_string("play/table_links.html", {"campaign": campaign, "part": part, "tools": tools_of(campaign)})


def character_links(request: HttpRequest, character: Character, part: str) -> str:
    on, tools = features_of(character.campaign), tools_for(character)
    context = {"character": character, "part": part, "on": on, "tools": tools}
    return render_to_string("play/character_links.html", context)
