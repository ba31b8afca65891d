"""Searching a ruleset's entries and a game's gear."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rules.engine import Pack, Rules, Template
from rules.engine.cache import cached_per_ruleset
from rules.engine.catalogue.price_lists import price_text
from rules.engine.collation import fold
from rules.engine.ruleset.entries import Entry
from rules.engine.ruleset.gear import Group, Item


class Listing(NamedTuple):
    entry: Entry
    price: str
    place: str  # Its kind and category.
    name_words: str
    all_words: str


def _words(*texts: str) -> str:
    """Each word after a space, folded. A symbol such as ★ is a word."""
    return "".join(f" {word}" for word in re.findall(r"\w+|[^\w -~]", fold(" ".join(texts))))


@cached_per_ruleset(times=2)  # The catalogue and its search take about twice as long without it.
def listings(rules: Rules) -> tuple[Listing, ...]:
    return tuple(
        Listing(
            entry,
            price_text(rules, entry),
            " · ".join(filter(None, (rules.kinds[entry.kind].name, entry.category))),
            _words(entry.name, entry.id),
            _words(entry.name, entry.id, entry.category, entry.summary, entry.effect, *entry.examples),
        )
        for entry in rules.entries.values()
    )


def find(rules: Rules, query: str, kind: str, category: str) -> list[Listing]:
    """Entries where each word asked for is in the name or begins a word of the text. Matches by name come first."""
    phrase = _words(query)
    words = phrase.split()
    found = [
        listing
        for listing in listings(rules)
        if kind in ("", listing.entry.kind)
        and category in ("", listing.entry.category)
        and all(word in listing.name_words or f" {word}" in listing.all_words for word in words)
    ]
    return sorted(
        found,
        key=lambda listing: (
            not listing.name_words.startswith(phrase),
            sum(word not in listing.name_words for word in words),
        ),
    )


def find_templates(pack: Pack, query: str) -> list[Template]:
    """Ready-made characters where each word asked for begins a word of their text, or of something that they hold."""
    words = _words(query).split()

    def fits(each: Template) -> bool:
        held = (text for pick in each.picks for text in (pick.trait, pick.subject))
        text = _words(each.name, each.group, each.summary, *each.tags, *each.modules, *held)
        return all(f" {word}" in text for word in words)

    return [each for each in pack.templates.values() if fits(each)]


def grouped(templates: Iterable[Template]) -> list[tuple[str, list[Template]]]:
    """Creatures before concepts, and otherwise in the pack's order."""
    groups: dict[str, list[Template]] = {}
    for each in sorted(templates, key=lambda each: each.role == "concept"):
        groups.setdefault(each.group, []).append(each)
    return list(groups.items())


def find_gear(pack: Pack, query: str, group: str) -> list[tuple[Group, list[Item]]]:
    """Each group's items that have all the words. Groups with a match by name come first."""
    words = _words(query).split()

    def named(item: Item) -> bool:
        return all(word in _words(item.name) for word in words)

    def matches(item: Item) -> bool:
        name, text = _words(item.name), _words(item.group, item.summary, *item.numbers)
        return all(word in name or f" {word}" in text for word in words)

    found = [
        (each, items)
        for each in pack.gear.groups
        if group in ("", each.id) and (items := list(filter(matches, each.items)))
    ]
    return sorted(found, key=lambda shelf: not any(map(named, shelf[1])))
