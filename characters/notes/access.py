"""Who reads which note."""

from django.db.models import Q, QuerySet

from accounts.models import User
from characters.access import note_to_change
from characters.factions.access import factions_of, joined_by
from characters.models import Character, Faction, Note, PrivateNote


def on_character(user: User, character: Character) -> QuerySet[Note]:
    """Its own notes and those of its factions. `character` is from `access.character_for`."""
    which = Q(faction__in=factions_of(user, character))
    return _newest_first(which | Q(character=character) if character.viewed_by_gm else which)


def private_on(user: User, character: Character) -> QuerySet[PrivateNote]:
    """Only ever the user's own."""
    return PrivateNote.objects.filter(character=character, by=user).order_by("-created", "id")


def to_change(user: User, id: str) -> Note | PrivateNote:
    """A private note for its writer, while the character is theirs. Any other for the GMs."""
    private = PrivateNote.objects.select_related("character").filter(id=id, by=user, character__owner=user).first()
    return private or note_to_change(user, id)


def to_faction(user: User, faction: Faction) -> QuerySet[Note] | None:
    """None for someone who may know of the faction, but is not in it. `faction` is from `access.faction_for`."""
    if faction.campaign.viewed_by_gm or joined_by(user).filter(id=faction.id).exists():
        return _newest_first(Q(faction=faction))
    return None


def _newest_first(which: Q) -> QuerySet[Note]:
    return Note.objects.filter(which).select_related("by", "faction", "character").order_by("-created")
