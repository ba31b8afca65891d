from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.models import Campaign
from rules.pinning import pinned
from web.refusals import Refused

NO_AWARDS = gettext_lazy("This game has no experience to award. To give points, use a character’s GM tab.")


def has_awards(campaign: Campaign) -> bool:
    return pinned(campaign.rules_id).game.awards is not None


def require_awards(campaign: Campaign) -> None:
    if not has_awards(campaign):
        raise Refused(str(NO_AWARDS))


def unit_of(campaign: Campaign) -> str:
    """The game's word for experience."""
    awards = pinned(campaign.rules_id).game.awards
    return awards.name if awards else _("XP")
