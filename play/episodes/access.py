from django.http import Http404

from accounts.models import User
from play.access import campaign_with
from play.episodes.models import Episode


def episode_for(user: User, id: str, gm: bool = False) -> Episode:
    """The episode, for its campaign's members, with the user's role on its `campaign`."""
    if "\0" in id or not (episode := Episode.objects.filter(id=id).first()):
        raise Http404
    episode.campaign = campaign_with("episodes", user, episode.campaign_id, gm=gm)
    return episode
