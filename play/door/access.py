from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import Campaign
from play.episodes.access import episode_for
from play.episodes.models import Episode


def keeps_door(campaign: Campaign) -> bool:
    return campaign.viewed_by_gm or campaign.viewed_by_staff


def door_for(user: User, id: str) -> Episode:
    episode = episode_for(user, id)
    if not keeps_door(episode.campaign):
        raise PermissionDenied(_("Only a GM of this campaign, or its staff, can do that."))
    return episode
