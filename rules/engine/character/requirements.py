"""Requirement trees: whether one is met and, if not, what is lacking."""

import math
from typing import NamedTuple

from rules.engine.character.problems import Mend
from rules.engine.character.ratings import Scope
from rules.engine.character.wording import joined, spoken
from rules.engine.fields import PLACEHOLDER
from rules.engine.formulas import Number
from rules.engine.ruleset.entries import Requirement
from rules.engine.ruleset.rules import Rules


class Lack(NamedTuple):
    text: str
    gap: Number
    traits: tuple[str, ...] = ()
    mends: tuple[Mend, ...] = ()


def lacking(need: Requirement, scope: Scope) -> Lack | None:
    lack = _lacking(need, scope)
    return lack._replace(text=scope.fill(need.text)) if lack and need.text else lack


def _lacking(need: Requirement, scope: Scope) -> Lack | None:
    build = scope.build
    if need.trait:
        wanted, level = math.ceil(scope.run(need.level)), build.level(need.trait)
        if level >= wanted:
            return None
        entry = build.rules.entries[need.trait]
        text = entry.name if wanted == 1 and need.level == "1" else f"{entry.name} {wanted}"
        return Lack(text, wanted - level, (entry.id,), (Mend(entry.id, build.bought(entry.id) + wanted - level),))
    if need.holds:
        levels = [build.level(trait) for trait in build.rules.select(need.holds) & build.held.keys()]
        gap = scope.run(need.level) - max(levels, default=0)
        return Lack("", gap) if gap > 0 else None
    if need.test:
        return None if scope.run(need.test) else Lack("", max(scope.level, 1))
    branches = need.all or need.any or need.none or need.of
    results = [lacking(branch, scope) for branch in branches]
    lacks = [lack for lack in results if lack]
    met = [branch for branch, lack in zip(branches, results, strict=True) if not lack]
    fewest = len(branches) if need.all else 1 if need.any else need.at_least or 0
    most = 0 if need.none else need.at_most
    if most is not None and len(met) > most:
        names = joined((describe(branch, build.rules) for branch in met), "or" if most == 0 else "and")
        traits = tuple(branch.trait for branch in met if branch.trait)
        text = f"to be without {names}" if most == 0 else f"no more than {most} of {names}"
        return Lack(text, max(scope.level, 1) * (len(met) - most), traits)
    if (short := fewest - len(met)) <= 0:
        return None
    nearest = sorted(lacks, key=lambda lack: (not lack.mends, lack.gap))[:short]
    names = joined((lack.text for lack in lacks), "and" if short >= len(lacks) else "or") if lacks else "more"
    return Lack(
        names if short in (1, len(lacks)) else f"{short} more of {names}",
        sum(lack.gap for lack in nearest),
        tuple(trait for lack in lacks for trait in lack.traits),
        tuple(mend for lack in nearest for mend in lack.mends) if all(lack.mends for lack in nearest) else (),
    )


def in_words(rules: Rules, template: str) -> str:
    """A template with no character to fill it from."""
    return PLACEHOLDER.sub(lambda match: f"[{spoken(rules, match[1])}]", template)


def describe(need: Requirement, rules: Rules) -> str:
    """A requirement as the catalogue states it."""
    if need.text:
        return in_words(rules, need.text)
    if need.trait:
        name = rules.entries[need.trait].name
        if need.level == "level":
            return f"{name} at the same level or higher"
        if need.level.isdigit():
            return name if need.level == "1" else f"{name} {need.level}"
        return f"{name} at {spoken(rules, need.level)}"
    names = [describe(branch, rules) for branch in need.all or need.any or need.none or need.of]
    if need.none:
        return f"to be without {joined(names, 'or')}"
    if need.of:
        bounds = [f"at {word} {n}" for word, n in (("least", need.at_least), ("most", need.at_most)) if n is not None]
        return f"{joined(bounds)} of {joined(names)}"
    return joined(names, "and" if need.all else "or")
