"""A player's actions and journal. Only what was edited is written, so two devices can each change their own part."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.notifications import clear
from characters.locks import lock, require_in_play
from characters.models import Character
from play.downtime import action_slots
from play.downtime.models import Action, Journal, mark
from play.episodes import calendar, cutoffs, reminders
from play.episodes.models import Episode, Kind
from web.refusals import Refused, Stale


@dataclass(frozen=True)
class Writing:
    """`seen` is the mark of what was in the box when the page was made."""

    text: str
    category: str = ""
    seen: str = ""

    @property
    def mark(self) -> str:
        return mark(self.text, self.category)

    @property
    def edited(self) -> bool:
        return self.mark != self.seen


def journals_of(character: Character) -> QuerySet[Journal]:
    """Those that its present player wrote, or had a GM enter."""
    theirs = character.journals.filter(Q(player=None) | Q(player=character.owner_id))
    return theirs.order_by(F("player").asc(nulls_last=True))


def require_sender(character: Character) -> None:
    require_in_play(character)
    if character.npc:
        raise Refused(_("An NPC has no between-game actions."))
    if not character.approved:
        raise Refused(_("%(name)s can act between games once a GM has approved the character.") % {"name": character})


def require_in_time(character: Character, episode: Episode, now: datetime) -> None:
    """A GM may type up later what a player with no account handed in."""
    if character.owner_id:
        cutoffs.require_open(episode, character, "actions", now)


@transaction.atomic
def send(
    character: Character, episode: Episode, actions: dict[int, Writing], journal: Writing | None, now: datetime
) -> None:
    """All or nothing. `actions` is by slot, and one with no text is withdrawn."""
    player = character.owner_id
    lock(character)
    if character.owner_id != player:
        raise Stale(_("%(name)s has just been given to another player, so nothing was saved.") % {"name": character})
    require_sender(character)
    if calendar.upcoming(character.campaign_id, now) != episode:
        raise Refused(_("%(episode)s is no longer the next episode, so nothing was saved.") % {"episode": episode})
    require_in_time(character, episode, now)
    _write_actions(character, episode, {slot: each for slot, each in actions.items() if each.edited})
    if any(each.text for each in actions.values()):
        clear(reminders.matter_of(Kind.ACTIONS, character.id))
    if journal and journal.edited:
        _write_journal(character, episode, journal)


def _write_actions(character: Character, episode: Episode, edits: dict[int, Writing]) -> None:
    held = character.actions.filter(episode=episode).select_for_update(no_key=True).order_by("id")
    rows = {action.slot: action for action in held}
    before = _used(rows.values())
    categories = {category.id for category in action_slots.require_rules(character.campaign).categories}
    for slot, edit in edits.items():
        action = rows.setdefault(slot, Action(episode=episode, character=character, slot=slot))
        saved, words = action.mark, {"slot": slot}
        if saved == edit.mark:
            continue
        if action.result:
            raise Stale(_("Action %(slot)s has been answered, so it cannot be changed. Nothing was saved.") % words)
        if saved != edit.seen:
            raise Stale(_("Action %(slot)s was changed elsewhere, so nothing was saved. Compare the two.") % words)
        if edit.text and edit.category not in categories:
            raise Refused(_("Choose a category for action %(slot)s.") % words)
        action.text, action.category = edit.text, edit.category if edit.text else ""
        action.save()
    allowed = action_slots.count_of(action_slots.figure_of(character))
    # Whoever has lost a slot since sending keeps what was sent, and may still edit it.
    if _used(rows.values()) > max(allowed, before):
        message = ngettext(
            "%(name)s has %(count)s action between games, so nothing was saved.",
            "%(name)s has %(count)s actions between games, so nothing was saved.",
            allowed,
        )
        raise Refused(message % {"name": character, "count": allowed})


def _used(actions: Iterable[Action]) -> int:
    return sum(bool(action.text) for action in actions)


def _write_journal(character: Character, episode: Episode, edit: Writing) -> None:
    journal = journals_of(character).filter(episode=episode).first() or Journal(episode=episode, character=character)
    if mark(journal.text) not in (edit.seen, edit.mark):
        raise Stale(_("The journal was changed elsewhere, so nothing was saved. Compare the two."))
    journal.text, journal.player_id = edit.text, character.owner_id
    journal.save()
