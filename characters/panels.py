"""The notices that characters add to a campaign's pages."""

from django.http import HttpRequest
from django.template.loader import render_to_string

from campaigns.house_rules.upgrades import pack_has_changed
from campaigns.models import Campaign
from characters.models import Character
from characters.roster.summaries import named


def upgrade_notice(request: HttpRequest, campaign: Campaign) -> str:
    if not (campaign.viewed_by_gm and not campaign.archived_at and pack_has_changed(campaign)):
        return ""
    return render_to_string("characters/rule_changes/upgrade.html", {"campaign": campaign})


def solo_notice(request: HttpRequest, campaign: Campaign) -> str:
    """Whose rules these are. An older private campaign may hold several characters."""
    if not (campaign.solo and (cast := named(Character.objects.filter(campaign=campaign)))):
        return ""
    return render_to_string("characters/rule_changes/solo_notice.html", {"cast": cast})
