"""`{% help_url %}`: the address of Help for the game that a page is about. It asks the database nothing."""

from django import template

from campaigns.models import Campaign
from characters.models import Character
from rules.engine import Pack, Rules
from web.links import url

register = template.Library()


@register.simple_tag(takes_context=True)
def help_url(context: template.Context) -> str:
    character, campaign = context.get("character"), context.get("campaign")
    if not campaign and isinstance(character, Character) and Character.campaign.is_cached(character):
        campaign = character.campaign
    if isinstance(campaign, Campaign):
        # Only a member may learn a campaign's id.
        return f"{url('help')}?campaign={campaign.id}" if campaign.role else f"{url('help')}?game={campaign.game}"
    game = context.get("pack") or context.get("rules")
    return f"{url('help')}?game={game.id}" if isinstance(game, Pack | Rules) else url("help")
