"""Notifications of a submission, decision or award. They skip whoever acted, and omit purchases and comments."""

from collections.abc import Iterable, Mapping

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import clear, notify, notify_each
from campaigns.models import Membership, Role
from characters.conversation import marks
from characters.models import Character, Decision, Revision
from rules.pinning import pinned


def matter_of(character_id: str) -> str:
    """Its draft, whether that waits for a GM or for its player."""
    return f"draft:{character_id}"


def dealt_with(characters: Iterable[Character]) -> None:
    clear(matter_of(each.id) for each in characters)


def submitted(revision: Revision, by: User) -> None:
    character = revision.character
    if character.owner_id is None:  # The GM who wrote it approves it in the same step.
        return
    gms = Membership.objects.filter(campaign_id=character.campaign_id, role=Role.GM).exclude(user=by)
    text = _("%(player)s submitted %(name)s for review in %(campaign)s.")
    words = {"player": by, "name": character.name, "campaign": character.campaign.name}
    notify(gms.values_list("user_id", flat=True), text % words, revision.get_absolute_url(), matter_of(character.id))


def decided(revisions: Iterable[Revision], by: User, commented: bool = True) -> None:
    """Comments are read in the character's thread."""

    def text(revision: Revision) -> str:
        if revision.decision != Decision.APPROVED:
            return _("%(name)s was returned to you with a comment.")
        if commented:
            return (
                _("%(name)s was approved with a comment.")
                if revision.first
                else _("The changes to %(name)s were approved with a comment.")
            )
        return _("%(name)s was approved.") if revision.first else _("The changes to %(name)s were approved.")

    def news(revision: Revision) -> tuple[int | None, str, str, str]:
        character = revision.character
        matter = "" if revision.decision == Decision.APPROVED else matter_of(character.id)
        address = reverse("conversation" if commented else "character", args=[character.id])
        return character.owner_id, text(revision) % {"name": character.name}, address, matter

    others = [each for each in revisions if each.character.owner_id != by.pk]
    notify_each(map(news, others))
    if commented:
        marks.commented(others)


def awarded(points: Mapping[Character, int], by: User) -> None:
    def text(character: Character) -> str:
        awards = pinned(character.rules_id or character.present_rules_id).game.awards
        words = {"name": character.name, "points": points[character], "unit": awards.name if awards else _("XP")}
        return _("%(name)s was awarded %(points)s %(unit)s.") % words

    others = [character for character in points if character.owner_id != by.pk]
    notify_each((each.owner_id, text(each), reverse("ledger", args=[each.id])) for each in others)
