"""A feature that is switched off has no pages."""

from django.http import Http404

from accounts.models import User
from campaigns.access import campaign_for
from campaigns.models import Campaign, Membership
from characters.access import character_for
from characters.models import Character
from play.features import features_of


def campaign_with(feature: str, user: User, id: str, gm: bool = False) -> Campaign:
    campaign = campaign_for(user, id, gm=gm)
    if feature not in features_of(campaign):
        raise Http404
    return campaign


def character_with(feature: str, user: User, id: str, edit: bool = False, gm: bool = False) -> Character:
    character = character_for(user, id, edit=edit, gm=gm)
    # An owner who has left keeps the sheet, but the season goes on without them.
    if not character.role or feature not in features_of(character.campaign):
        raise Http404
    return character


def members_of(campaign_id: str) -> set[int]:
    """The ids of the users who may be told of its season."""
    return set(Membership.objects.filter(campaign=campaign_id).values_list("user_id", flat=True))
