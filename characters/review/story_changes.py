"""Edits to an approved story, which wait for a GM to accept them or take them up with the player."""

from collections.abc import Iterable

from django.db.models import QuerySet

from characters.models import Character


def waiting(campaign_ids: Iterable[str]) -> QuerySet[Character]:
    """The characters whose changed story no GM has dealt with, oldest first."""
    flagged = Character.objects.filter(story_change__isnull=False, story_change__raised_at=None)
    return flagged.filter(campaign__in=campaign_ids, archived_at=None).order_by("story_change__since", "id")
