"""Writing notes: for the GMs, for one player, or for a faction."""

from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import notify
from characters.factions import services
from characters.locks import lock
from characters.models import Audience, Character, Faction, Note
from web.refusals import Refused, Stale


def write_for_gms(character: Character, by: User, text: str) -> Note:
    return Note.objects.create(audience=Audience.GMS, character=character, text=text, by=by)


@transaction.atomic
def write_for_player(character: Character, by: User, text: str, reader_id: int) -> Note:
    """`reader_id` is whom the GM took to be its player."""
    lock(character)
    if character.owner_id != reader_id:
        raise Refused(_("%(name)s has a different player now. Check who the note is for.") % {"name": character})
    note = Note.objects.create(audience=Audience.PLAYER, character=character, reader_id=reader_id, text=text, by=by)
    _tell(note, _("There is a new note for %(name)s."))
    return note


@transaction.atomic
def write_for_faction(faction: Faction, by: User, text: str) -> Note:
    note = Note.objects.create(audience=Audience.FACTION, faction=services.locked(faction), text=text, by=by)
    _tell(note, _("There is a new note for %(name)s."))
    return note


@transaction.atomic
def edit(note: Note, seen: int, text: str) -> None:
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
def delete(note: Note, seen: int) -> None:
    if current := _locked(note):
        if seen != current.version:
            raise Stale(_("This note has changed since you read it, so it has not been deleted."))
        current.delete()


def _locked(note: Note) -> Note | None:
    return Note.objects.select_for_update().filter(pk=note.pk).first()


def _tell(note: Note, text: str) -> None:
    if note.faction:
        services.tell_players(note.faction, None, text)
    elif (character := note.character) and note.reader_id == character.owner_id:
        notify([note.reader_id], text % {"name": character.name}, reverse("notes", args=[character.id]))
