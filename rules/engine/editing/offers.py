"""For each entry: what its next level costs, what rating that gives, and what prevents buying it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from hashlib import blake2b

from rules.engine.character.line_keys import Change
from rules.engine.character.picks import Pick, bare_pick
from rules.engine.character.problems import Problem, added
from rules.engine.character.ratings import Figure, Scope
from rules.engine.character.waivers import unwaived
from rules.engine.editing.edits import edited
from rules.engine.points.price_terms import Tariff, tariff_of
from rules.engine.points.prices import bill_for, creation_prices, knock_on, priced_apart
from rules.engine.ruleset.entries import Entry
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.legality import crowded_out, level_range, obstacles, over_limit, unanswered
from rules.engine.sheet.sheet import Sheet
from rules.engine.sheet.steps import faults_of

NEW = "new-line"
MAX_LINES_CACHED = 8


@dataclass(frozen=True, slots=True)
class Offer:
    entry: Entry
    pick: Pick | None  # The line that it would raise; None for a new one.
    price: int | None  # Negative where points are gained. None at the top level, or where its base will decide.
    ratings: tuple[Figure, ...]  # At the next level.
    obstacle: Problem | None
    asks: bool  # A subject, cost, base or option must be chosen first, so `price` is the lowest possible.
    at_top: bool = False
    lower: int | None = None  # The price of one level less, or None where it cannot be lowered.


def offers(rules: Rules, sheet: Sheet, only: Iterable[str] | None = None) -> dict[str, list[Offer]]:
    """By entry, in catalogue order: an offer for each line held, then one for a new line if there can be another."""
    traits = rules.entries if only is None else sorted(only, key=rules.order.__getitem__)
    if sheet.owner or sheet.exempt or sheet.waived or sheet.redraft:
        # Their offers follow from more than their own lines.
        each = {trait: list(fresh_offers(sheet, rules.entries[trait])) for trait in traits if sheet.may_hold(trait)}
        return {trait: made for trait, made in each.items() if made}
    seen, found, creation = _seen_by(sheet, None if only is None else traits), {}, sheet.creation
    for trait in traits:
        # An entry's offers follow from the few lines that it watches, which many characters have in common.
        # `builder` takes three quarters longer without this cache.
        key = (Offer, trait, creation, seen.get(trait))
        if (made := rules.cache.get(key)) is None:
            made = tuple(fresh_offers(sheet, rules.entries[trait]))
            if len(made) <= MAX_LINES_CACHED:
                rules.keep(key, made, len(key[-1] or "") + sum(map(_size_of, made)))
        if made:
            found[trait] = list(made)
    return found


def _size_of(offer: Offer) -> int:
    return 700 + (1_000 + 4 * len(offer.pick.text) if offer.pick else 0)


def _seen_by(sheet: Sheet, only: Collection[str] | None) -> dict[str, bytes]:
    """For each entry, a fingerprint of the lines that it watches, as they are now and as they were approved."""
    held, approved = sheet.build.held, sheet.prior.held if sheet.prior else {}
    seen: dict[str, bytes] = {}
    for trait in sorted(held.keys() | approved.keys()):
        if only is not None and sheet.rules.dependencies.watchers[trait].isdisjoint(only):
            continue
        lines = [[tuple(pick.__dict__.values()) for pick in picks.get(trait, ())] for picks in (held, approved)]
        fingerprint = blake2b(ascii(lines).encode(), digest_size=16).digest()
        for watcher in sheet.rules.dependencies.watchers[trait]:
            seen[watcher] = seen.get(watcher, b"") + fingerprint
    return seen


def repeatable(rules: Rules, entry: Entry) -> bool:
    by_base = rules.kinds[entry.kind].keyed_by_base and len(rules.base_choices.get(entry.id, ())) > 1
    return by_base or (bool(entry.subject) and not entry.single)


def for_sale(sheet: Sheet, entry: Entry) -> bool:
    return not entry.unavailable or f"unavailable/{entry.id}" in sheet.waived


def lines_offered(sheet: Sheet, entry: Entry) -> list[Pick]:
    """The entry's lines that have an offer each. One that the draft lowers to nothing can still be raised again."""
    held = {pick.id for pick in sheet.prior.held.get(entry.id, ()) if pick.level} if sheet.prior else set()
    everyone, build = sheet.rules.kinds[entry.kind].everyone, sheet.build
    return [pick for pick in build.held.get(entry.id, ()) if everyone or pick.id in held or build.total(pick)]


def fresh_offers(sheet: Sheet, entry: Entry) -> Iterator[Offer]:
    """One entry's offers, worked out afresh."""
    build, rules = sheet.build, sheet.rules
    lines = build.held.get(entry.id, [])
    shown = lines_offered(sheet, entry)
    for pick in shown:
        yield _offer(sheet, entry, pick, lines)
    if for_sale(sheet, entry) and (not shown or repeatable(rules, entry)):
        yield _offer(sheet, entry, None, [pick for pick in lines if pick in shown])


def _offer(sheet: Sheet, entry: Entry, held: Pick | None, lines: list[Pick]) -> Offer:
    if held and held.locked:
        return Offer(entry, held, None, (), None, asks=False, at_top=True)
    build = sheet.build
    pick = held or bare_pick(entry.id, 0, NEW)
    tariff = tariff_of(build, entry, held)
    lowest, highest = level_range(Scope(build, pick, pick.level + 1), entry, tariff)
    if sheet.exempt or f"level/{entry.id}" in sheet.waived:
        lowest, highest = 0, tariff.highest
    lowest = max(0 if entry.unavailable else lowest, sheet.floors.get(pick.id, 0))
    if len(lines) > 1 and not sheet.prior and priced_apart(sheet.rules, entry):
        lines = [held] if held else []
    bill = bill_for(sheet.prior, build, entry, lines)

    def price_of(changed: Pick) -> int:
        if changed.level > pick.level and _refunded(sheet, entry):
            return int(edited(sheet, [changed if held else changed.but(id="")]).price - sheet.price)
        after = [changed if line is held else line for line in lines] + [changed] * (not held)
        given = sheet.part.base if sheet.part and sheet.creation else ()
        return bill_for(sheet.prior, build, entry, after) - bill + knock_on(sheet.prior, build, changed, given)

    lower = None
    if held and held.level > lowest:
        lowered = held.but(level=held.level - 1)
        lower = None if _fault(sheet, held, lowered) and not sheet.whole.claimed else price_of(lowered)
    approved = _approved(sheet, pick)
    if pick.level >= max(highest, approved.level if approved else 0):
        return Offer(entry, held, None, (), None, asks=False, at_top=True, lower=lower)
    raised = held.but(level=held.level + 1) if held else bare_pick(entry.id, 1, NEW)
    asks = bool(unanswered(build, entry, pick, tariff)) or (not held and bool(entry.subject))
    ratings = build.ratings(entry, pick, build.total(pick) + 1)
    obstacle = None if sheet.exempt else _fault(sheet, held, raised) or _obstacle(sheet, entry, pick, raised, tariff)
    return Offer(entry, held, None if tariff.unknown else price_of(raised), ratings, obstacle, asks, lower=lower)


def _refunded(sheet: Sheet, entry: Entry) -> bool:
    """Whether the draft gives back levels of this entry. To take one again costs what it returned."""
    lines = {pick.id for pick in sheet.step.picks if pick.trait == entry.id} if sheet.whole.redraft else ()
    return bool(lines) and any(charge.undoes and charge.pick in lines for charge in sheet.step.charges)


def _approved(sheet: Sheet, pick: Pick) -> Pick | None:
    lines = sheet.prior.held.get(pick.trait, ()) if sheet.prior else ()
    return next((line for line in lines if line.id == pick.id), None)


def _fault(sheet: Sheet, held: Pick | None, pick: Pick) -> Problem | None:
    """What forbids this change after creation, unless it only makes a forbidden one smaller."""
    if not sheet.prior:
        return None
    old = _approved(sheet, pick)
    already = faults_of(sheet.build, Change(old, held)) if held else ()
    return next(iter(added(already, unwaived(faults_of(sheet.build, Change(old, pick)), sheet.waived))), None)


def _obstacle(sheet: Sheet, entry: Entry, pick: Pick, raised: Pick, tariff: Tariff) -> Problem | None:
    """As with an edit, only a problem that the purchase would bring or widen stands in its way."""
    for problem in unwaived(_troubles(sheet, entry, pick, raised, tariff), sheet.waived):
        if problem.is_error and added(sheet.standing, [problem]) and added(sheet.inherited, [problem]):
            return problem
    return None


def _troubles(sheet: Sheet, entry: Entry, pick: Pick, raised: Pick, tariff: Tariff) -> Iterator[Problem]:
    build, rules = sheet.build, sheet.rules
    yield from obstacles(build, entry, pick, raised.level, tariff, sheet.creation)
    for limit, members in rules.limits:
        if entry.id in members and (sheet.creation or limit.stage == "always"):
            lines = [line for trait in members & build.held.keys() for line in build.held[trait] if line is not pick]
            prices = {**sheet.prices, **creation_prices(build, entry, [raised])} if limit.points else {}
            yield from over_limit(build, limit, [*lines, raised], prices)
    upset = (*rules.dependencies.forbidders.get(entry.id, ()), *rules.dependencies.grants_fed.get(entry.id, ()))
    if others := [line for id in upset for line in build.held.get(id, ())]:
        after = build.with_line(raised)
        for line in others:
            other = rules.entries[line.trait]
            yield from obstacles(after, other, line, line.level, tariff_of(after, other, line), sheet.creation)
            if sheet.prior:
                was = approved.level if (approved := _approved(sheet, line)) else 0
                yield from added(crowded_out(build, line, was), crowded_out(after, line, was))
