from django import template

from campaigns.models import Campaign
from printing.game_extras import aids_of
from rules.engine.play_files.printing import Printing
from rules.pinning import pinned

register = template.Library()


@register.simple_tag
def aids_in(campaign: Campaign) -> Printing:
    return aids_of(pinned(campaign.rules_id))
