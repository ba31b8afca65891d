"""Rulesets kept by the hash of their content, so that an upgrade or a house rule changes no sheet by itself."""

from functools import lru_cache

from .engine import Rules
from .models import Ruleset


def pin(rules: Rules) -> str:
    if not Ruleset.objects.filter(hash=rules.hash).exists():
        Ruleset.objects.get_or_create(hash=rules.hash, defaults={"game": rules.id, "content": rules.json})
    return rules.hash


@lru_cache(maxsize=64)
def pinned(hash: str) -> Rules:
    """A hash names its content for ever, so each worker may keep its own copy."""
    rules = Rules.from_json(Ruleset.objects.get(hash=hash).content)
    rules.hash = hash
    return rules
