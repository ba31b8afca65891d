"""Gives the demo a blackmailer, with a secret released for each past episode and another waiting for the GM."""

from pathlib import Path

from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign
from characters.create.services import create
from characters.review import approval
from play.blackmail import services
from play.blackmail.pool import pool_of, rules_for
from play.episodes.models import Episode
from rules.engine import Draft, read_character

HOLDER = Path(__file__).with_suffix(".json")


def stock(campaign: Campaign, gm: User, player: User) -> None:
    """Call it once the episodes exist. `player` gets the holder, so the secrets should be someone else's."""
    file, rules = read_character(HOLDER.read_bytes()), rules_for(campaign)
    if not rules or file.ruleset != campaign.game:
        return
    holder = create(campaign, player, file.name, Draft(picks=file.picks))
    holder.description = file.description
    holder.save(update_fields=["description"])
    approval.approve(approval.submit(holder, player, holder.version, ""), gm)
    if not pool_of(campaign, rules).open_to(holder, npcs=False):
        return
    for episode in Episode.objects.filter(campaign=campaign, cancelled=False):
        drawn = services.draw(episode)
        if episode.is_ahead(timezone.now()):
            break
        services.release(episode, services.version_of(drawn))
