"""The levels that the rules give a character for nothing, and the mark of a creature that goes without them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from rules.engine.formulas import Number
from rules.engine.ruleset.rules import Rules


class FreeLevels(NamedTuple):
    """What the largest grant of an entry gives one character."""

    name: str
    levels: int
    first: bool  # Bought levels are priced as the levels above them.
    top: int | None  # Where free and bought levels stop together, if they do.
    may_grow: bool  # More can arrive after levels were bought, so they give way at the top and break no rule.

    def total(self, bought: int) -> int:
        if self.top is None or not self.may_grow:
            return bought + self.levels
        return max(bought, self.levels, min(bought + self.levels, self.top))


def largest_grant(rules: Rules, trait: str, run: Callable[[str], Number]) -> FreeLevels | None:
    """`run` works a formula out for the character."""
    count, grant = max(((int(run(each.level)), each) for each in rules.grants[trait]), key=lambda pair: pair[0])
    if count <= 0:
        return None
    top = int(run(rules.entries[trait].max or "0")) if grant.first and not run(grant.over_max) else None
    return FreeLevels(grant.name, count, grant.first, top, may_grow=not grant.level.isdecimal())


def without(traits: Iterable[str]) -> dict[str, int]:
    """The overrides by which a creature goes without what everyone has of these entries: free levels, or a default."""
    return {f"lacks-{trait}": 1 for trait in traits}
