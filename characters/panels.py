"""What characters add to the header of a campaign's pages."""

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from campaigns.house_rules.upgrades import pack_has_changed
from campaigns.models import Campaign
from characters.models import Character, Review
from characters.roster.summaries import named
from web.page_slots import tab_link


def desk_button(request: HttpRequest, campaign: Campaign, tab: str) -> str:
    if not campaign.viewed_by_staff or tab == "desk":
        return ""
    return render_to_string("characters/roster/desk_button.html", {"campaign": campaign})


def roster_tabs(request: HttpRequest, campaign: Campaign, tab: str) -> str:
    roster = tab_link(_("Characters"), "campaign", campaign.id, tab == "characters")
    return roster if campaign.solo else roster + tab_link(_("Cast"), "cast_portraits", campaign.id, tab == "portraits")


def gm_tabs(request: HttpRequest, campaign: Campaign, tab: str) -> str:
    if campaign.solo or not campaign.viewed_by_gm:
        return ""
    waiting = Character.objects.filter(campaign=campaign, review=Review.WAITING).count()
    return render_to_string("characters/gm_tabs.html", {"campaign": campaign, "tab": tab, "waiting": waiting})


def factions_tab(request: HttpRequest, campaign: Campaign, tab: str) -> str:
    return "" if campaign.solo else tab_link(_("Factions"), "factions", campaign.id, tab == "factions")


def upgrade_notice(request: HttpRequest, campaign: Campaign) -> str:
    if not (campaign.viewed_by_gm and pack_has_changed(campaign)):
        return ""
    return render_to_string("characters/rule_changes/upgrade.html", {"campaign": campaign})


def solo_notice(request: HttpRequest, campaign: Campaign) -> str:
    """Whose rules these are. An older private campaign may hold several characters."""
    if not (campaign.solo and (cast := named(Character.objects.filter(campaign=campaign)))):
        return ""
    return render_to_string("characters/rule_changes/solo_notice.html", {"cast": cast})
