"""Taking a character out of play, and bringing it back. Nothing is ever deleted."""

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from characters.models import Character, Standing
from characters.services import review
from characters.services.locking import lock


@transaction.atomic
def retire(character: Character, by: User) -> None:
    """It stays on the roster and can be read, but no longer changes."""
    lock(character)
    review.withdraw_any(character, by)
    character.standing = Standing.RETIRED
    character.save(update_fields=["standing"])


@transaction.atomic
def archive(character: Character, by: User) -> None:
    """It leaves every list, and only its owner and the GMs can open it."""
    lock(character)
    review.withdraw_any(character, by)
    character.archived_at = character.archived_at or timezone.now()
    character.save(update_fields=["archived_at"])


@transaction.atomic
def restore(character: Character) -> None:
    lock(character)
    character.standing, character.archived_at = Standing.ACTIVE, None
    character.save(update_fields=["standing", "archived_at"])
