"""Actions as their player may see them, which never includes an unreleased answer."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.models import Campaign
from play.downtime import action_slots
from play.downtime.models import Action, ActionQuerySet
from play.episodes.models import Episode


@dataclass(frozen=True)
class Result:
    id: str
    character_id: str
    episode_id: str
    slot: int
    category: str  # Its name.
    text: str
    answer: str  # Empty until it is released.


def results_of(actions: ActionQuerySet, campaign: Campaign) -> Iterable[Result]:
    """The latest episode first."""
    rules, ordered = action_slots.rules_of(campaign), actions.sent().order_by("-episode__starts", "episode_id", "slot")
    rows = ordered.values_list("id", "character_id", "episode_id", "slot", "category", "text", "result")
    for id, character, episode, slot, category, text, result in rows:
        yield Result(id, character, episode, slot, rules.category_name(category) if rules else category, text, result)


def released_results(episode: Episode) -> dict[str, list[Result]]:
    """By character id, the actions leading up to this episode whose answers have been released."""
    found: dict[str, list[Result]] = {}
    for result in results_of(Action.objects.filter(episode=episode).exclude(result=""), episode.campaign):
        found.setdefault(result.character_id, []).append(result)
    return found


def senders(episode: Episode) -> set[str]:
    return set(Action.objects.filter(episode=episode).sent().values_list("character_id", flat=True))
