"""Records who wrote a character's story or uploaded a portrait, so that it is deleted with their account."""

from django.db import transaction

from accounts.models import STAND_IN, User
from characters.locks import lock
from characters.models import Authorship, Character, FacePortrait, Portrait, Tie

BIOGRAPHY, CONCEPT, ANSWER, PORTRAIT, FACE = "biography", "concept", "answer/", "portrait", "face/"


def writings(character: Character) -> dict[str, str]:
    """Its private texts, by item."""
    texts = {BIOGRAPHY: character.biography, CONCEPT: character.concept}
    texts |= {ANSWER + answer.id: answer.text for answer in character.answered}
    return {item: text for item, text in texts.items() if text}


def record(character: Character) -> None:
    """Before it changes hands. The caller holds the lock."""
    if not _has_moved_with_its_player(character):
        Authorship.objects.bulk_create(credits(character, character.owner_id), ignore_conflicts=True)


def credits(character: Character, user_id: int | None) -> list[Authorship]:
    """For all that it has. Those that are already someone's conflict."""
    items = [*writings(character)] + [PORTRAIT] * bool(character.portrait_tag)
    items += [FACE + part for part in character.faces.exclude(portrait_tag="").values_list("part", flat=True)]
    return [Authorship(character=character, item=item, by_id=user_id) for item in items]


def _has_moved_with_its_player(character: Character) -> bool:
    """In an imported campaign it has no owner until it is claimed, yet its words are not the GMs'."""
    stand_ins = character.revisions.filter(submitted_by__username__startswith=STAND_IN)
    return not character.owner_id and stand_ins.filter(submitted_by__display_name=character.player_name).exists()


def take_over(character: Character, item: str) -> None:
    """Whoever builds the character has replaced it. The caller holds the lock."""
    character.authorships.filter(item=item).delete()


@transaction.atomic
def erase(user: User) -> set[str]:
    """From the characters that they no longer own. Gives the ids of those that it changed."""
    characters = list(Character.objects.filter(authorships__by=user).distinct().order_by("id"))
    for character in characters:
        lock(character)
        theirs = character.authorships.filter(by=user)
        items = set(theirs.values_list("item", flat=True))
        if items & writings(character).keys():
            character.biography = "" if BIOGRAPHY in items else character.biography
            character.concept = "" if CONCEPT in items else character.concept
            character.answers = {id: each for id, each in character.answers.items() if ANSWER + id not in items}
            character.profile_version += 1
        if PORTRAIT in items:
            character.portrait_tag = ""
            Portrait.objects.filter(character=character).delete()
        character.save(update_fields=["biography", "concept", "answers", "portrait_tag", "profile_version"])
        faces = character.faces.filter(part__in=[item.removeprefix(FACE) for item in items if item.startswith(FACE)])
        FacePortrait.objects.filter(face__in=faces).delete()
        faces.update(portrait_tag="")
        theirs.delete()
    ties = Tie.objects.filter(by=user)
    tied = {id for ends in ties.values_list("character_id", "other_id") for id in ends}
    ties.update(words="")
    return {character.id for character in characters} | tied
