"""Who may know of a faction, and of its members. Each function takes a campaign that has the viewer's `role`."""

from django.db.models import Q, QuerySet

from accounts.models import User
from campaigns.models import Campaign
from characters.models import Character, Faction, Sharing


def joined_by(user: User) -> QuerySet[Faction]:
    """Those in which the user has a character that is not archived, in campaigns that they still belong to."""
    return Faction.objects.filter(members__owner=user, members__archived_at=None, campaign__memberships__user=user)


def known_to(user: User, campaign: Campaign) -> QuerySet[Faction]:
    """All for a GM; for anyone else the public ones, and the secret ones that they are in."""
    factions = Faction.objects.filter(campaign=campaign, removed_at=None).order_by("created")
    return factions if campaign.viewed_by_gm else factions.filter(Q(secret=False) | Q(id__in=joined_by(user)))


def shared_to(user: User) -> Q:
    """The characters whose sharing reaches this member of their campaign."""
    return Q(archived_at=None) & ~Q(sharing=Sharing.PRIVATE) & (Q(circle=None) | Q(circle__in=joined_by(user)))


def characters_known_to(user: User, campaign: Campaign) -> QuerySet[Character]:
    """Being in a faction makes no private character known, even to fellow members who are staff."""
    characters = Character.objects.filter(campaign=campaign)
    if campaign.viewed_by_gm:
        return characters
    return characters.filter(Q(owner=user) | shared_to(user))


def member_ids(user: User, campaign: Campaign) -> dict[str, set[str]]:
    """By the id of each faction that the user knows of, the members that they know of, less the archived."""
    pairs = Faction.members.through.objects.filter(
        faction__in=known_to(user, campaign), character__in=characters_known_to(user, campaign).filter(archived_at=None)
    )
    members: dict[str, set[str]] = {}
    for faction, character in pairs.values_list("faction_id", "character_id"):
        members.setdefault(faction, set()).add(character)
    return members


def factions_of(user: User, character: Character) -> QuerySet[Faction]:
    """For its owner or a GM. An owner who has left the campaign is told of none."""
    factions = character.factions.order_by("created")
    return factions if character.viewed_by_gm else factions.filter(id__in=joined_by(user))
