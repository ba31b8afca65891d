"""What was written for a game that is called off counts for the one that is played instead."""

from collections import defaultdict
from itertools import count
from typing import Any

from django.utils import timezone

from characters.models import Character
from play.downtime.models import Action, Journal
from play.episodes import calendar
from play.episodes.models import Episode


def follow_calendar(episode: Episode, restored: bool = False, **signal: Any) -> None:
    now, campaign = timezone.now(), episode.campaign_id
    if not (upcoming := calendar.upcoming(campaign, now)):
        return
    left = Episode.objects.filter(campaign=campaign, cancelled=True)
    if played := calendar.previous(upcoming):
        left = left.filter(starts__gt=played.starts)
    sources = list(left)
    if restored and episode == upcoming:
        sources += calendar.ahead(now).filter(campaign=campaign).exclude(id=upcoming.id)
    if sources:
        # Everyone's lock, so that an action being sent at this moment is either moved or refused.
        list(Character.objects.select_for_update(no_key=True).filter(campaign=campaign).order_by("id").values("id"))
        _move_actions(sources, upcoming)
        _move_journals(sources, upcoming)


def _move_actions(sources: list[Episode], to: Episode) -> None:
    taken = defaultdict(set)
    for character, slot in to.actions.values_list("character", "slot"):
        taken[character].add(slot)
    moving = list(Action.objects.filter(episode__in=sources).sent().select_for_update(no_key=True).order_by("id"))
    for action in sorted(moving, key=lambda action: action.slot):
        theirs = taken[action.character_id]
        action.episode, action.slot = to, next(slot for slot in count(action.slot) if slot not in theirs)
        theirs.add(action.slot)
    Action.objects.bulk_update(moving, ["episode", "slot"])


def _move_journals(sources: list[Episode], to: Episode) -> None:
    """One whose writer has already begun the next stays where it is, and can still be read there."""
    taken: set[tuple[str, int | None]] = set(to.journals.values_list("character", "player"))
    moving = []
    for journal in Journal.objects.filter(episode__in=sources).exclude(text="").order_by("-id"):
        if (writer := (journal.character_id, journal.player_id)) not in taken:
            taken.add(writer)
            moving.append(journal.id)
    Journal.objects.filter(id__in=moving).update(episode=to)
