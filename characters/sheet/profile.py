"""A character's name, description, story and portrait. Edits take effect at once, and the GMs are shown later ones."""

from collections.abc import Iterable, Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.ids import random_id
from characters.locks import lock, require_in_play
from characters.models import Character, Portrait
from characters.questions import stored
from characters.review import story_changes
from characters.sheet import authorship, frozen_stories
from characters.sheet.portraits import Picture
from rules.engine.character.answers import MAX_ANSWERS, Answer
from web.refusals import Refused, Stale


@transaction.atomic
def describe(
    character: Character,
    seen: int,
    name: str,
    description: str,
    biography: str,
    concept: str | None = None,
    answers: Iterable[Answer] = (),
    replies: Sequence[stored.Reply] = (),
) -> None:
    """Replaces the version `seen`. Words that are already saved, as in a repeat, change nothing.

    A concept or an answer that is not given stays as it is, and a blank answer is removed. `answers` are to the
    game's questions, and `replies` to the GMs'.
    """
    lock(character)
    words = {
        "name": name,
        "description": description,
        "biography": biography,
        "concept": character.concept if concept is None else concept,
        "answers": stored.changed(character, answers, replies),
    }
    if all(getattr(character, field) == value for field, value in words.items()):
        return
    require_in_play(character)
    if seen != character.profile_version:
        raise Stale(_("This profile was changed elsewhere, so what you typed here has not been saved."))
    if len(words["answers"]) > MAX_ANSWERS:
        raise Refused(_("A character can have at most %(most)d answers. Empty one first.") % {"most": MAX_ANSWERS})
    before = authorship.writings(character)
    with story_changes.watched(character):
        for field, value in words.items():
            setattr(character, field, value)
        for item, _text in before.items() - authorship.writings(character).items():
            authorship.take_over(character, item)
    character.profile_version += 1
    character.save(update_fields=[*words, "profile_version"])


@transaction.atomic
def set_concept(character: Character, concept: str) -> None:
    """Whatever else has changed. A Profile page that is open elsewhere will ask before it puts the old one back."""
    lock(character)
    describe(character, character.profile_version, character.name, character.description, character.biography, concept)


@transaction.atomic
def set_portrait(character: Character, picture: Picture | None) -> None:
    """None removes it."""
    lock(character)
    require_in_play(character)
    with story_changes.watched(character):
        known = frozen_stories.keep_portrait(character, picture)
        authorship.take_over(character, authorship.PORTRAIT)
        if picture:
            Portrait.objects.update_or_create(character_id=character.pk, defaults=picture._asdict())
        else:
            Portrait.objects.filter(character=character).delete()
        character.portrait_tag = (known or random_id()) if picture else ""
    character.save(update_fields=["portrait_tag"])
