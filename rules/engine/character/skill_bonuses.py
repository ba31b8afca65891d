"""How a carried bonus to a skill reaches the numbers that are worked out from the skill's level."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence

from rules.engine.formulas import Number, formula
from rules.engine.ruleset.rules import Rules

Boosts = Mapping[str, Number]  # By entry.
Bonuses = Mapping[str, Sequence[tuple[str, Number]]]  # By entry: each item's or effect's name, and what it adds.


def boosts_from(rules: Rules, bonuses: Bonuses, only: Container[str] | None = None) -> Boosts:
    """From every item and effect, or `only` these. As on a rating, bonuses stop at the cap and penalties do not."""
    cap, found = rules.game.bonus_cap, {}
    for trait, terms in bonuses.items():
        adds = [add for name, add in terms if only is None or name in only]
        raised = sum(add for add in adds if add > 0)
        found[trait] = sum(adds) - (0 if cap is None else max(0, raised - cap))
    return found


def shares(
    rules: Rules, bonuses: Bonuses, number: Callable[[Boosts], Number], skip: Container[str] = ()
) -> Iterator[tuple[str, Number]]:
    """What each item adds to a number, on top of those before it: a formula may halve, round or take the highest."""
    names = list(dict.fromkeys(name for terms in bonuses.values() for name, _ in terms if name not in skip))
    reached = number({}) if names else 0
    for count, name in enumerate(names, 1):
        if share := number(boosts_from(rules, bonuses, names[:count])) - reached:
            yield name, share
            reached += share


def is_rolled(rules: Rules, trait: str, text: str) -> bool:
    """Whether one of an entry's formulas starts from what its rating does. Any other is a count, such as of minutes."""
    starts = {base.id for base in rules.bases[trait]}
    return any(name.space == "level" and name.id in starts for name in formula(text).names)
