"""Taking a character out of play, and bringing it back. Nothing is ever deleted."""

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import clear, notify
from campaigns.access import role_in
from campaigns.locks import lock_campaign
from campaigns.models import Role
from characters import hooks
from characters.cast.assignment import vacancy_of
from characters.locks import lock
from characters.models import Character, Standing, Succession
from characters.questions import ties
from characters.review import approval, notifications, story_changes


@transaction.atomic
def set_standing(character: Character, by: User, standing: Standing) -> None:
    """Out of play, it stays on the roster and can be read, but no longer changes."""
    _lock(character)
    change_standing(character, by, standing)


def change_standing(character: Character, by: User, standing: Standing) -> None:
    """For a caller that holds the character's lock."""
    if standing == character.standing:
        return
    if role_in(by, character.campaign) != Role.GM:
        if Standing.DEAD in (standing, character.standing):
            raise PermissionDenied(_("Only a GM can declare a death, or undo one."))
        succeeded = Succession.objects.filter(predecessor=character, successor__position__gt=0)
        if character.standing == Standing.RETIRED and succeeded.exists():
            raise PermissionDenied(_("This character has a successor, so only a GM can bring it back."))
    _leave_nothing_open(character, by)
    character.standing = standing
    character.save(update_fields=["standing"])
    if standing != Standing.ACTIVE:
        hooks.left_play(character)
    if character.owner_id != by.pk:
        words = {"name": character.name, "standing": str(standing.label).lower()}
        notify([character.owner_id], _("%(name)s is now %(standing)s.") % words, character.get_absolute_url())


def retire(character: Character, by: User) -> None:
    set_standing(character, by, Standing.RETIRED)


@transaction.atomic
def archive(character: Character, by: User) -> None:
    """It leaves every list, and only its owner and the GMs can open it."""
    _lock(character)
    _leave_nothing_open(character, by)
    ties.stop_asking(character, own_too=True)
    clear(story_changes.matter_of(character))
    character.archived_at = character.archived_at or timezone.now()
    character.save(update_fields=["archived_at"])
    hooks.left_play(character)


@transaction.atomic
def restore(character: Character, by: User) -> None:
    """One that has died or been succeeded comes out of the archive as it went in."""
    _lock(character)
    if character.archived_at:
        character.archived_at = None
        character.save(update_fields=["archived_at"])
        if character.standing == Standing.DEAD or Succession.objects.filter(predecessor=character).exists():
            return
    set_standing(character, by, Standing.ACTIVE)


def _lock(character: Character) -> None:
    """The campaign too, as leaving play reaches its episodes, which check-out locks before the characters."""
    lock_campaign(character.campaign)
    lock(character)


def _leave_nothing_open(character: Character, by: User) -> None:
    approval.withdraw_any(character, by)
    clear([notifications.matter_of(character.id), vacancy_of(character)])
