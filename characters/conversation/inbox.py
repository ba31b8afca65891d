"""The threads that wait for someone, and the GMs' list of all threads."""

from collections.abc import Iterable

from django.db.models import QuerySet

from accounts.models import User
from characters.models import Character


def unanswered(campaign_ids: Iterable[str]) -> QuerySet[Character]:
    """The characters whose player waits for an answer from any GM, the longest wait first."""
    waiting = Character.objects.filter(campaign__in=campaign_ids, unanswered_since__isnull=False)
    return waiting.order_by("unanswered_since", "id")


def unread_by(user: User) -> QuerySet[Character]:
    """The user's own characters with something from the GMs that they have not read."""
    return Character.objects.filter(owner=user, unread_since__isnull=False).order_by("unread_since", "id")
