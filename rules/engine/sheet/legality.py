"""Whether a set of lines follows the rules. The ledger checks the points."""

from collections.abc import Container, Iterable, Iterator, Mapping

from rules.engine.character.line_keys import base_of, key_of
from rules.engine.character.picks import MAX_PICKS, Pick
from rules.engine.character.problems import Mend, Problem
from rules.engine.character.ratings import Build, Scope
from rules.engine.character.requirements import lacking
from rules.engine.character.wording import base_text, curve_text, joined, label_of, number_text, points_text
from rules.engine.points.price_terms import Tariff, tariff_of
from rules.engine.points.prices import Price
from rules.engine.ruleset.entries import Entry, Rule
from rules.engine.ruleset.schema import Limit


def judge(
    build: Build, prices: Mapping[str, Price], creation: bool, only: Container[str] | None = None
) -> list[Problem]:
    """With `only`, the rules about one line are tried for just the picks with those ids."""
    rules = build.rules
    problems: list[Problem] = []
    for trait, lines in build.held.items():
        entry = rules.entries[trait]
        for pick in lines:
            if only is not None and pick.id not in only:
                continue
            if pick.level in rules.plain_levels.get(trait, ()) and _is_bare(pick):
                continue
            if pick.level or rules.kinds[entry.kind].everyone:
                tariff = tariff_of(build, entry, pick)
                problems += obstacles(build, entry, pick, pick.level, tariff, creation)
                problems += _open_questions(build, entry, pick, tariff)
        if len(lines) > 1:
            problems += _duplicates(build, lines)
    for entry in rules.required:
        if creation and not build.bought(entry.id):
            problems.append(Problem("incomplete", f"Choose {entry.name}.", (entry.id,), rule=entry.id))
    problems += _broken(rules.game.rules, build.scope, "This character", creation)
    for limit, members in rules.limits:
        if creation or limit.stage == "always":
            problems += over_limit(
                build, limit, [p for t in members & build.held.keys() for p in build.held[t]], prices
            )
    if (count := sum(map(len, build.held.values())) + build.omitted - len(rules.grants)) > MAX_PICKS:
        problems.append(Problem("limit", f"A character may have at most {MAX_PICKS} picks.", rule="picks", gap=count))
    return problems


def _is_bare(pick: Pick) -> bool:
    return pick.cost is None and not pick.options and not pick.based_on


def level_range(scope: Scope, entry: Entry, tariff: Tariff, buying: bool = True) -> tuple[int, int]:
    """In bought levels. Free ones that may have come since leave less to buy, but spoil nothing that is held."""
    highest = min(int(scope.run(entry.max or "0")), tariff.highest)
    free = scope.build.free_levels(entry.id)
    if free and free.top is not None and tariff.levelled and (buying or not free.may_grow):
        highest = max(0, highest - free.levels)
    return max(0, int(scope.run(entry.min or "0"))), highest


def _too_high(build: Build, pick: Pick, level: int, highest: int, levelled: bool) -> Problem:
    free = build.free_levels(pick.trait)
    reason = f"stops at {highest}" if levelled else "has no levels"
    if levelled and free and free.top is not None:
        reason = f"stops at {free.top}, counting its {free.levels} free level{'s' * (free.levels != 1)}"
    mends = (Mend(pick.trait, highest, pick.id),)
    message = f"{label_of(build.rules, pick)} {reason}."
    return Problem("level", message, (pick.trait,), pick.id, gap=level - highest, mends=mends)


def crowded_out(build: Build, pick: Pick, was: int) -> Iterator[Problem]:
    """After creation, a level that is bought where free ones leave no room for it."""
    free = build.free_levels(pick.trait)
    if not free or free.top is None or not free.may_grow:
        return
    if (highest := max(was, free.top - free.levels)) < pick.level <= free.top:  # Past the top, `obstacles` says so.
        yield _too_high(build, pick, pick.level, highest, levelled=True)


def obstacles(build: Build, entry: Entry, pick: Pick, level: int, tariff: Tariff, creation: bool) -> Iterator[Problem]:
    """What stands against holding this line at this bought level."""
    rules, scope = build.rules, Scope(build, pick, level)
    own, leave = (entry.id,), (Mend(entry.id, 0, pick.id),)
    if entry.unavailable:
        if level:
            yield Problem("unavailable", f"{entry.name} {entry.unavailable}.", own, pick.id, gap=level, mends=leave)
        return
    lowest, highest = level_range(scope, entry, tariff, buying=creation)
    if level < lowest:
        message = f"{label_of(rules, pick)} cannot be below {lowest}."
        yield Problem("level", message, own, pick.id, gap=lowest - level, mends=(Mend(entry.id, lowest, pick.id),))
    elif level > highest:
        yield _too_high(build, pick, level, highest, tariff.levelled)
    if level <= 0 and not rules.kinds[entry.kind].everyone:
        return
    if entry.rules or entry.base:
        title = f"{label_of(rules, pick)} {level}" if tariff.levelled else label_of(rules, pick)
        yield from _broken(entry.rules, scope, title, creation)
        if entry.base and entry.base.owned:
            yield from _base_too_low(build, pick, level, title)
    for other in entry.excludes if level > 0 else ():
        if build.bought(other) > 0:
            message = f"{entry.name} cannot be held together with {rules.entries[other].name}."
            mends = tuple(Mend(other, 0, line.id) for line in build.held[other])
            yield Problem("excludes", message, (entry.id, other), pick.id, other, gap=level, mends=mends)


def _broken(checks: Iterable[Rule], scope: Scope, title: str, creation: bool) -> Iterator[Problem]:
    own = (scope.pick.trait,) if scope.pick else ()
    for number, rule in enumerate(checks):
        if (creation or rule.stage == "always") and scope.run(rule.when) and (lack := lacking(rule.needs, scope)):
            message = scope.fill(rule.message) or f"{title} needs {lack.text}."
            pick = scope.pick.id if scope.pick else ""
            yield Problem(
                rule.code, message, (*own, *lack.traits), pick, str(number), rule.severity, lack.gap, lack.mends
            )


def _base_too_low(build: Build, pick: Pick, level: int, title: str) -> Iterator[Problem]:
    trait, subject = base_of(build.rules, pick)
    if trait not in build.rules.base_choices[pick.trait]:
        return
    line = build.base_line(pick)
    if (gap := level - (build.total(line) if line else 0)) > 0:
        name = label_of(build.rules, line) if line else base_text(build.rules, pick) or build.rules.entries[trait].name
        mends = (Mend(trait, line.level + gap, line.id),) if line else () if subject else (Mend(trait, level),)
        yield Problem(
            "needs", f"{title} needs {name} {level}.", (pick.trait, trait), pick.id, "base", gap=gap, mends=mends
        )


def unanswered(build: Build, entry: Entry, pick: Pick, tariff: Tariff) -> list[tuple[str, str]]:
    """What a line still lacks, as (field, request)."""
    rules, missing = build.rules, []
    if entry.subject and not entry.subject_optional and not pick.subject:
        missing.append(("subject", f"its blank filled in ({entry.subject.lower()})"))
    asked = entry.base and (pick.based_on or not entry.base.optional)
    if asked and base_of(rules, pick)[0] not in (choices := rules.base_choices[entry.id]):
        names = f" ({joined((rules.entries[id].name for id in choices), 'or')})" if 0 < len(choices) < 7 else ""
        missing.append(("based_on", f"a base that the rules allow{names}"))
    elif pick.based_on and not entry.base:
        missing.append(("based_on", "no base, because it stands alone"))
    return [*missing, *tariff.missing]


def _open_questions(build: Build, entry: Entry, pick: Pick, tariff: Tariff) -> Iterator[Problem]:
    if pick.level <= 0:
        return
    own = (entry.id,)
    missing = unanswered(build, entry, pick, tariff)
    for field, request in missing:
        yield Problem("incomplete", f"{label_of(build.rules, pick)} needs {request}.", own, pick.id, field)
    if tariff.proposed and not missing:
        curve = tariff.curve
        price = f"{curve.name} ({curve_text(build.rules, curve)})" if curve else points_text(tariff.flat)
        message = f"{label_of(build.rules, pick)} is priced as {price}, for the GM to confirm."
        yield Problem("ruling", message, own, pick.id, "price", "warning")
    if entry.review:
        yield Problem("ruling", f"{label_of(build.rules, pick)}: {entry.review}", own, pick.id, "review", "warning")


def _duplicates(build: Build, lines: Iterable[Pick]) -> Iterator[Problem]:
    seen = set()
    for pick in lines:
        if (key := key_of(build.rules, pick)) in seen:
            yield duplicate(build, pick)
        seen.add(key)


def duplicate(build: Build, pick: Pick) -> Problem:
    message = f"{label_of(build.rules, pick)} is listed twice. Keep one line and raise its level."
    return Problem("duplicate", message, (pick.trait,), pick.id)


def over_limit(build: Build, limit: Limit, lines: Iterable[Pick], prices: Mapping[str, Price]) -> Iterator[Problem]:
    rules = build.rules
    groups: dict[str, list[Pick]] = {}
    for pick in lines:
        base = base_of(rules, pick)[0] if limit.per_base else ""
        if pick.level > 0 and (base in rules.base_choices.get(pick.trait, ()) or not limit.per_base):
            groups.setdefault(base, []).append(pick)
    for base, picks in groups.items():
        scope, rule = Scope(build, picks[0]), f"{limit.id}/{base}"
        traits = tuple(sorted({pick.trait for pick in picks}))
        if limit.count and (gap := len(picks) - (most := scope.run(limit.count))) > 0:
            where = f" on {rules.entries[base].name}" if base else ""
            advice = f"Drop {number_text(gap)}, or {'raise it' if base else 'ask the GM to lift the limit'}."
            message = f"Too many {limit.name}{where}: {len(picks)}, and the limit is {number_text(most)}. {advice}"
            mends = (Mend(base, build.bought(base) + int(gap)),) if base else ()
            yield Problem("limit", message, traits, rule=f"{rule}/count", gap=gap, mends=mends)
        if limit.points:
            worth, most = sum(abs(prices[pick.id].points) for pick in picks), scope.run(limit.points)
            if worth > most:
                message = (
                    f"Too many points in {limit.name}: {worth}, and the limit is {number_text(most)}. "
                    "Lower one, or ask the GM to lift the limit."
                )
                yield Problem("limit", message, traits, rule=f"{rule}/points", gap=worth - most)
