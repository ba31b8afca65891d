"""The points that a linked character has from its owner's levels."""

import math
from collections import Counter
from collections.abc import Iterator

from rules.engine.character.ratings import Build
from rules.engine.points.ledger import Charge, State
from rules.engine.ruleset.rules import Rules
from rules.engine.ruleset.schema import PartKind

# Stored in ledgers, where they mark what passed between a linked character and its owner.
OWNER, RETURNED = "Paid by its owner", "Returned to its owner"


def allowance(rules: Rules, owner: State, kind: PartKind) -> Counter[str]:
    """By pool. One that does not grow still shrinks, should a GM take away the levels that gave it."""
    build = Build(rules, owner.picks, owner.overrides)
    if not kind.allowances_grow and (line := build.best(kind.through)):
        build = build.with_line(line.but(level=min(line.level, owner.first_levels.get(kind.through, line.level))))
    found = Counter[str]()
    for each in kind.allowances:
        found[each.pool] += max(0, math.floor(build.scope.run(each.points)))
    return found


def allowance_charges(rules: Rules, kind: PartKind, was: Counter[str], now: Counter[str]) -> Iterator[Charge]:
    label = f"From {rules.entries[kind.through].name}"
    for pool in dict.fromkeys((*was, *now)):
        if points := was[pool] - now[pool]:
            yield Charge(label=label, pool=pool, points=points, undoes=points > 0)
