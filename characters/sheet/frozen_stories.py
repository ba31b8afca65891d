"""A character's story as it stood at one moment: what a revision holds, and what later edits are compared with."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from characters.models import Character, FormerPortrait, FrozenText, Portrait, StoryChange, Tie
from characters.sheet.authorship import ANSWER, BIOGRAPHY, CONCEPT, PORTRAIT
from characters.sheet.portraits import Picture

NAME, DESCRIPTION = "name", "description"
# These stay on a character when their author's account is deleted.
UNSIGNED = (NAME, DESCRIPTION)


class Text(NamedTuple):
    text: str  # For the portrait, its tag.
    question: str = ""
    by: int | None = None
    # The ids of its choices, or of the character that a tie names with a hash of its words. A GM can reword a choice
    # and another player can rename a character, and neither is an edit of this story.
    meaning: tuple[str, ...] = ()

    def says_the_same(self, other: "Text") -> bool:
        return self.text == other.text or (bool(self.meaning) and self.meaning == other.meaning)


# By item, in the order of reading. What is blank is left out.
Story = dict[str, Text]


def label_of(item: str, question: str = "") -> str:
    names = {
        PORTRAIT: _("Portrait"),
        NAME: _("Name"),
        CONCEPT: _("Concept"),
        DESCRIPTION: _("Description"),
        BIOGRAPHY: _("Biography"),
    }
    return names.get(item, question)


def ties_by(characters: Iterable[Character]) -> dict[str, Story]:
    """By character id, the ties that it has proposed, whatever the other player has said to them."""
    ties = Tie.objects.filter(character__in=[each.id for each in characters]).order_by("question__position", "id")
    named = (Coalesce("face__id", "other__id"), Coalesce("face__name", "other__name"))
    rows = ties.values_list("character", "question__key", "question__name", *named, "words", "by")
    found: dict[str, Story] = defaultdict(dict)
    for id, key, question, other, name, words, by in rows:
        found[id][ANSWER + key] = Text(": ".join(filter(None, (name, words))), question, by, (other, _digest(words)))
    return found


def present(character: Character, ties: Story | None = None) -> Story:
    """Only its ties have their authors. `ties` saves a query."""
    story = {
        PORTRAIT: Text(character.portrait_tag),
        NAME: Text(character.name),
        CONCEPT: Text(character.concept),
        DESCRIPTION: Text(character.description),
        BIOGRAPHY: Text(character.biography),
    }
    for answer in character.answered:
        chosen = sorted(character.answers[answer.id].get("choices", ()))
        story[ANSWER + answer.id] = Text(answer.text, answer.question, meaning=tuple(chosen))
    story |= ties_by([character])[character.id] if ties is None else ties
    return {item: each for item, each in story.items() if each.text}


def signed(character: Character) -> Story:
    """The present story, with its authors."""
    authors = dict(character.authorships.values_list("item", "by")) | dict.fromkeys(UNSIGNED)
    story = present(character).items()
    return {item: each._replace(by=each.by or authors.get(item, character.owner_id)) for item, each in story}


def read(ids: Iterable[str | None]) -> dict[str, Story]:
    """Frozen stories by id, in one query."""
    found: dict[str, Story] = defaultdict(dict)
    texts = FrozenText.objects.filter(story__in=[id for id in ids if id])
    fields = ("story", "item", "text", "question", "by", "meaning")
    for id, item, text, question, by, meaning in texts.values_list(*fields):
        found[id][item] = Text(text, question, by, tuple(meaning))
    return found


def freeze(character: Character, story: Story | None = None) -> str:
    """The id of a frozen story with these texts, or the present ones. The caller holds the lock."""
    story = signed(character) if story is None else story
    last = character.frozen_stories.order_by("created").values_list("id", flat=True).last()
    if last and read([last])[last] == story:
        return last
    frozen = character.frozen_stories.create()
    FrozenText.objects.bulk_create(
        FrozenText(story=frozen, item=item, text=text, question=question, by_id=by, meaning=list(meaning))
        for item, (text, question, by, meaning) in story.items()
    )
    return frozen.id


def differing(before: Story, after: Story) -> list[str]:
    """The items that were edited. A GM's rewording of a question is no change to its answer."""
    blank = Text("")
    return [item for item in after | before if not before.get(item, blank).says_the_same(after.get(item, blank))]


def mark_of(story: Story) -> str:
    """What a form carries, to know that the story is still the one that it showed."""
    return _digest(sorted((item, each.text) for item, each in story.items()))


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:32]


def withheld(story: Story, now: Story, character: Character) -> set[str]:
    """The items that the viewer may not read: a later player never sees what an earlier one took back."""
    if character.viewed_by_gm:
        return set()
    others = (item for item in differing(story, now) if item in story)
    return {item for item in others if story[item].by not in (None, character.owner_id)}


def keep_portrait(character: Character, coming: Picture | None) -> str:
    """Before the portrait is replaced, puts it by if a frozen story shows it. The caller holds the lock.

    Gives the tag that the `coming` picture had, if the character has had that very picture.
    """
    if current := Portrait.objects.filter(character=character).first():
        if coming and bytes(current.image) == coming.image:
            return character.portrait_tag
        if _portraits_shown(character).filter(text=character.portrait_tag).exists():
            picture = {"image": current.image, "thumbnail": current.thumbnail}
            character.former_portraits.get_or_create(tag=character.portrait_tag, defaults=picture)
    former = coming and character.former_portraits.filter(image=coming.image).only("tag").first()
    if not former:
        return ""
    former.delete()
    return former.tag


def _portraits_shown(character: Character) -> QuerySet[FrozenText]:
    return FrozenText.objects.filter(story__character=character, item=PORTRAIT)


def portrait(character: Character, tag: str) -> bytes | None:
    """The present portrait or a former one, if the viewer may see it."""
    if tag == character.portrait_tag:
        found = Portrait.objects.filter(character=character).values_list("image", flat=True).first()
        return bytes(found) if found else None
    authors = set(_portraits_shown(character).filter(text=tag).values_list("by", flat=True))
    if not (character.viewed_by_gm or authors & {None, character.owner_id}):
        return None
    found = character.former_portraits.filter(tag=tag).values_list("image", flat=True).first()
    return bytes(found) if found else None


def prune(character: Character) -> None:
    """Deletes the stories and portraits that nothing shows. The caller holds the lock."""
    accepted = StoryChange.objects.filter(character=character).values("accepted")
    character.frozen_stories.filter(revisions=None).exclude(id__in=accepted).delete()
    unshown = FormerPortrait.objects.filter(character=character)
    unshown.exclude(tag__in=_portraits_shown(character).values("text")).delete()
