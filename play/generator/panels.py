from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters.models import Character
from play.tools import has_tool
from web.links import url


def fill_link(request: HttpRequest, character: Character) -> str:
    return render_to_string("play/generator/fill_link.html", {"character": character})


def npcs_link(request: HttpRequest, campaign: Campaign) -> str:
    link = '<a class="button" href="{}">{}</a>'
    shown = has_tool("generate", campaign)
    return format_html(link, url("generator:npcs", campaign.id), _("Generate NPCs")) if shown else ""
