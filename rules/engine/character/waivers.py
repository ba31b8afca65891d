"""A waiver lifts one rule for one character.

It is `limit/<a limit's id>`, `<a problem's code>/<an entry's id>`, or `played/<a kind of linked character>`.
"""

from collections.abc import Collection, Iterable

from rules.engine.character.problems import Problem
from rules.engine.ruleset.rules import Rules
from rules.engine.ruleset.schema import Limit, PartKind

NAMES = {
    "level": "The cap on {}",
    "needs": "The requirements of {}",
    "excludes": "The exclusions of {}",
    "unavailable": "The ban on {}",
}
ENTRY_CODES = tuple(NAMES)
PLAYED = "played/"


def waivers_for(problem: Problem) -> list[str]:
    """Any one of these lifts it."""
    if problem.code == "limit" and "/" in problem.rule:
        return [f"limit/{problem.rule.partition('/')[0]}"]
    if problem.code not in ENTRY_CODES or not problem.pick:
        return []
    return [f"{problem.code}/{trait}" for trait in problem.traits[: 2 if problem.code == "excludes" else 1]]


def unwaived(problems: Iterable[Problem], waived: Collection[str]) -> list[Problem]:
    return [problem for problem in problems if not waived or not any(rule in waived for rule in waivers_for(problem))]


def played(kind: PartKind) -> str:
    """The waiver by which a GM marks a linked character as run by a player."""
    return PLAYED + kind.id


def may_borrow(kind: PartKind, waived: Collection[str]) -> bool:
    """Whether a linked character may spend its owner's experience."""
    return kind.borrows == "always" or played(kind) in waived


def _limit_name(limit: Limit) -> str:
    measure = "" if limit.count and limit.points else "points in " if limit.points else "the number of "
    return f"The limit on {measure}{limit.name}"


def waiver_name(rules: Rules, rule: str) -> str:
    """Empty if these rules have no such thing."""
    code, _, id = rule.partition("/")
    if code == "limit":
        return next((_limit_name(limit) for limit, _ in rules.limits if limit.id == id), "")
    if rule.startswith(PLAYED):
        kind = rules.parts.get(id)
        if not (kind and kind.borrows == "if-played" and (awards := rules.game.awards)):
            return ""
        return f"The ban on {awards.name} for its {kind.name.lower()}, because a player runs it"
    return NAMES[code].format(rules.entries[id].name) if code in NAMES and id in rules.entries else ""
