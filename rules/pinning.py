"""Rulesets kept by the hash of their content, so that an upgrade or a house rule changes no sheet by itself."""

import hashlib

from rules import deltas
from rules.engine import Rules
from rules.engine.cache import cached_ruleset
from rules.models import Ruleset


def pin(rules: Rules, near: str | None = None) -> str:
    """Call it before storing a hash that no row names yet. `near` is a pinned ruleset that is much like this one."""
    if not keep(rules.hash):
        store(rules.hash, rules.id, text := rules.json, near)
        # Rules that take today's hiding go by the hash of others, and must not stand in for those.
        if hashlib.sha256(text.encode()).hexdigest() == rules.hash:
            cached_ruleset(rules.hash, lambda: rules)
    return rules.hash


def keep(hash: str) -> bool:
    """Whether it is stored. If so, `rules.pruning` leaves it for some days even though nothing names it."""
    row = Ruleset.objects.filter(hash=hash)
    marks = list(row.values_list("unused_since", flat=True))
    # The update waits for any deletion that is under way, and then finds no row.
    return bool(marks) and (marks[0] is None or bool(row.update(unused_since=None)))


def store(hash: str, game: str, text: str, near: str | None = None) -> None:
    row = Ruleset(hash=hash, game=game, content=text)
    if near and (base := _base_of(near)) and len(delta := deltas.between(base.content, text)) < len(text) / 2:
        row.base, row.content = base, delta
    Ruleset.objects.bulk_create([row], ignore_conflicts=True)


def _base_of(hash: str) -> Ruleset | None:
    """A base is stored whole, so that reading a ruleset takes one query."""
    row = Ruleset.objects.select_related("base").filter(hash=hash).first()
    base = row and (row.base or row)
    return base if base and keep(base.hash) else None


def text_of(hash: str) -> str:
    """The JSON that the hash was taken over."""
    content, base = Ruleset.objects.values_list("content", "base__content").get(hash=hash)
    return content if base is None else deltas.applied(base, content)


def pinned(hash: str) -> Rules:
    """A hash names its content for ever, so each worker may keep its own copy."""
    return cached_ruleset(hash, lambda: _read(hash))


def _read(hash: str) -> Rules:
    rules = Rules.from_json(text_of(hash))
    rules.hash = hash
    return rules
