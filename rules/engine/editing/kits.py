"""Fits a kit's picks to a sheet, and takes them off again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from rules.engine.character.line_keys import identified, key_of
from rules.engine.character.picks import KitLine, Pick, TakenKit
from rules.engine.character.problems import Mend, Problem, added
from rules.engine.character.wording import label_of
from rules.engine.editing.edits import MAX_ROUNDS, edited
from rules.engine.points.price_terms import tariff_of
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.pools import names_on
from rules.engine.sheet.sheet import Sheet

# An exempt character keeps no build rule, but a kit still gives it nothing that contradicts itself.
EVEN_IF_EXEMPT = frozenset({"excludes", "duplicate", "incomplete"})
LEVELS_TRIED = 12  # One by one. Above that, a level that does not fit is halved.


class Gain(NamedTuple):
    """A line that the kit adds or raises. Its levels include free ones, as on the sheet."""

    trait: str
    label: str
    was: int
    level: int
    levelled: bool
    needed: bool  # The kit does not list it, but one of its picks requires it.


class Omission(NamedTuple):
    """A pick that is left out, or held below the kit's level."""

    trait: str
    label: str  # With the level that the kit asks for.
    reason: str
    partly: bool


class PoolCost(NamedTuple):
    id: str
    name: str
    points: int  # Negative where the kit gives points.


class QuotaShare(NamedTuple):
    worth: int  # Of the kit's lines that count toward the quota.
    filled: int  # As much of that as the quota still lacked.
    asked: int


@dataclass(frozen=True)
class Fit:
    picks: tuple[Pick, ...]  # For `edited`. A new line has no id.
    gains: tuple[Gain, ...]
    costs: tuple[PoolCost, ...]  # Without what a pool stops paying for an unfilled quota.
    quotas: tuple[QuotaShare, ...]
    omissions: tuple[Omission, ...]  # Never a hidden entry, nor one that the rules lack.


def fit(sheet: Sheet, picks: Sequence[Pick]) -> Fit:
    """Raises each line to at least its pick's level, earlier picks first. It adds no error and never overspends."""
    if sheet.owner or sheet.redraft:  # Their prices follow from more than their own lines.
        return _fit(sheet, picks)
    texts = (each.model_dump_json(exclude_defaults=True) for each in (sheet.before, sheet.draft, *picks) if each)
    # The Concept step fits several kits on each keystroke, and most drafts are the same blank one.
    key = Fit, blake2b("\n".join(texts).encode(), digest_size=16).digest()
    found: Fit | None = sheet.rules.cache.get(key)
    return found or sheet.rules.keep(key, _fit(sheet, picks), 1_000 + 1_500 * len(picks))


def on_offer(rules: Rules, pick: Pick) -> bool:
    """Only a pick that is marked secret gives a hidden entry, and only to a character who may have it."""
    entries = [rules.entries.get(trait) for trait in (pick.trait, pick.base_trait) if trait]
    return all(entry and not entry.unavailable and (pick.secret or not entry.hidden) for entry in entries)


def _may_take(sheet: Sheet, pick: Pick) -> bool:
    return on_offer(sheet.rules, pick) and sheet.may_hold(pick.trait)


def _fit(start: Sheet, picks: Sequence[Pick]) -> Fit:
    wanted = [pick for pick in picks if _may_take(start, pick)]
    reasons: dict[int, str] = {}
    sheet, troubles = _with(start, wanted, wanted)
    if troubles:
        sheet, reasons = _one_by_one(start, wanted)
    return _described(start, sheet, picks, reasons)


def _one_by_one(sheet: Sheet, wanted: Sequence[Pick]) -> tuple[Sheet, dict[int, str]]:
    """The reasons are by the identity of the pick. What earns points goes first, since it helps to pay for the rest."""
    rules, reasons = sheet.rules, dict[int, str]()
    waiting = sorted(wanted, key=lambda pick: not rules.kinds[rules.entries[pick.trait].kind].earns)
    for _ in range(2):  # A later pick may supply what an earlier one lacked.
        tried_on = {}
        for pick in waiting:
            sheet, reasons[id(pick)] = _as_high_as_fits(sheet, pick, wanted)
            tried_on[id(pick)] = sheet
        waiting = [pick for pick in waiting if reasons[id(pick)] and tried_on[id(pick)] is not sheet]
    return sheet, reasons


def _as_high_as_fits(sheet: Sheet, pick: Pick, kit: Sequence[Pick]) -> tuple[Sheet, str]:
    held, level, reason = line_for(sheet, pick), pick.level, ""
    if held and held.locked:
        return sheet, "It came from an auction or draw, so only a GM can change it." if held.level < level else ""
    while level > (held.level if held else 0):
        after, troubles = _with(sheet, [pick.but(level=level)], kit)
        if not troubles:
            return after, reason
        reason, level = _reason(sheet, troubles), level - 1 if level <= LEVELS_TRIED else level // 2
    return sheet, reason


def line_for(sheet: Sheet, pick: Pick) -> Pick | None:
    """The held line that a pick would raise. One that names no subject or base means the best of its entry."""
    rules = sheet.rules
    lines, key = sheet.build.held.get(pick.trait, ()), key_of(rules, pick)
    if same := next((line for line in lines if key_of(rules, line) == key), None):
        return same
    return None if any(key[1:]) or rules.entries[pick.trait].subject_optional else sheet.build.best(pick.trait)


def _raised(sheet: Sheet, pick: Pick, taken: set[str]) -> Pick | None:
    held = line_for(sheet, pick)
    level = min(pick.level, tariff_of(sheet.build, sheet.rules.entries[pick.trait], held or pick).highest)
    if not held:
        return identified(sheet.rules, pick.but(id="", level=level), taken)
    if held.level >= level:
        return None
    if held.level:
        return held.but(level=level)
    # Nothing was paid for it yet, so its terms are still open.
    terms = {name: getattr(pick, name) or getattr(held, name) for name in ("based_on", "options", "text")}
    return held.but(level=level, subject=held.subject or pick.subject, cost=pick.cost, **terms)


def _with(start: Sheet, picks: Sequence[Pick], kit: Sequence[Pick]) -> tuple[Sheet, list[Problem]]:
    """The sheet with these picks and what they require, and the errors that this would add."""
    taken = {line.id for line in start.build.picks}
    lines = [line for pick in picks if (line := _raised(start, pick, taken))]
    if not lines:
        return start, []
    if any(line.locked for line in lines) or len({key_of(start.rules, line) for line in lines}) < len(lines):
        return start, [Problem("locked", "")]
    sheet, before = edited(start, lines), _errors(start)
    for _ in range(MAX_ROUNDS):
        troubles = [problem for problem in added(before, _errors(sheet)) if problem.code != "overspent"]
        mends = [_requirement(sheet, mend, kit) for mend in troubles[0].mends] if troubles else []
        if not mends or not all(mends):
            break
        sheet = edited(sheet, list(filter(None, mends)))
    return sheet, added(before, _errors(sheet))


def _errors(sheet: Sheet) -> list[Problem]:
    if sheet.exempt:
        found = (problem for problem in sheet.standing if problem.is_error)
        return [p for p in found if p.code in EVEN_IF_EXEMPT or (p.code == "needs" and p.mends)]
    return [*sheet.errors, *(error for error in sheet.owner.errors if not error.part)] if sheet.owner else sheet.errors


def _requirement(sheet: Sheet, mend: Mend, kit: Sequence[Pick]) -> Pick | None:
    """The line that a mend asks for, unless it would lower something. A new one has the kit's own terms, if any."""
    held = sheet.pick(mend.pick) if mend.pick else sheet.build.best(mend.trait)
    line = held or next((pick.but(id="") for pick in kit if pick.trait == mend.trait), Pick(trait=mend.trait))
    if mend.level <= (held.level if held else 0) or line.locked or not _may_take(sheet, line):
        return None
    return line.but(level=mend.level)


def _reason(sheet: Sheet, troubles: Sequence[Problem]) -> str:
    rules, problem = sheet.rules, min(troubles, key=lambda problem: problem.code == "overspent")
    if problem.code == "overspent":
        return "Not enough points are left."
    if not rules.hidden.isdisjoint(problem.traits):
        return "The rules of this campaign do not allow it."
    if problem.code == "limit":  # Its message advises dropping something, and counts the line that was not taken.
        limit = next((limit for limit, _ in rules.limits if problem.rule.startswith(f"{limit.id}/")), None)
        return f"It would pass the limit on {limit.name}." if limit else problem.message
    return problem.message


def _described(start: Sheet, sheet: Sheet, picks: Sequence[Pick], reasons: dict[int, str]) -> Fit:
    old = {line.id: line for line in start.build.picks}
    own = [line.id for pick in picks if _may_take(start, pick) and (line := line_for(sheet, pick))]
    changed = [line for line in sheet.build.picks if line.level > (old[line.id].level if line.id in old else 0)]
    changed.sort(key=lambda line: own.index(line.id) if line.id in own else len(own))
    shares = _quota_shares(start, sheet)
    return Fit(
        tuple(line if line.id in old else line.but(id="") for line in changed),
        tuple(
            Gain(
                line.trait,
                label_of(sheet.rules, line),
                start.build.total(old[line.id]) if line.id in old else 0,
                sheet.build.total(line),
                _levelled(sheet, line),
                line.id not in own,
            )
            for line in changed
        ),
        _costs(start, sheet, shares),
        tuple(shares.values()),
        tuple(_omissions(start, sheet, picks, reasons)),
    )


def _quota_shares(start: Sheet, sheet: Sheet) -> dict[str, QuotaShare]:
    """By the quota's name."""
    had = {name: held for name, held, _asked in start.quotas}
    return {
        name: QuotaShare(held - had[name], max(0, min(held, asked) - had[name]), asked)
        for name, held, asked in sheet.quotas
        if asked and held > had.get(name, held)
    }


def _costs(start: Sheet, sheet: Sheet, shares: dict[str, QuotaShare]) -> tuple[PoolCost, ...]:
    left, names = {pool.id: pool.left for pool in start.pools}, names_on(start)
    costs = {pool.id: left[pool.id] - pool.left for pool in sheet.pools}
    for quota in (quota for quota in sheet.rules.game.quotas if quota.name in shares and quota.pool in costs):
        back = shares[quota.name].filled
        for id in sheet.rules.pools[quota.pool].draws_on:  # Some of it may have been drawn from these.
            drawn = min(back, max(0, -costs.get(id, 0)))
            costs[id], back = costs.get(id, 0) + drawn, back - drawn
        costs[quota.pool] += back
    return tuple(PoolCost(id, names[id], points) for id, points in costs.items() if points)


def _levelled(sheet: Sheet, pick: Pick) -> bool:
    return tariff_of(sheet.build, sheet.rules.entries[pick.trait], pick).levelled


def _omissions(start: Sheet, sheet: Sheet, picks: Sequence[Pick], reasons: dict[int, str]) -> Iterator[Omission]:
    rules = sheet.rules
    for pick in picks:
        entries = [rules.entries.get(trait) for trait in (pick.trait, pick.base_trait) if trait]
        if not all(entry and not entry.hidden for entry in entries):
            continue
        banned = any(entry and entry.banned for entry in entries)
        line = line_for(sheet, pick)
        reason = "This campaign has banned it." if banned else reasons.get(id(pick))
        if reason and (not line or line.level < pick.level):
            label = f"{label_of(rules, pick)} {pick.level}" if _levelled(sheet, pick) else label_of(rules, pick)
            yield Omission(pick.trait, label, reason, bool(line and line.level > start.bought(line.id)))


def taken(id: str, name: str, picks: Sequence[Pick], before: Sheet, after: Sheet) -> TakenKit:
    """What a draft keeps of a kit: each line that it raised or relies on."""
    own = ((pick, line_for(after, pick)) for pick in picks if _may_take(after, pick))
    levels = {line.id: min(pick.level, line.level) for pick, line in own if line}
    levels |= {line.id: line.level for line in after.build.picks if line.level > before.bought(line.id)}
    lines = (KitLine(id=line, was=before.bought(line), level=level) for line, level in levels.items() if level)
    return TakenKit(id=id, name=name, lines=tuple(lines))


def without(sheet: Sheet, kit: TakenKit) -> tuple[Sheet, tuple[TakenKit, ...]]:
    """The sheet with the kit's lines put back, and the other kits.

    A line stays if its player has changed it since, or as far as another kit or another line needs it.
    """
    others = [other for other in sheet.whole.draft.kits if other.id != kit.id]
    raised = {line.id: line for line in kit.lines if line.level > line.was}
    waiting = []
    for line in raised.values():
        floor = max([line.was, *(each.level for other in others for each in other.lines if each.id == line.id)])
        if (held := sheet.pick(line.id)) and held.level == line.level > floor and not held.locked:
            waiting.append(held.but(level=floor))
    for _ in range(MAX_ROUNDS):  # A requirement can go only after what requires it.
        kept = []
        for pick in waiting:
            after = edited(sheet, [pick])
            if any(error.code != "overspent" for error in added(_errors(sheet), _errors(after))):
                kept.append(pick)
            else:
                sheet = after
        if len(kept) == len(waiting):
            break
        waiting = kept

    def inherited(line: KitLine) -> KitLine:
        """A kit that built on this one's level answers for all of it from here on."""
        under = raised.get(line.id)
        return line.but(was=under.was) if under and line.was == under.level else line

    return sheet, tuple(other.but(lines=tuple(map(inherited, other.lines))) for other in others)
