"""What other people see of a character."""

from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.ids import random_token
from accounts.refusals import Stale
from characters import sheets
from characters.models import Character, Sharing
from characters.services.locking import lock


class Markable(NamedTuple):
    key: str  # See `sheets.secret_key`.
    label: str
    secret: bool


@transaction.atomic
def share(character: Character, sharing: Sharing, circle: str | None = None) -> None:
    """`circle` is the id of the one faction to share with, or empty for the whole group. None leaves that as it is."""
    lock(character)
    if circle and circle not in character.factions.values_list("id", flat=True):
        raise Stale(_("This character is not in that faction, so its sharing has not been changed."))
    character.sharing = sharing
    if circle is not None:
        character.circle_id = circle or None
    character.save(update_fields=["sharing", "circle"])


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
    if all(held.key != line for held in markable_lines(character)):
        raise Stale(_("That line is no longer on the sheet."))
    character.secrets = {**character.secrets, line: secret}
    character.save(update_fields=["secrets"])


def markable_lines(character: Character) -> list[Markable]:
    """The lines of the sheet in force and of the draft, less those that the rules give with no pick to mark."""
    lines: dict[str, Markable] = {}
    for whole in (sheets.sheet_in_force(character), sheets.draft_sheet(character)):
        for sheet in (whole, *whole.parts.values()):
            picked = {pick.id for pick in sheet.state.picks}
            for line in sheet.lines:
                if line.pick.id in picked:
                    key = sheets.secret_key(sheet, line.pick.id)
                    label = f"{sheet.name}: {line.label}" if sheet.part else line.label
                    lines.setdefault(key, Markable(key, label, line.secret))
    return list(lines.values())
