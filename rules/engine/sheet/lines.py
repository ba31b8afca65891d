"""A build laid out for reading: the lines and sections that pages and PDFs show."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rules.engine.character.picks import Pick
from rules.engine.character.ratings import Build, Figure, Scope, Term
from rules.engine.character.wording import base_text, choice_text, label_of, number_text
from rules.engine.points.price_terms import options_of, tariff_of
from rules.engine.ruleset.entries import Entry
from rules.engine.ruleset.rules import Rules
from rules.engine.ruleset.schema import PartKind


@dataclass(slots=True)
class PublicLine:
    entry: Entry
    label: str
    subject: str
    level: int  # With free levels.
    levelled: bool  # False for an entry that one simply has or lacks.
    level_terms: tuple[Term, ...]  # Empty unless some levels are free or carried.
    ratings: tuple[Figure, ...]
    facts: tuple[tuple[str, str], ...]  # Options, base, uses and the entry's own numbers, as (name, text).
    values: tuple[tuple[str, Figure], ...]  # Its own derived numbers, as (group, figure).


@dataclass(slots=True)
class Line(PublicLine):
    pick: Pick
    cost: int  # The creation price of its bought level.
    cost_terms: tuple[Term, ...]
    secret: bool
    paid: int  # What the ledger has charged for it. For a line that no pool pays for, its worth.
    given: int = 0  # How much of `cost` is for levels that a linked character started with.

    @property
    def paid_terms(self) -> tuple[Term, ...]:
        terms = (*self.cost_terms, Term("Levels that it came with", -self.given)) if self.given else self.cost_terms
        if not (gap := self.paid - self.cost + self.given):
            return terms
        cause = "Bought with experience, changed by a GM or paid for at an earlier price" if self.paid else "Not paid"
        return (*terms, Term(cause, gap))


@dataclass(slots=True)
class Block:
    """One section of a sheet. It holds either lines or figures."""

    title: str
    style: str
    lines: Sequence[PublicLine]
    figures: Sequence[Figure]


def shown_values(build: Build, kind: PartKind | None = None) -> dict[str, Figure]:
    return {id: build.value(id) for id in build.rules.values if not (kind and kind.holds) or id in kind.values}


def shown_picks(build: Build, kind: PartKind | None = None) -> Iterator[Pick]:
    rules = build.rules
    traits = build.held.keys() & rules.select(kind.holds) if kind and kind.holds else build.held.keys()
    for trait in sorted(traits, key=rules.order.__getitem__):
        entry = rules.entries[trait]
        always = rules.kinds[entry.kind].everyone and not entry.unavailable
        yield from (pick for pick in build.held[trait] if always or build.total(pick))


def line_fields(build: Build, pick: Pick) -> tuple[Any, ...]:
    """The fields of a PublicLine, in order."""
    entry, level = build.rules.entries[pick.trait], build.total(pick)
    grant = build.grant(pick.trait) if build.free(pick) else None
    added = (grant, *build.lift(pick)) if build.lifts else (grant,)
    terms = tuple(term for term in (Term("Bought", pick.level), *added) if term and term.value) if any(added) else ()
    levelled = tariff_of(build, entry, pick).levelled
    label = label_of(build.rules, pick)
    return (
        entry,
        label,
        pick.subject,
        level,
        levelled,
        terms,
        build.ratings(entry, pick, level),
        facts(build, pick, level),
        build.line_values(pick, level, label) if entry.values else (),
    )


def facts(build: Build, pick: Pick, level: int) -> tuple[tuple[str, str], ...]:
    rules, scope = build.rules, Scope(build, pick, level)
    entry = rules.entries[pick.trait]
    found = [
        (option.name, choice_text(option, pick.options[option.id]))
        for option in (options_of(build, entry, pick) if pick.options else ())
        if pick.options.get(option.id, option.default) != option.default
    ]
    if pick.text:
        found.append((entry.describe or "Notes", pick.text))
    if entry.base and pick.based_on and not rules.kinds[entry.kind].keyed_by_base:
        base = base_text(rules, pick)
        if not f"{pick.subject} (".startswith(f"{base} ("):  # Else its label says so already.
            found.append((entry.base.label, base))
    if entry.values:
        figures = zip(entry.values, build.line_values(pick, level, ""), strict=True)
        found += [(value.name, number_text(figure.value)) for value, (_, figure) in figures]
    found += [(uses.name, f"{number_text(max(0, scope.run(uses.count)))} per {uses.per}") for uses in entry.uses]
    found += [(name, text) for name, template in entry.facts.items() if (text := scope.fill(template))]
    return tuple(found)


def blocks(rules: Rules, lines: Sequence[PublicLine], values: Iterable[Figure]) -> list[Block]:
    """The sections that have something in them."""
    groups: dict[str | None, list[Figure]] = {}
    for figure in values:
        value = rules.values[figure.id]
        if figure.value or not value.hide_zero:
            groups.setdefault(value.group, []).append(figure)
    for line in lines:
        for group, figure in line.values:
            groups.setdefault(group, []).append(figure)
    found = [
        Block(
            section.title,
            section.style,
            [line for line in lines if line.entry.kind in section.kinds],
            groups.get(section.values, []),
        )
        for section in rules.sections
    ]
    return [block for block in found if block.lines or block.figures]
