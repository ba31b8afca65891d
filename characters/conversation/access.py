"""Who reads, writes and changes which message."""

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404
from django.utils.translation import gettext as _

from accounts.models import User
from characters.access import character_for
from characters.models import Character, Message


def thread_for(user: User, id: str, write: bool = False) -> Character:
    """The character, for its player and the GMs. Someone who builds alone has nobody to write to."""
    character = character_for(user, id)
    if character.campaign.solo:
        raise Http404
    if write and not character.role:
        raise PermissionDenied(_("You have left this campaign, so you cannot write to its GMs."))
    return character


def readable(character: Character) -> QuerySet[Message]:
    """The GMs read every player's part of the thread. A player reads only their own."""
    messages = Message.objects.filter(character=character)
    return messages if character.viewed_by_gm else messages.filter(player=character.owner_id)


def may_change(character: Character, message: Message) -> bool:
    """A player's words are theirs alone. The GMs speak as one, so that any of them can take back a slip."""
    if message.from_gms:
        return character.viewed_by_gm
    return bool(character.mine and character.role) and message.player_id == character.owner_id


def message_to_change(user: User, id: str) -> Message:
    """Nobody else finds one at its own address."""
    if not (message := Message.objects.select_related("player").filter(id=id).first()):
        raise Http404
    try:
        message.character = character_for(user, message.character_id)
    except PermissionDenied:
        raise Http404 from None
    if not may_change(message.character, message):
        raise Http404
    return message
