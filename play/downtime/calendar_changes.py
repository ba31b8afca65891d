"""Moves actions and journals to whichever episode is next when the calendar changes."""

from collections import Counter, defaultdict
from itertools import count, groupby

from django.utils import timezone

from campaigns.models import Campaign
from characters.models import Character
from play.downtime import action_slots
from play.downtime.models import Action, Journal
from play.episodes import calendar
from play.episodes.models import Episode


def follow_calendar(campaign: Campaign) -> None:
    now = timezone.now()
    if not (upcoming := calendar.upcoming(campaign.id, now)):
        return
    left = campaign.episodes.filter(cancelled=True)
    if played := calendar.previous(upcoming):
        left = left.filter(starts__gt=played.starts)
    sources = list(left)
    if upcoming.starts > now:  # Once a game has begun, what was written for a later one is for after it.
        sources += calendar.ahead(now).filter(campaign=campaign).exclude(id=upcoming.id)
    if sources:
        # Everyone's lock, so that an action being sent at this moment is either moved or refused.
        list(Character.objects.select_for_update(no_key=True).filter(campaign=campaign).order_by("id").values("id"))
        _move_actions(campaign, sources, upcoming)
        _move_journals(sources, upcoming)


def _move_actions(campaign: Campaign, sources: list[Episode], to: Episode) -> None:
    """Where a character has written for two episodes, only as many move as it has slots free. The rest stay."""
    taken, used = defaultdict(set), Counter[str]()
    for character, slot, text in to.actions.values_list("character", "slot", "text"):
        taken[character].add(slot)
        used[character] += bool(text)
    found = Action.objects.filter(episode__in=sources).sent().select_for_update(no_key=True).order_by("id")
    waiting = sorted(found, key=lambda action: (action.character_id, action.episode_id, action.slot))
    moving = []
    for (character, _episode), group in groupby(waiting, lambda action: (action.character_id, action.episode_id)):
        actions, theirs = list(group), taken[character]
        if used[character]:
            actions = actions[: max(0, _slots_of(campaign, character) - used[character])]
        for action in actions:
            action.episode, action.slot = to, next(slot for slot in count(action.slot) if slot not in theirs)
            theirs.add(action.slot)
        used[character] += len(actions)
        moving += actions
    Action.objects.bulk_update(moving, ["episode", "slot"])


def _slots_of(campaign: Campaign, character_id: str) -> int:
    if not action_slots.rules_of(campaign):
        return 0
    return action_slots.count_of(action_slots.figure_of(campaign.characters.get(id=character_id)))


def _move_journals(sources: list[Episode], to: Episode) -> None:
    """One whose writer has already begun the next stays where it is, and can still be read there."""
    taken: set[tuple[str, int | None]] = set(to.journals.values_list("character", "player"))
    moving = []
    for journal in Journal.objects.filter(episode__in=sources).exclude(text="").order_by("-id"):
        if (writer := (journal.character_id, journal.player_id)) not in taken:
            taken.add(writer)
            moving.append(journal.id)
    Journal.objects.filter(id__in=moving).update(episode=to)
