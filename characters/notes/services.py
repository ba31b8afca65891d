"""Writing notes: for the GMs, for a faction, or a player's own."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from characters.factions import services
from characters.locks import lock
from characters.models import Audience, Character, Faction, Note, PrivateNote
from web.refusals import Refused, Stale


def write_for_gms(character: Character, by: User, text: str) -> Note:
    return Note.objects.create(audience=Audience.GMS, character=character, text=text, by=by)


@transaction.atomic
def write_private(character: Character, by: User, text: str) -> PrivateNote:
    lock(character)
    if character.owner_id != by.pk:
        raise Refused(_("Only this character's player can keep private notes on it."))
    return PrivateNote.objects.create(character=character, by=by, text=text)


@transaction.atomic
def write_for_faction(faction: Faction, by: User, text: str) -> Note:
    note = Note.objects.create(audience=Audience.FACTION, faction=services.locked(faction), text=text, by=by)
    _tell(note, _("There is a new note for %(name)s."))
    return note


@transaction.atomic
def edit(note: Note | PrivateNote, seen: int, text: str) -> None:
    """Replaces the version `seen`. Words that are already saved, as in a repeat, change nothing."""
    if not (current := _locked(note)):
        raise Stale(_("This note has been deleted, so what you typed has not been saved."))
    if text == current.text:
        return
    if seen != current.version:
        raise Stale(_("This note was changed while you were editing it, so what you typed has not been saved."))
    current.text, current.version = text, seen + 1
    current.save(update_fields=["text", "version"])
    _tell(current, _("A note for %(name)s has changed."))


@transaction.atomic
def delete(note: Note | PrivateNote, seen: int) -> None:
    if current := _locked(note):
        if seen != current.version:
            raise Stale(_("This note has changed since you read it, so it has not been deleted."))
        current.delete()


def _locked(note: Note | PrivateNote) -> Note | PrivateNote | None:
    return type(note).objects.select_for_update().filter(pk=note.pk).first()


def _tell(note: Note | PrivateNote, text: str) -> None:
    if isinstance(note, Note) and note.faction:
        services.tell_players(note.faction, None, text)
