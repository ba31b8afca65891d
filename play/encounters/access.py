"""Encounters are for GMs alone."""

from django.shortcuts import get_object_or_404

from accounts.models import User
from campaigns.models import Campaign
from play import tools
from play.encounters.models import Encounter
from rules.engine.play_schemas.encounters import OneRound
from rules.pinning import pinned


def encounter_for(user: User, campaign_id: str, id: str) -> Encounter:
    campaign = tools.campaign_using("encounters", user, campaign_id)
    encounter = get_object_or_404(Encounter, campaign=campaign, id=id)
    encounter.campaign = campaign
    return encounter


def one_round_in(campaign: Campaign) -> OneRound | None:
    game = tools.play_of(campaign).encounters
    return game.one_round if game and game.one_round and game.one_round.offered(pinned(campaign.rules_id)) else None
