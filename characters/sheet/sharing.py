"""What other people see of a character."""

from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.ids import random_token
from campaigns.read_only import Archived
from characters import sheets
from characters.locks import lock
from characters.models import Character, Sharing
from characters.rule_changes import hidden_entries
from characters.sheet import secret_lines
from rules.engine import Rules
from rules.engine.character.line_keys import is_secret
from rules.engine.sheet.public import free_key
from web.refusals import Refused, Stale


class Markable(NamedTuple):
    key: str  # See `sheets.secret_key`.
    label: str
    secret: bool
    hidden: bool  # By the GMs, so its player has no say.
    bought: bool
    free_key: str  # That of its entry's free levels.


@transaction.atomic
def share(character: Character, sharing: Sharing, circle: str | None = None) -> None:
    """`circle` is the id of the one faction to share with, or empty for the whole group. None leaves that as it is."""
    lock(character)
    refuse_more_if_archived(character, sharing)
    if circle and circle not in character.factions.values_list("id", flat=True):
        raise Stale(_("This character is not in that faction, so its sharing has not been changed."))
    character.sharing, character.planned_sharing = sharing, ""
    if circle is not None:
        character.circle_id = circle or None
    character.save(update_fields=["sharing", "planned_sharing", "circle"])


def refuse_more_if_archived(character: Character, sharing: Sharing) -> None:
    if character.campaign.archived_at and sharing != Sharing.PRIVATE:
        raise Archived


@transaction.atomic
def open_link(character: Character) -> None:
    lock(character)
    character.link_token = character.link_token or random_token()
    character.save(update_fields=["link_token"])


@transaction.atomic
def revoke_link(character: Character) -> None:
    lock(character)
    character.link_token = None
    character.save(update_fields=["link_token"])


@transaction.atomic
def mark_secret(character: Character, line: str, secret: bool) -> None:
    """At once, on the draft and the approved sheet alike, and even while a revision waits. `line` is its key."""
    lock(character)
    if not (held := next((each for each in markable_lines(character) if each.key == line), None)):
        raise Stale(_("That line is no longer on the sheet."))
    if held.hidden and not secret:
        raise Refused(_("The GMs have hidden %(name)s, so it cannot be shown to other players.") % {"name": held.label})
    character.secrets = {**character.secrets, line: secret}
    if held.free_key and (not held.bought or (held.free_key in character.secrets and not secret)):
        character.secrets[held.free_key] = secret
    character.save(update_fields=["secrets"])


def secrecy_differs(old: Rules, new: Rules) -> bool:
    return any(_secrecy(old, id) != _secrecy(new, id) for id in old.entries.keys() | new.entries.keys())


def keep_secrets(character: Character, old: Rules, new: Rules) -> None:
    """Before the campaign's rules change, so that this reveals no line. The caller holds the lock.

    A line that was open until its entry was hidden is open again when that ends.
    """
    if not (traits := {id for id in hidden_entries.held_by(character) if _secrecy(old, id) != _secrecy(new, id)}):
        return
    marks = dict(character.secrets)
    for sheet in (sheets.draft_sheet(character), sheets.sheet_in_force(character)):
        for key, pick in secret_lines.lines_of(sheet):
            if pick.trait not in traits:
                continue
            now = new.entries.get(pick.trait)
            if not now and sheet.rules.entries[pick.trait].hidden:
                marks[key] = True
            elif (secret := is_secret(sheet.rules, pick)) or (now and now.hidden):
                marks.setdefault(key, secret)
    character.secrets = marks
    character.save(update_fields=["secrets"])


def _secrecy(rules: Rules, trait: str) -> tuple[bool, bool]:
    entry = rules.entries.get(trait)
    return (entry.hidden, entry.secret) if entry else (False, False)


def markable_lines(character: Character) -> list[Markable]:
    """The lines of the sheet in force and of the draft."""
    lines: dict[str, Markable] = {}
    for whole in (sheets.sheet_in_force(character), sheets.draft_sheet(character)):
        for sheet in (whole, *whole.parts.values()):
            for line in sheet.lines:
                key, pick = sheets.secret_key(sheet, line.pick.id), line.pick
                label = f"{sheet.name}: {line.label}" if sheet.part else line.label
                free = free_key(pick.trait, sheet.part) if pick.trait in sheet.rules.grants else ""
                lines.setdefault(key, Markable(key, label, line.secret, line.entry.hidden, bool(pick.level), free))
    return list(lines.values())
