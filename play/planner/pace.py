"""How much experience an episode is likely to bring."""

from campaigns.models import Campaign
from play.checkout.cells import rule_in
from play.checkout.grid import Part, usual_terms
from play.checkout.saved_grid import TERMS
from play.episodes.models import Episode
from play.tools import play_of


def per_episode(campaign: Campaign) -> int | None:
    """Every period of the latest episode, at the last check-out's rate. With no episode, the game's most for one."""
    episodes = Episode.objects.filter(campaign=campaign, cancelled=False)
    if "episodes" in campaign.features and (episode := episodes.last()):
        episode.campaign = campaign
        rule = rule_in(Part(id=TERMS, typed=usual_terms(episode), seen=""))
        return rule.xp_for(episode.periods.count()) or None
    usual = play_of(campaign).checkout
    return (usual.most_xp or None) if usual else None
