"""Ties between characters: who may be named, and proposing, agreeing and ending."""

from django.db.models import Q, QuerySet

from accounts.models import User
from campaigns.models import Campaign, Role
from characters.models import Tie, TieState
from characters.questions.answers import UNREAD


def awaiting(user: User) -> QuerySet[Tie]:
    """Those that wait for this user's reply, in all their campaigns. Each has its `reply_url`."""
    run = Campaign.objects.filter(memberships__user=user, memberships__role=Role.GM)
    theirs = Q(other__owner=user) | Q(other__owner=None, other__campaign__in=run)
    live = Q(question__removed_at=None, character__archived_at=None, other__archived_at=None)
    ties = Tie.objects.filter(theirs, live, state=TieState.WAITING, other__campaign__archived_at=None)
    return ties.select_related("question", "character", "other", "face").defer(*UNREAD).order_by("created", "id")
