"""Sending, correcting and taking back a message, and saying that one needs no answer."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from characters.conversation import marks
from characters.locks import lock
from characters.models import Character, Message
from web.refusals import Refused, Stale


@transaction.atomic
def send(character: Character, by: User, text: str, player_id: int | None, in_pack: bool = False) -> Message:
    """From its player, or else from a GM. `player_id` is whom the writer took to be its player."""
    lock(character)
    if character.npc:
        raise Refused(_("An NPC has no player to write to. Write a note for the GMs instead."))
    if character.owner_id != player_id:
        text = _("%(name)s has changed hands, so this was not sent. Check who would read it, and send it again.")
        raise Stale(text % {"name": character})
    if not text.strip():
        raise Refused(_("Write the message first."))
    from_gms = by.pk != character.owner_id
    message = character.messages.create(
        player_id=player_id, held=player_id is None, from_gms=from_gms, by=by, text=text, in_pack=in_pack and from_gms
    )
    marks.sent(message, by)
    return message


@transaction.atomic
def correct(message: Message, seen: int, text: str, in_pack: bool = False) -> None:
    """Replaces the version `seen`. Words that are already saved, as in a repeat, change nothing."""
    _lock(message)
    if not message.text:
        raise Stale(_("This message has been taken back, so what you typed has not been saved."))
    if text != message.text:
        if seen != message.version:
            raise Stale(_("This message was changed while you were editing it, so what you typed has not been saved."))
        message.text, message.version = text, seen + 1
        if message.from_gms and message.player_id and message.player_id == message.character.owner_id:
            marks.show_as_unread(message)
    message.in_pack = in_pack and message.from_gms
    message.save(update_fields=["text", "version", "in_pack"])


@transaction.atomic
def take_back(message: Message, seen: int) -> None:
    """The words are erased. The thread shows that there was a message, since a notification may have told of it."""
    _lock(message)
    if not message.text:
        return
    if seen != message.version:
        raise Stale(_("This message has changed since you read it, so it has not been taken back."))
    message.text, message.version, message.in_pack = "", seen + 1, False
    message.save(update_fields=["text", "version", "in_pack"])
    marks.taken_back(message)


@transaction.atomic
def settle(message: Message) -> None:
    """It and those before it need no answer. One that the player has sent since still waits."""
    _lock(message)
    Message.objects.filter(id=message.id).update(settled=True)
    marks.recount(message.character)


@transaction.atomic
def reopen(message: Message) -> None:
    """Undoes `settle`."""
    _lock(message)
    message.character.messages.filter(from_gms=False, created__gte=message.created).update(settled=False)
    marks.recount(message.character)


def _lock(message: Message) -> None:
    lock(message.character)
    if not (stored := Message.objects.filter(id=message.id).first()):
        raise Stale(_("This message has been deleted with its writer’s account."))
    message.text, message.version, message.player_id = stored.text, stored.version, stored.player_id
