"""Which lines a price or a judgement is worked out from.

An entry's id stands for its best line, which is the one that formulas read. `every(id)` stands for all its lines,
since each of them gives its bonuses.
"""

from typing import Any

from rules.engine.cache import cached_per_ruleset
from rules.engine.ruleset.dependencies import Node
from rules.engine.ruleset.entries import FROM_BASE, Requirement
from rules.engine.ruleset.rules import Rules

EVERY = "*"


def every(trait: str) -> str:
    return EVERY + trait


def read_in(rules: Rules, models: Any) -> frozenset[str]:
    """By the formulas and requirements in these, but for what they read of a line's base."""
    return frozenset().union(*(_behind(rules, node) for node in rules.dependencies.read_by(models, "")))


def rated_from(rules: Rules, trait: str) -> frozenset[str]:
    """An entry's level and rating, which are all that a line reads of its base."""
    return _behind(rules, ("rating", trait)) if trait in rules.entries else frozenset()


def judged_from(rules: Rules, trait: str) -> frozenset[str]:
    """The price and problems of a line of this entry, besides from the line itself and its base."""
    entry = rules.entries[trait]
    priced_as = (trait, *(rules.base_choices[trait] if entry.cost == FROM_BASE else ()))
    bounds = (Requirement.model_construct(test=text) for text in (entry.min, entry.max))
    found = read_in(rules, (entry.rules, *bounds, *(rules.entries[id].options for id in priced_as)))
    return found.union(entry.excludes, _behind(rules, ("level", trait)) if trait in rules.grants else ())


@cached_per_ruleset()  # Formulas that share their inputs would otherwise take exponential time to follow.
def _behind(rules: Rules, node: Node) -> frozenset[str]:
    space, id = node
    if space == "bought":
        return frozenset({id})
    bonuses = {"value": rules.value_bonuses, "rating": rules.rating_bonuses}.get(space, {}).get(id, ())
    givers = frozenset(every(source) for source, _bonus in bonuses if source)
    return givers.union(*(_behind(rules, child) for child in rules.dependencies.children(node)))
