"""A character's name, description, biography and portrait. None of them needs a GM's approval."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.ids import random_id
from characters.locks import lock, require_in_play
from characters.models import Character, Portrait
from characters.sheet import authorship
from characters.sheet.portraits import Picture
from web.refusals import Stale


@transaction.atomic
def describe(character: Character, seen: int, name: str, description: str, biography: str) -> None:
    """Replaces the version `seen`. Words that are already saved, as in a repeat, change nothing."""
    lock(character)
    if (name, description, biography) == (character.name, character.description, character.biography):
        return
    require_in_play(character)
    if seen != character.profile_version:
        raise Stale(_("This profile was changed elsewhere, so what you typed here has not been saved."))
    if biography != character.biography:
        authorship.take_over(character, authorship.BIOGRAPHY)
    character.name, character.description, character.biography = name, description, biography
    character.profile_version += 1
    character.save(update_fields=["name", "description", "biography", "profile_version"])


@transaction.atomic
def set_portrait(character: Character, picture: Picture | None) -> None:
    """None removes it."""
    lock(character)
    require_in_play(character)
    authorship.take_over(character, authorship.PORTRAIT)
    if picture:
        Portrait.objects.update_or_create(character_id=character.pk, defaults=picture._asdict())
    else:
        Portrait.objects.filter(character=character).delete()
    character.portrait_tag = random_id() if picture else ""
    character.save(update_fields=["portrait_tag"])
