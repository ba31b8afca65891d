"""Edits to an approved story, which wait for a GM to accept them or take them up with the player."""

from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import clear, notify
from campaigns.models import Membership, Role
from characters.locks import lock
from characters.models import Character, Decision, FrozenText, Review, Revision, StoryChange
from characters.review import word_diff
from characters.sheet import frozen_stories
from characters.sheet.authorship import PORTRAIT
from characters.sheet.frozen_stories import Story, Text, differing, present
from web.refusals import Stale


class Difference(NamedTuple):
    item: str
    label: str
    before: str
    after: str

    @property
    def is_portrait(self) -> bool:
        return self.item == PORTRAIT

    @property
    def runs(self) -> list[word_diff.Run]:
        return word_diff.runs(self.before, self.after)

    @property
    def excerpt(self) -> list[word_diff.Run]:
        return word_diff.excerpt(self.before, self.after)

    @property
    def only_spacing(self) -> bool:
        return self.before.split() == self.after.split()


def differences(before: Story, after: Story, withheld: Container[str] = ()) -> list[Difference]:
    found = []
    for item in (item for item in differing(before, after) if item not in withheld):
        old, new = before.get(item, Text("")), after.get(item, Text(""))
        found.append(Difference(item, frozen_stories.label_of(item, new.question or old.question), old.text, new.text))
    return found


def waiting(campaign_ids: Iterable[str]) -> QuerySet[Character]:
    """The characters whose changed story no GM has dealt with, oldest first."""
    flagged = Character.objects.filter(story_change__isnull=False, story_change__raised_at=None)
    return flagged.filter(campaign__in=campaign_ids, archived_at=None).order_by("story_change__since", "id")


def of(character: Character) -> StoryChange | None:
    return StoryChange.objects.filter(character=character).first()


@contextmanager
def watched(character: Character) -> Iterator[None]:
    """Around an edit of the story by whoever builds the character. The caller holds the lock."""
    if character.review == Review.WAITING:
        # One that was submitted under an earlier release has no frozen story.
        unfrozen = character.revisions.filter(decision=Decision.WAITING, story=None)
        if unfrozen.exists():
            unfrozen.update(story=frozen_stories.freeze(character))
    if not character.approved or character.campaign.solo:
        yield
        return
    change, gms, before = of(character), _gms(character), present(character)
    if _is_a_gms(character, gms):
        yield
        if change:
            _accept_items(character, change, differing(before, present(character)))
        return
    accepted = change.accepted_id if change else frozen_stories.freeze(character)
    yield
    if differing(before, present(character)) or not change:
        _compare(character, change, accepted, gms)


def approved(revision: Revision, seen: str) -> None:
    """A first approval is of the frozen story, so what was edited while it waited is a later edit.

    A GM who was shown the edits accepts them too with `seen`, unless there have been more since.
    """
    character = revision.character
    if seen and seen == frozen_stories.mark_of(present(character)):
        accept(character, seen)
    elif revision.first and revision.story_id and character.owner_id:
        frozen = frozen_stories.read([revision.story_id])[revision.story_id]
        if differing(frozen, present(character)) and not _is_a_gms(character, gms := _gms(character)):
            _flag(character, None, revision.story_id, gms)


def _gms(character: Character) -> list[int]:
    gms = Membership.objects.filter(campaign_id=character.campaign_id, role=Role.GM)
    return list(gms.values_list("user_id", flat=True))


def _is_a_gms(character: Character, gms: list[int]) -> bool:
    """Only its owner edits a character, or a GM if it has none."""
    return character.owner_id is None or character.owner_id in gms


def _compare(character: Character, change: StoryChange | None, accepted: str, gms: list[int]) -> None:
    if not differing(frozen_stories.read([accepted])[accepted], present(character)):
        _close(character)
    elif not change or change.raised_at:
        _flag(character, change, accepted, gms)


def _flag(character: Character, change: StoryChange | None, accepted: str, gms: list[int]) -> None:
    StoryChange(character=character, accepted_id=accepted, since=timezone.now()).save(force_insert=not change)
    words = {"name": character.name, "campaign": character.campaign.name}
    text = _("The approved story of %(name)s in %(campaign)s was edited.") % words
    notify(gms, text, reverse("story_change", args=[character.id]), matter_of(character))


def _accept_items(character: Character, change: StoryChange, items: Container[str]) -> None:
    """The rest of an earlier player's edits stay flagged."""
    was, now = frozen_stories.read([change.accepted_id])[change.accepted_id], frozen_stories.signed(character)
    story = {item: each for item in was | now if (each := (now if item in items else was).get(item))}
    if not differing(story, now):
        _close(character)
    elif story != was:
        change.accepted_id = frozen_stories.freeze(character, story)
        change.save(update_fields=["accepted"])
        frozen_stories.prune(character)


def _close(character: Character) -> None:
    StoryChange.objects.filter(character=character).delete()
    frozen_stories.prune(character)
    clear(matter_of(character))


def matter_of(character: Character) -> str:
    return f"story:{character.id}"


@transaction.atomic
def accept(character: Character, seen: str) -> None:
    """`seen` is the mark of the story that the GM read."""
    lock(character)
    if of(character):
        _require_seen(character, seen)
        _close(character)


@transaction.atomic
def take_up(character: Character, seen: str) -> None:
    """It leaves the queue until the next edit, which is again compared with the accepted story."""
    lock(character)
    if not (change := of(character)):
        raise Stale(_("These edits have been accepted or undone meanwhile, so nothing was sent."))
    _require_seen(character, seen)
    change.raised_at = timezone.now()
    change.save(update_fields=["raised_at"])
    clear(matter_of(character))


def _require_seen(character: Character, seen: str) -> None:
    if seen != frozen_stories.mark_of(present(character)):
        raise Stale(_("The story was edited again while you were reading. Read it as it is now, then decide."))


@transaction.atomic
def erase(user: User) -> None:
    """Deletes what they wrote from every frozen story. It follows `authorship.erase`."""
    theirs = FrozenText.objects.filter(by=user)
    for character in Character.objects.filter(id__in=theirs.values("story__character")).order_by("id"):
        lock(character)
        theirs.filter(story__character=character).delete()
        frozen_stories.prune(character)
        if change := of(character):
            # Their ties stay, without their words.
            _accept_items(character, change, [item for item, each in present(character).items() if each.by == user.pk])
