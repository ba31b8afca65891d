"""Describes a campaign's rules: each version, the current house rules, and the pending changes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from campaigns.house_rules.patch import id_of
from campaigns.house_rules.proposals import rules_of
from campaigns.models import Campaign, Proposal, RulesVersion
from rules.engine.cache import cached
from rules.engine.catalogue.rules_diff import Difference, compared
from rules.engine.ruleset.merge import HOUSE
from rules.engine.ruleset.wording_updates import reworded
from rules.pinning import pinned
from web.refusals import Refused

Choices = Proposal | RulesVersion


class Line(NamedTuple):
    text: str
    secret: bool = False


class Topic(NamedTuple):
    """All that is said of one module, setting or entry."""

    about: str
    id: str
    lines: list[Line]


@dataclass(frozen=True)
class Logged:
    version: RulesVersion
    number: int | None  # As players count, so that no gap betrays a version that only GMs see.
    lines: list[Line]


def log(campaign: Campaign) -> list[Logged]:
    """Newest first, for whoever is viewing the campaign."""
    versions = list(campaign.versions.select_related("by").order_by("number"))
    found, number = [Logged(versions[0], 1, [])], 1
    for old, new in pairwise(versions):
        hidden = _hidden(new.house_rules) | _hidden(versions[-1].house_rules)
        changes = _between(old.rules_id, new.rules_id, _patched(old, new))
        lines = [Line(change.text) for change in changes if not change.names & hidden]
        number += (public := bool(lines))
        if campaign.viewed_by_gm and (hidden := hidden | _hidden(old.house_rules)):
            told = {line.text for line in lines}
            lines += [Line(c.text, True) for c in _in_full(old, new) if c.names & hidden and c.text not in told]
        if public or campaign.viewed_by_gm:
            found.append(Logged(new, number if public else None, lines))
    return found[::-1]


def in_force(campaign: Campaign, version: RulesVersion) -> list[Topic]:
    """How the rules differ from the book, for whoever is viewing the campaign."""
    if not version.house_rules:
        return []
    book = RulesVersion(campaign=campaign, modules=version.modules, settings=version.settings)
    hidden = _hidden(version.house_rules)
    return _topics((c for c in _in_full(book, version) if campaign.viewed_by_gm or not c.names & hidden), hidden)


def waiting(proposal: Proposal) -> list[Topic]:
    version = proposal.campaign.current_version()
    return _topics(_in_full(version, proposal), _hidden(proposal.house_rules) | _hidden(version.house_rules))


def _topics(changes: Iterable[Difference], hidden: set[str]) -> list[Topic]:
    topics: dict[tuple[str, str], Topic] = {}
    for change in changes:
        topic = topics.setdefault((change.about, change.id), Topic(change.about, change.id, []))
        topic.lines.append(Line(change.text, bool(change.names & hidden)))
    return list(topics.values())


@cached(size=20_000)  # The rulesets of 60 versions do not fit in memory, and reading them again takes a second.
def _between(old: str, new: str, patched: frozenset[str]) -> tuple[Difference, ...]:
    """The pack's words may have been corrected between the two, which is nobody's change."""
    before, after = pinned(old), pinned(new)
    own = patched.union(entry.id for entry in before.game.entries if entry.module == HOUSE)
    return tuple(compared(reworded(before, after, keep=own), after, patched))


def _in_full(old: Choices, new: Choices) -> list[Difference]:
    """Hidden entries included. Empty if an upgrade has left either unreadable, which the preview explains."""
    try:
        return list(compared(rules_of(old), rules_of(new), _patched(old, new)))
    except Refused:
        return []


def _patched(old: Choices, new: Choices) -> frozenset[str]:
    before, after = old.house_rules.get("traits", {}), new.house_rules.get("traits", {})
    return frozenset(id for id in before | after if before.get(id) != after.get(id))


def _hidden(house_rules: Mapping[str, Any]) -> set[str]:
    patched = {id for id, patch in house_rules.get("traits", {}).items() if patch.get("hidden")}
    return patched | {id_of(entry) for entry in house_rules.get("entries", ()) if entry.get("hidden")}
