"""Checks that a character's partners also hold its mutual lines. For GMs only, as it reveals what they hold."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.db.models import Q

from characters import sheets
from characters.models import Character, Review
from characters.models.character import Standing
from rules.engine import Problem, Rules, Sheet, State
from rules.engine.character.mutual_lines import Fellow, unreturned


def holds_any(sheet: Sheet) -> bool:
    picks = (pick for each in _fellows(sheet.rules, sheet.name, sheet.state) for pick in each.picks)
    return any(pick.level and sheet.rules.entries[pick.trait].mutual for pick in picks)


def unreturned_lines(character: Character, sheet: Sheet) -> list[Problem]:
    rules = sheet.rules
    own = list(_fellows(rules, character.name, sheet.state))
    holders = [each for each in own if any(pick.level and rules.entries[pick.trait].mutual for pick in each.picks)]
    if not holders:
        return []
    everyone = [*own, *_others_in_play(rules, character)]
    return [
        problem
        for holder in holders
        for problem in unreturned(rules, holder, [other for other in everyone if other is not holder])
    ]


def _others_in_play(rules: Rules, character: Character) -> Iterator[Fellow]:
    """Two partners may be submitted together, so one that waits counts as it was submitted."""
    others = Character.objects.filter(
        Q(position__gt=0) | Q(review=Review.WAITING),
        campaign_id=character.campaign_id,
        standing=Standing.ACTIVE,
        archived_at=None,
    )
    for other in others.exclude(pk=character.pk).defer("description", "biography", "answers"):
        other.campaign = character.campaign
        if not any(_may_matter(rules, stored) for stored in (other.draft, other.checkpoint or {})):
            yield Fellow(other.name, ())
            continue
        waiting = other.review == Review.WAITING
        state = sheets.draft_sheet(other).state if waiting else State.model_validate(other.checkpoint)
        yield from _fellows(rules, other.name, state)


def _may_matter(rules: Rules, stored: Mapping[str, Any]) -> bool:
    """Of most characters only the name counts, so they need not be evaluated."""
    entries = (rules.entries.get(pick["trait"]) for pick in stored.get("picks", ()))
    return bool(stored.get("parts") or stored.get("lots")) or any(entry and entry.mutual for entry in entries)


def _fellows(rules: Rules, name: str, state: State) -> Iterator[Fellow]:
    """A linked character that holds only some entries, such as another identity, has its owner's mind."""
    yield Fellow(name, state.picks)
    for held in state.parts:
        if (kind := rules.parts.get(held.part.kind)) and not kind.holds:
            yield Fellow(held.part.name, held.state.picks)
