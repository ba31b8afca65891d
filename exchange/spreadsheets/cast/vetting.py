"""One arrival under the campaign's rules: what would be stored, and what the GM should know first."""

from collections.abc import Container
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from exchange.spreadsheets.cast.arrivals import Arrival
from exchange.spreadsheets.cast.opening import balanced
from exchange.spreadsheets.cast.vocabulary import LEFT
from exchange.spreadsheets.spelling import key
from rules.engine import Draft, Pick, Problem, Rules, Sheet, State, Step, apply, propose, starting_draft
from rules.engine.build import Build
from rules.engine.character import MAX_PICKS
from rules.engine.identity import identified, reference_to
from rules.engine.knowing import known
from rules.engine.tariffs import tariff_of
from rules.engine.waivers import waivers_for
from rules.engine.words import joined, label_of

FLAG, WAIVE, DRAFT = "", "waive", "draft"
# A line with one of these has no certain price, so it cannot be kept as a breach.
UNCERTAIN = ("incomplete", "duplicate")


@dataclass
class Vetted:
    arrival: Arrival
    sheet: Sheet
    opening: Step | None  # None for a draft.
    unlocked: list[str]
    warnings: list[str] = field(default_factory=list)


def vet(arrival: Arrival, whole: Rules, public: Rules, mode: str) -> Vetted:
    """Adds to the arrival's faults, and raises `Unreadable` for one that leaves nothing to judge."""
    if len(arrival.placed) > MAX_PICKS - len(whole.everyone):
        raise arrival.fault("character", _("A character may have at most 500 picks."))
    unlocked = sorted({each.pick.trait for each in arrival.placed if each.pick.level} - public.entries.keys())
    rules, warnings = known(whole, public, frozenset(unlocked)) if unlocked else public, list[str]()
    taken: set[str] = set()
    placed = {
        (pick := identified(rules, each.pick, taken)).id: each._replace(pick=pick)
        for each in arrival.placed
        if each.pick.level or (each.pick.trait in rules.entries and rules.entries[each.pick.trait] in rules.everyone)
    }
    picks = _with_bases_matched([each.pick for each in placed.values()])
    given = {pick.trait for pick in picks}
    usual = [pick for pick in starting_draft(rules).picks if pick.trait not in given and pick.level]
    if usual:
        lines = joined(f"{label_of(rules, pick)} {pick.level}" for pick in usual)
        warnings.append(_("Not in the sheet, so as for a new character: %(lines)s.") % {"lines": lines})
    sheet = propose(rules, None, Draft(picks=_bought(rules, [*usual, *picks], warnings)), arrival.name)
    for each in placed.values():
        levelled = tariff_of(sheet.build, rules.entries[each.pick.trait], each.pick).curve
        if levelled and each.column == "trait" and each.row.blank("level"):
            cause = _("%(line)s needs a level.") % {"line": label_of(rules, each.pick)}
            arrival.faults.append(each.row.fault("level", cause))
    if mode == DRAFT:
        return Vetted(arrival, sheet, None, unlocked, [*warnings, *(problem.message for problem in sheet.errors)])
    left = _left(arrival, sheet, warnings)
    step = balanced(rules, sheet.step, left, arrival.facts.get("earned"), arrival.facts.get("unspent", 0))
    breaches = []
    for problem in propose(rules, apply(rules, State(), step)).standing:
        if (place := placed.get(problem.pick)) and _is_uncertain(sheet, problem):
            arrival.faults.append(place.row.fault(_column(place.column, problem, place.row.columns), problem.message))
        elif problem.is_error and problem.code != "overspent":
            breaches.append(problem)
    waives = [rule for problem in breaches for rule in waivers_for(problem)[:1]] if mode == WAIVE else []
    for problem in breaches:
        fate = _("Waived: %(breach)s") if waives and waivers_for(problem) else _("Kept and flagged: %(breach)s")
        warnings.append(fate % {"breach": problem.message})
    marks = {"flags": tuple(f"/{problem.key}" for problem in breaches), "waives": tuple(dict.fromkeys(waives))}
    step = step.model_copy(update=marks)
    return Vetted(arrival, propose(rules, apply(rules, State(), step), name=arrival.name), step, unlocked, warnings)


def _with_bases_matched(picks: list[Pick]) -> list[Pick]:
    """A base finds its line in any spelling."""
    lines = {key(reference_to(pick)): reference_to(pick) for pick in picks}
    lines |= {reference: reference for reference in map(reference_to, picks)}
    return [
        pick.but(based_on=lines.get(pick.based_on) or lines.get(key(pick.based_on), pick.based_on)) for pick in picks
    ]


def _is_uncertain(sheet: Sheet, problem: Problem) -> bool:
    if problem.code == "level" and (pick := sheet.pick(problem.pick)):
        return not tariff_of(sheet.build, sheet.rules.entries[pick.trait], pick).levelled
    return problem.is_error and problem.code in UNCERTAIN


def _column(column: str, problem: Problem, present: Container[str]) -> str:
    """With a row a pick, the column in which the answer belongs."""
    wanted = "level" if problem.code == "level" else "options" if problem.rule.startswith("option-") else problem.rule
    return wanted if column == "trait" and wanted in present else column


def _bought(rules: Rules, picks: list[Pick], warnings: list[str]) -> tuple[Pick, ...]:
    """A sheet's levels include those that come free."""
    build, bought = Build(rules, picks), []
    for pick in picks:
        free = granted.levels if (granted := build.free_levels(pick.trait)) and pick is build.best(pick.trait) else 0
        bought.append(pick.but(level=max(0, pick.level - free)))
        if free > pick.level:
            text = _("%(line)s comes free at %(level)s, which is more than the sheet says.")
            warnings.append(text % {"line": label_of(rules, pick), "level": free})
    return tuple(bought)


def _left(arrival: Arrival, sheet: Sheet, warnings: list[str]) -> dict[str, int]:
    rules, facts, awards = sheet.rules, arrival.facts, sheet.rules.game.awards
    stated = {pool: facts[LEFT + pool] for pool in rules.pools if LEFT + pool in facts}
    for id, points in stated.items():
        if points < 0 and not (awards and awards.pool == id):
            raise arrival.fault(LEFT + id, _("This pool cannot be in debt. Take it from the experience."))
    for column in ("earned", "unspent"):
        if facts.get(column) and not awards:
            raise arrival.fault(column, _("This game has no experience. Give the points left in each pool."))
    if facts.get("earned", 0) < 0:
        raise arrival.fault("earned", _("This cannot be below 0."))
    if awards and "unspent" in facts and stated.setdefault(awards.pool, facts["unspent"]) != facts["unspent"]:
        cause = _("Experience goes into the %(pool)s pool, whose own column says otherwise. Fill in one of them.")
        raise arrival.fault("unspent", cause % {"pool": rules.pools[awards.pool].name})
    if awards and len(awards.rates) > 1 and "earned" not in facts:
        text = _("The rate of later awards depends on “%(xp)s earned”, which is estimated from the levels.")
        warnings.append(text % {"xp": awards.name})
    if not stated:
        if "earned" in facts:
            raise arrival.fault("earned", _("Say also how much of it is unspent."))
        warnings.append(_("The sheet gives no unspent points, so it has what creation would leave, if anything."))
        return {pool: max(0, points) for pool, points in sheet.left.items()}
    for pool in (pool for pool in rules.pools.values() if pool.id not in stated and sheet.left[pool.id] > 0):
        text = _("%(pool)s starts empty, though creation would leave %(points)s. To keep any, fill in “%(pool)s left”.")
        warnings.append(text % {"pool": pool.name, "points": sheet.left[pool.id]})
    return {pool: stated.get(pool, 0) for pool in rules.pools}
