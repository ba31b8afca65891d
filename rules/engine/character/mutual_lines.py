"""Lines that partners must also hold, such as a link between minds. The caller supplies the other characters."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rules.engine.character.line_keys import folded
from rules.engine.character.picks import Pick
from rules.engine.character.problems import Problem
from rules.engine.ruleset.rules import Rules

SEPARATOR = r"\s*[,;&]\s*(?:and\s)?|\sand\s"


class Fellow(NamedTuple):
    name: str
    picks: Sequence[Pick]


def partners(lines: Iterable[Pick], known: Iterable[str] = ()) -> list[str]:
    """The names in these lines' subjects. A known name is kept whole, even with a comma or an "and" in it."""
    whole = sorted((re.escape(name) for name in known if re.search(SEPARATOR, name)), key=len, reverse=True)
    pattern = "|".join((*whole, f"(?:(?!{SEPARATOR}).)+"))
    names = (
        name.strip()
        for line in lines
        if line.level > 0
        for name in re.findall(rf"(?:^|{SEPARATOR})\s*({pattern})", line.subject, re.IGNORECASE)
    )
    return list({folded(name): name for name in names if name}.values())


def _answers_to(full_name: str, name: str) -> bool:
    return f" {folded(name)} " in f" {folded(full_name)} "


def unreturned(rules: Rules, character: Fellow, others: Sequence[Fellow]) -> Iterator[Problem]:
    """Warnings for a GM alone: they tell what other characters hold. Somebody has to be approved first."""
    known = [character.name, *(other.name for other in others)]
    for trait in dict.fromkeys(pick.trait for pick in character.picks if rules.entries[pick.trait].mutual):
        entry, lines = rules.entries[trait], [pick for pick in character.picks if pick.trait == trait]
        names, levels = partners(lines, known), sum(line.level for line in lines)
        found = [_fault(entry.name, trait, character.name, name, others, known) for name in names]
        if len(names) > levels:
            found.append(f"{entry.name} names {len(names)} partners, and its level allows {levels}.")
        for number, message in enumerate(filter(None, found)):
            yield Problem("ruling", message, (trait,), lines[0].id, f"mutual-{number}", "warning")


def _fault(title: str, trait: str, own: str, name: str, others: Sequence[Fellow], known: Sequence[str]) -> str:
    meant = [other for other in others if folded(other.name) == folded(name)]
    meant = meant or [other for other in others if _answers_to(other.name, name)]
    if not meant:
        return f"{title} names “{name}”, and no character in play is called that."
    if len(meant) > 1:
        return f"{title} names “{name}”, who could be any of {len(meant)} characters."
    theirs = partners((pick for pick in meant[0].picks if pick.trait == trait), known)
    if not any(_answers_to(own, their) for their in theirs):
        return f"{title} must be held by every partner, and {meant[0].name} has none that names {own}."
    return ""
