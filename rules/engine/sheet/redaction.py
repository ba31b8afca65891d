"""Lines and numbers for a reader who may not know of some entries. No figure changes."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from rules.engine.character.ratings import Figure, Term
from rules.engine.ruleset.hidden_entries import NOT_ON_OFFER
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.lines import Line, PublicLine

AnyLine = TypeVar("AnyLine", bound=PublicLine)


class Redaction:
    """A number that is reached from one of these entries does not say from which."""

    def __init__(self, rules: Rules, traits: Iterable[str], word: str = "Hidden") -> None:
        self._ids = {id: f"hidden-{number}" for number, id in enumerate(sorted(traits), 1)}
        self._names, self._word = {rules.entries[id].name for id in self._ids}, word
        # "Magic Resistance" is another name, and stays whole when "Magic" is hidden.
        every = {each.name for each in (*rules.entries.values(), *rules.values.values())}
        names = sorted((name for name in every if any(each in name for each in self._names)), key=len, reverse=True)
        self._named = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, names))})(?!\w)")

    def figure(self, held: Figure) -> Figure:
        return replace(
            held, name=self._words(held.name), terms=self._terms(held.terms), summary=self._words(held.summary)
        )

    def line(self, held: AnyLine) -> AnyLine:
        line = replace(
            held,
            level_terms=self._terms(held.level_terms),
            ratings=tuple(replace(self.figure(each), id=self._ids.get(each.id, each.id)) for each in held.ratings),
            facts=tuple((name, self._words(text)) for name, text in held.facts),
            values=tuple((group, self.figure(value)) for group, value in held.values),
        )
        if isinstance(line, Line):
            line.cost_terms = self._terms(line.cost_terms)
        return line

    def _terms(self, held: tuple[Term, ...]) -> tuple[Term, ...]:
        return tuple(Term(self._words(term.label), term.value) for term in held)

    def _words(self, text: str) -> str:
        return self._named.sub(lambda found: self._word if found[0] in self._names else found[0], text)


def public_redaction(rules: Rules) -> Redaction | None:
    """For an NPC's rules, or those with an unlocked entry. A player's own have nothing left to hide."""
    traits = [id for id in rules.hidden if rules.entries[id].unavailable != NOT_ON_OFFER]
    return Redaction(rules, traits) if traits else None
