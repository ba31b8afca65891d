"""Who reads which note."""

from django.db.models import Q, QuerySet

from accounts.models import User
from characters.factions.access import factions_of, joined_by
from characters.models import Audience, Character, Faction, Note


def on_character(user: User, character: Character) -> QuerySet[Note]:
    """Its own notes and those of its factions. `character` is from `access.character_for`."""
    own = Q(character=character)
    if not character.viewed_by_gm:
        own &= Q(audience=Audience.PLAYER, reader=user)
    return _newest_first(own | Q(faction__in=factions_of(user, character)))


def to_faction(user: User, faction: Faction) -> QuerySet[Note] | None:
    """None for someone who may know of the faction, but is not in it. `faction` is from `access.faction_for`."""
    if faction.campaign.viewed_by_gm or joined_by(user).filter(id=faction.id).exists():
        return _newest_first(Q(faction=faction))
    return None


def _newest_first(which: Q) -> QuerySet[Note]:
    return Note.objects.filter(which).select_related("by", "reader", "faction", "character").order_by("-created")
