"""Checks one parsed character against the campaign's rules: what would be stored, and what to warn the GM of."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from exchange.spreadsheets.cast import facts
from exchange.spreadsheets.cast.drafts import Drafting
from exchange.spreadsheets.cast.headings import LEFT
from exchange.spreadsheets.cast.opening_balance import balanced
from exchange.spreadsheets.cast.parse import Parsed
from rules.engine import Draft, Problem, Rules, Sheet, State, Step, apply, propose
from rules.engine.character.waivers import unwaived, waivers_for
from rules.engine.character.wording import joined, number_text
from rules.engine.formulas import Number
from rules.engine.history.creation import as_created
from rules.engine.points.ledger import PartStep
from rules.engine.points.price_terms import tariff_of
from rules.engine.ruleset.hidden_entries import known

FLAG, WAIVE, DRAFT = "", "waive", "draft"
# A line with one of these has no certain price, so it cannot be kept as a breach.
UNCERTAIN = ("incomplete", "duplicate")


@dataclass
class Validated:
    parsed: Parsed
    sheet: Sheet
    opening: Step | None  # None for a draft or an NPC.
    unlocked: list[str]
    warnings: list[str] = field(default_factory=list)


def validate(parsed: Parsed, whole: Rules, public: Rules, mode: str) -> Validated:
    """Adds to its faults, and raises `Unreadable` for one that leaves nothing to judge."""
    lines = [each.pick for one in (parsed, *parsed.parts) for each in (*one.placed, *one.given)]
    hidden = {pick.trait for pick in lines if pick.level} - public.entries.keys()
    unlocked = [] if parsed.stage == facts.NPC else sorted(hidden)
    rules = whole if parsed.stage == facts.NPC else known(whole, public, frozenset(hidden)) if hidden else public
    warnings = list(dict.fromkeys(remark for one in (parsed, *parsed.parts) for remark in one.remarks))
    drafting = Drafting(rules, warnings)
    sheet = propose(rules, None, drafting.draft_of(parsed), parsed.name)
    if transfer := next((fault for fault in sheet.faults if fault.code == "transfer"), None):
        raise parsed.fault("transfers", transfer.message)
    if mode == DRAFT or parsed.stage in (facts.DRAFT, facts.SUBMITTED, facts.NPC):
        picks, parts = sheet.step.picks, as_created([(rules, sheet.step)]).parts
        sheet.draft = sheet.draft.but(picks=tuple(pick for pick in picks if not pick.locked), parts=parts)
        return Validated(parsed, sheet, None, unlocked, [*warnings, *_lost_in_a_draft(parsed, sheet, mode)])
    if parsed.stage == facts.ADVANCING:
        warnings.append(_("This is the approved character. The change that was in review is not in the sheet."))
    if "values" in parsed.facts:
        warnings.append(_("Only an NPC can have set values, so they are left out."))
    unmet = (each for each in sheet.errors if each in sheet.faults or (each.code == "incomplete" and not each.pick))
    warnings += [problem.message for problem in unmet if not problem.part]
    step = _opening(parsed, sheet, drafting)
    step = _with_breaches(parsed, step, drafting, mode)
    sheet = propose(rules, apply(rules, State(), step), Draft(free_marks=drafting.free_marks), parsed.name)
    return Validated(parsed, sheet, step, unlocked, warnings)


def _lost_in_a_draft(parsed: Parsed, sheet: Sheet, mode: str) -> Iterator[str]:
    yield from (problem.message for problem in sheet.errors)
    if sheet.exempt and "player" in parsed.facts:
        yield _("An NPC has no player, so %(player)s is left out.") % parsed.facts
    if parsed.stage == facts.SUBMITTED:
        yield _("It is imported as a draft, for its player to submit again.")
    stated = {name: each for name, each in parsed.facts.items() if name in ("unspent", "earned", "money", "waivers")}
    lost = [name for name, each in stated.items() if each]
    lost += [LEFT + id for id, left in sheet.left.items() if parsed.facts.get(LEFT + id, left) != left]
    if lost and (mode != DRAFT or sheet.exempt):
        text = _("A draft or an NPC has only a new character’s points, so these are left out: %(columns)s.")
        yield text % {"columns": joined(str(parsed.rows[0].columns[name]) for name in lost)}


def _opening(parsed: Parsed, sheet: Sheet, drafting: Drafting) -> Step:
    rules, (unspent, earned) = sheet.rules, _experience(parsed, sheet.rules)
    if rules.game.awards and len(rules.game.awards.rates) > 1 and earned is None:
        text = _("The rate of later awards depends on “%(xp)s earned”, which is estimated from the levels.")
        drafting.warnings.append(text % {"xp": rules.game.awards.name})
    left = _left(parsed, sheet, unspent, drafting.warnings)
    if earned is not None and unspent is None and not any(name.startswith(LEFT) for name in parsed.facts):
        raise parsed.fault("earned", _("Say also how much of it is unspent, or how much was spent."))
    parts = []
    for each in sheet.step.parts:
        step, own = each.step, sheet.parts[each.part.id]
        if own.kind and own.kind.points != "owner":
            step = balanced(rules, step, _left(drafting.parts[each.part.id], own, None, []), 0)
        parts.append(PartStep(part=each.part, step=step))
    step = balanced(rules, sheet.step, left, earned, unspent or 0)
    return step.model_copy(update={"parts": tuple(parts), "lent": max(0, parsed.facts.get("lent", 0))})


def _experience(parsed: Parsed, rules: Rules) -> tuple[Number | None, Number | None]:
    """What is unspent and what was earned. Any two of those and what was spent give the third."""
    unspent, earned, spent = (parsed.facts.get(name) for name in ("unspent", "earned", "spent"))
    for column in ("earned", "unspent", "spent"):
        if parsed.facts.get(column) and not rules.game.awards:
            raise parsed.fault(column, _("This game has no experience. Give the points left in each pool."))
        if column != "unspent" and parsed.facts.get(column, 0) < 0:
            raise parsed.fault(column, _("This cannot be below 0."))
    if spent is None or (unspent is None and earned is None):
        return unspent, earned
    if unspent is None:
        return earned - spent, earned
    if earned is not None and earned - spent != unspent:
        cause = _("What was earned, less what was spent, comes to %(points)s.")
        raise parsed.fault("unspent", cause % {"points": number_text(earned - spent)})
    return unspent, max(0, unspent + spent)


def _left(parsed: Parsed, sheet: Sheet, unspent: Number | None, warnings: list[str]) -> dict[str, Number]:
    rules, awards = sheet.rules, sheet.rules.game.awards
    stated = {pool: parsed.facts[LEFT + pool] for pool in rules.pools if LEFT + pool in parsed.facts}
    if awards and unspent is not None and stated.setdefault(awards.pool, unspent) != unspent:
        cause = _("Experience goes into the %(pool)s pool, whose own column says otherwise. Fill in one of them.")
        raise parsed.fault("unspent", cause % {"pool": rules.pools[awards.pool].name})
    for id, points in stated.items():
        if points < 0 and any(stated.get(other, 0) >= 1 for other in rules.pools[id].draws_on):
            raise parsed.fault(LEFT + id, _("This pool cannot be in debt. Take it from the experience."))
    if not stated:
        warnings.append(
            _("The sheet gives no unspent points, so the character keeps any points left over from creation.")
        )
        return {pool: max(0, points) for pool, points in sheet.left.items()}
    if emptied := [pool for pool in rules.pools.values() if pool.id not in stated and sheet.left[pool.id] > 0]:
        text = _("Creation would leave %(points)s. None of it is kept unless you add a column such as “%(pool)s left”.")
        points = joined(f"{pool.name} {sheet.left[pool.id]}" for pool in emptied)
        warnings.append(text % {"points": points, "pool": emptied[0].name})
    return {pool: stated.get(pool, 0) for pool in rules.pools}


def _with_breaches(parsed: Parsed, step: Step, drafting: Drafting, mode: str) -> Step:
    """With a flag or a waiver for each rule that the character breaks as it stands."""
    rules, flags, waives = drafting.rules, [], list(parsed.facts.get("waivers", ()))
    whole = propose(rules, apply(rules, State(), step))
    for part, sheet in {"": whole, **whole.parts}.items():
        given = {pick.id for pick in sheet.part.base} if sheet.part else set()
        for problem in unwaived(sheet.standing, parsed.facts.get("waivers", ())):
            if (place := drafting.placed.get((part, problem.pick))) and _is_uncertain(sheet, problem):
                column = _column(place.column, problem, place.row.columns)
                parsed.faults.append(place.row.fault(column, problem.message))
            elif problem.is_error and problem.code != "overspent":
                if problem.pick in given or not all(map(sheet.may_hold, problem.traits)):
                    continue
                lifts = waivers_for(problem)[:1] if mode == WAIVE else []
                fate = _("Waived: %(breach)s") if lifts else _("Kept and flagged: %(breach)s")
                drafting.warnings.append(fate % {"breach": f"{sheet.name}: " * bool(part) + problem.message})
                flags.append(f"{part}/{problem.key}")
                waives += lifts
    return step.model_copy(update={"flags": tuple(flags), "waives": tuple(dict.fromkeys(waives))})


def _is_uncertain(sheet: Sheet, problem: Problem) -> bool:
    """A missing subject changes no price, and its player can fill it in later."""
    if problem.code == "level" and (pick := sheet.pick(problem.pick)):
        return not tariff_of(sheet.build, sheet.rules.entries[pick.trait], pick).levelled
    return problem.is_error and problem.code in UNCERTAIN and problem.rule != "subject"


def _column(column: str, problem: Problem, present: Container[str]) -> str:
    """With one row per pick, the column in which the answer belongs."""
    wanted = "level" if problem.code == "level" else "options" if problem.rule.startswith("option-") else problem.rule
    return wanted if column == "trait" and wanted in present else column
