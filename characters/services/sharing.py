"""What other people see of a character."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.ids import random_token
from accounts.refusals import Stale
from characters import sheets
from characters.models import Character, Sharing
from characters.services.locking import lock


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
    if not sheets.draft_sheet(character).pick(line):
        raise Stale(_("That line is no longer on the sheet."))
    character.secrets = {**character.secrets, line: secret}
    character.save(update_fields=["secrets"])
