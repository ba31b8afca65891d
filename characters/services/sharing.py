"""What other people see of a character."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.ids import random_token
from accounts.refusals import Stale
from characters import sheets
from characters.models import Character, Sharing
from characters.services.locking import lock
from rules.engine import Line


@transaction.atomic
def share(character: Character, sharing: Sharing) -> None:
    lock(character)
    character.sharing = sharing
    character.save(update_fields=["sharing"])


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
    """At once, on the draft and the approved sheet alike, and even while a revision waits."""
    lock(character)
    if all(held.pick.id != line for held in markable_lines(character)):
        raise Stale(_("That line is no longer on the sheet."))
    character.secrets = {**character.secrets, line: secret}
    character.save(update_fields=["secrets"])


def markable_lines(character: Character) -> list[Line]:
    """The lines of the sheet in force and of the draft, less those that the rules give with no pick to mark."""
    lines: dict[str, Line] = {}
    for sheet in (sheets.sheet_in_force(character), sheets.draft_sheet(character)):
        picked = {pick.id for pick in sheet.state.picks}
        for line in sheet.lines:
            if line.pick.id in picked:
                lines.setdefault(line.pick.id, line)
    return list(lines.values())
