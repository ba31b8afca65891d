"""For a goal or a broken rule, every smallest change that brings it nearer. The search picks among them."""

import math
from collections.abc import Iterator

from rules.engine.character.line_keys import base_of, folded, identified, reference_to
from rules.engine.character.picks import Pick
from rules.engine.character.problems import Problem
from rules.engine.character.ratings import Scope
from rules.engine.character.requirements import lacking
from rules.engine.points.price_terms import options_of, priced_as, tariff_of
from rules.engine.ruleset.entries import FROM_BASE, VARIES, Entry, Option, Requirement
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.sheet import Sheet

Move = tuple[Pick, ...]
UNNAMED = "To be named"


def is_handicap(rules: Rules, entry: Entry) -> bool:
    """It earns points or, filling a quota, is paid from no pool."""
    return rules.kinds[entry.kind].earns or not entry.pool


def lines_for(sheet: Sheet, wanted: Pick) -> list[Pick]:
    """The held lines that would do. A subject or a base that is left open matches any."""
    rules, entry = sheet.rules, sheet.rules.entries[wanted.trait]
    lines = sheet.build.held.get(entry.id, [])
    if wanted.subject and entry.subject and not entry.single:
        lines = [line for line in lines if folded(line.subject) in ("", folded(wanted.subject))]
        lines = [line for line in lines if line.subject or not line.level]
    if wanted.based_on and rules.kinds[entry.kind].keyed_by_base:
        lines = [line for line in lines if base_of(rules, line)[0] == base_of(rules, wanted)[0]]
    return lines


def level_of(sheet: Sheet, wanted: Pick) -> int:
    return max(map(sheet.build.total, lines_for(sheet, wanted)), default=0)


def raising(sheet: Sheet, wanted: Pick) -> Iterator[Move]:
    """Ways toward a level that includes free ones: buy the rest, or raise whatever grants them."""
    rules, build = sheet.rules, sheet.build
    if is_handicap(rules, rules.entries[wanted.trait]):
        return
    for line in lines_for(sheet, wanted) or [Pick(trait=wanted.trait, level=0)]:
        raised = line.but(level=line.level + wanted.level - build.total(line))
        for pick in [raised] if line.level else _on_terms(sheet, raised, wanted):
            yield from _with_siblings(sheet, pick)
    for grant in rules.grants.get(wanted.trait, ()):
        yield from _nudges(sheet, grant.level, wanted.trait)


def lowering(sheet: Sheet, wanted: Pick) -> Iterator[Move]:
    """Only a handicap is ever lowered: anything else was its player's choice."""
    if is_handicap(sheet.rules, sheet.rules.entries[wanted.trait]):
        lines = [line for line in lines_for(sheet, wanted) if line.level > wanted.level]
        yield from [tuple(line.but(level=wanted.level) for line in lines)] if lines else ()


def mending(sheet: Sheet, problem: Problem, by_one: bool) -> Iterator[Move]:
    """`by_one` is for a rule that was broken already, and so need only be missed by no more than before."""
    rules, build, line = sheet.rules, sheet.build, sheet.pick(problem.pick)
    if problem.part:
        return
    if problem.rule.isdecimal():
        rule = (rules.entries[line.trait].rules if line else rules.game.rules)[int(problem.rule)]
        scope = Scope(build, line, line.level if line else 0)
        yield from _meeting(sheet, rule.needs, scope, by_one)
        yield from _nudges(sheet, rule.when, line.trait if line else "")
    elif problem.code == "excludes":
        for trait in problem.traits:
            yield from lowering(sheet, Pick(trait=trait, level=0))
    elif problem.code == "needs" and line:
        (trait, subject), base = base_of(rules, line), build.base_line(line)
        level = (build.total(base) if base else 0) + 1 if by_one else line.level
        yield from raising(sheet, Pick(trait=trait, subject=subject, level=level))
    elif problem.code == "level" and line:
        yield from _nudges(sheet, rules.entries[line.trait].max or "0", line.trait)
        for grant in rules.grants.get(line.trait, ()):
            yield from _nudges(sheet, grant.over_max, line.trait)
    elif problem.code == "limit":
        for mend in problem.mends:
            yield from raising(sheet, Pick(trait=mend.trait, level=build.level(mend.trait) + 1))


def _meeting(sheet: Sheet, need: Requirement, scope: Scope, by_one: bool) -> Iterator[Move]:
    if need.test:
        yield from _nudges(sheet, need.test, scope.pick.trait if scope.pick else "")
    for trait in sorted(sheet.rules.dependencies.named_by(need)):
        if need.trait or not sheet.rules.entries[trait].unavailable:
            level = sheet.build.level(trait) + 1 if by_one else math.ceil(scope.run(need.level))
            yield from raising(sheet, Pick(trait=trait, level=level))
    branches = need.all or need.any or need.none or need.of
    unmet = [branch for branch in branches if lacking(branch, scope)]
    most = 0 if need.none else need.at_most
    if most is not None and len(branches) - len(unmet) > most:
        for branch in branches:
            yield from () if branch in unmet else _shedding(sheet, branch, scope)
    else:
        for branch in unmet[:1] if need.all and not by_one else unmet:
            yield from _meeting(sheet, branch, scope, by_one)


def _shedding(sheet: Sheet, need: Requirement, scope: Scope) -> Iterator[Move]:
    for trait in sorted(sheet.rules.dependencies.named_by(need)):
        yield from lowering(sheet, Pick(trait=trait, level=max(0, math.ceil(scope.run(need.level)) - 1)))
    for branch in need.all or need.any or need.of:
        yield from _shedding(sheet, branch, scope)


def _nudges(sheet: Sheet, formula: str, own: str) -> Iterator[Move]:
    """One level of each entry that a formula reads. Nothing says which way it leans, so the search tries them all."""
    rules = sheet.rules
    for trait in sorted(rules.dependencies.behind(formula, own) - {own}):
        entry, best = rules.entries[trait], sheet.build.best(trait)
        if is_handicap(rules, entry):
            yield from [(best.but(level=best.level - 1),)] if best and best.level else ()
        elif best and best.level:
            yield (best.but(level=best.level + 1),)
        elif not entry.unavailable:
            blank = Pick(trait=trait)
            yield from ((pick,) for pick in _on_terms(sheet, (best or blank).but(level=1), blank))


def _with_siblings(sheet: Sheet, pick: Pick) -> Iterator[Move]:
    """A line that is bought twice over can be cheaper if others outrank it, since it then gets their discount."""
    entry = sheet.rules.entries[pick.trait]
    move: Move = (pick,)
    yield move
    if sheet.rules.kinds[entry.kind].discount and tariff_of(sheet.build, entry, pick).times > 1:
        for line in sorted(sheet.build.held.get(entry.id, ()), key=lambda line: -line.level):
            if line.id != pick.id and line.level < pick.level and not line.locked:
                move = (*move, line.but(level=pick.level))
                yield move


def _on_terms(sheet: Sheet, line: Pick, wanted: Pick) -> Iterator[Pick]:
    """A line that nothing has been paid for, on each base that it could have, and otherwise on the cheapest terms."""
    rules, build, entry = sheet.rules, sheet.build, sheet.rules.entries[line.trait]
    held = {pick.id for each in (build, sheet.prior) if each for pick in each.picks}
    for base in _bases(sheet, entry, wanted):
        pick = line.but(based_on=base)
        source = priced_as(build, entry, pick)
        subject = line.subject or wanted.subject
        if not subject and not entry.subject_optional:
            subject = source.name if entry.cost == FROM_BASE else UNNAMED
        cost = source.costs[0] if source.cost == VARIES and wanted.cost is None else wanted.cost
        scope = Scope(build, pick, pick.level)
        options = {each.id: _cheapest(each, scope) for each in options_of(build, entry, pick) if not each.default}
        pick = pick.but(subject=subject if entry.subject else "", cost=cost, options=options | wanted.options)
        yield pick if pick.id else identified(rules, pick, set(held))


def _bases(sheet: Sheet, entry: Entry, wanted: Pick) -> Iterator[str]:
    rules = sheet.rules
    if wanted.based_on or not entry.base or entry.base.optional or not rules.base_choices[entry.id]:
        yield wanted.based_on
        return
    for trait in rules.base_choices[entry.id]:
        lines = sheet.build.held.get(trait, []) if entry.base.owned else []
        if lines:
            yield from map(reference_to, lines)
        elif entry.base.owned and rules.entries[trait].subject and wanted.subject:
            yield f"{trait}:{wanted.subject}"
        else:
            yield trait


def _cheapest(option: Option, scope: Scope) -> int | str:
    if not option.choices:
        return option.min
    return min(option.choices, key=lambda choice: (choice.times, scope.run(choice.cost))).id
