from django.utils.translation import gettext as _

from campaigns.models import Campaign
from rules.pinning import pinned


def unit_of(campaign: Campaign) -> str:
    """The game's word for experience."""
    awards = pinned(campaign.rules_id).game.awards
    return awards.name if awards else _("XP")
