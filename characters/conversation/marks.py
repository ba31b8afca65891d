"""Whether a thread waits for its player or for a GM: the character's two dates, and the notifications of each."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import Notification, User
from accounts.notifications import clear, notify
from campaigns.models import Role
from characters.models import Character, Message, Revision


def for_player(character_id: str) -> str:
    return f"unread:{character_id}"


def for_gms(character_id: str) -> str:
    return f"unanswered:{character_id}"


def sent(message: Message, by: User) -> None:
    """The caller holds the character's lock, as for all below but `read`."""
    character = message.character
    words = {"player": by, "name": character.name, "campaign": character.campaign.name}
    if not message.from_gms:
        gms = character.campaign.memberships.filter(role=Role.GM).exclude(user=by).values_list("user_id", flat=True)
        text = _("%(player)s wrote to the GMs about %(name)s in %(campaign)s.")
        _tell_once(gms, text % words, character, for_gms(character.id))
    elif character.owner_id:
        show_as_unread(message)
        text = _("A GM wrote to you about %(name)s in %(campaign)s.")
        _tell_once([character.owner_id], text % words, character, for_player(character.id))
    recount(character)


def _tell_once(user_ids: Iterable[int], text: str, character: Character, matter: str) -> None:
    """One notification stands for a run of messages, until it is read."""
    told = Notification.objects.filter(read=False, matter=matter).values_list("user_id", flat=True)
    notify(set(user_ids) - set(told), text, reverse("conversation", args=[character.id]), matter)


def show_as_unread(message: Message) -> None:
    character = message.character
    _set(character, "unread_since", min(message.created, character.unread_since or message.created))


def taken_back(message: Message) -> None:
    character = message.character
    if since := character.unread_since:
        said = character.messages.filter(from_gms=True, player=character.owner_id, created__gte=since).exclude(text="")
        if not (said.exists() or character.revisions.filter(decided_at__gte=since).exists()):
            _set(character, "unread_since", None)
            clear(for_player(character.id))
    recount(character)


def recount(character: Character) -> None:
    """It is unanswered from the player's first message after the last that a GM wrote or settled."""
    times = character.messages.filter(player=character.owner_id).order_by("created").values_list("created", flat=True)
    if answered := times.filter(Q(from_gms=True) & ~Q(text="") | Q(settled=True)).last():
        times = times.filter(created__gt=answered)
    since = times.exclude(text="").first() if character.owner_id else None
    if character.unanswered_since and not since:
        clear(for_gms(character.id))
    _set(character, "unanswered_since", since)


def commented(revisions: Sequence[Revision]) -> None:
    """For decisions whose comments the players have yet to read."""
    if times := [each.decided_at for each in revisions if each.decided_at]:
        played = Character.objects.filter(id__in=[each.character_id for each in revisions], owner__isnull=False)
        played.filter(unread_since=None).update(unread_since=min(times))


def answered_by_decision(revision: Revision) -> None:
    """A GM's comment on a submission also answers what the player wrote before it, which the review page shows."""
    character = revision.character
    if character.unanswered_since:
        shown = (character.unanswered_since, revision.submitted_at)
        character.messages.filter(from_gms=False, created__range=shown).update(settled=True)
        recount(character)


def read(character: Character, user: User) -> None:
    """Call it before loading the thread, so that a message which arrives meanwhile is shown or stays unread."""
    if character.mine and character.unread_since:
        Character.objects.filter(id=character.id, owner=user).update(unread_since=None)
        character.unread_since = None
    matters = [for_player(character.id), for_gms(character.id)]
    if user.unread:
        user.unread -= user.notifications.filter(read=False, matter__in=matters).update(read=True)


def passed_on(character: Character) -> None:
    """Nothing waits for, or from, a former player. What was held for the next one is theirs.

    One who gets the character back still waits for the answer that they were waiting for.
    """
    if character.unread_since or character.unanswered_since:
        clear([for_player(character.id), for_gms(character.id)])
    held = character.messages.filter(held=True)
    first = held.order_by("created").first() if character.owner_id else None
    if first:
        held.update(held=False, player=character.owner_id)
    _set(character, "unread_since", first.created if first else None)
    _set(character, "unanswered_since", None)
    if character.owner_id:
        recount(character)


def _set(character: Character, column: str, since: datetime | None) -> None:
    if getattr(character, column) != since:
        setattr(character, column, since)
        character.save(update_fields=[column])
