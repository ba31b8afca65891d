"""What lines cost: at creation, and as changes afterwards. A price is negative where it is gained."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from rules.engine.cache import cached_per_ruleset
from rules.engine.character.free_levels import FreeLevels
from rules.engine.character.picks import Pick
from rules.engine.character.ratings import Build, Term
from rules.engine.formulas import Number
from rules.engine.points.price_terms import tariff_of
from rules.engine.ruleset.entries import Entry
from rules.engine.ruleset.rules import Rules


class Price(NamedTuple):
    points: int
    terms: tuple[Term, ...] = ()


DEALT = Price(0, (Term("Won, lost or drawn", 0),))


def _price(*terms: Term) -> Price:
    """Points are whole: a formula that gives a fraction is rounded up."""
    total = sum(term.value for term in terms)
    rounding = Term("Rounded up", math.ceil(total) - total)
    return Price(math.ceil(total), tuple(term for term in (*terms, rounding) if term.value))


def priced_apart(rules: Rules, entry: Entry) -> bool:
    """Whether each of its lines has a creation price that no other line of it can change."""
    return not (entry.discount and rules.kinds[entry.kind].discount) and entry.id not in rules.grants


def _beneath(build: Build, entry: Entry, before: Build | None = None) -> FreeLevels | None:
    """The free levels that bought ones are priced above. Those that arrive with an advance go on top of it."""
    now = build.free_levels(entry.id)
    free = before.free_levels(entry.id) if before else now
    return free._replace(top=(now or free).top) if free and free.first else None


def creation_prices(build: Build, entry: Entry, lines: Sequence[Pick]) -> dict[str, Price]:
    """The lines of one entry are priced together, because a discount and free levels depend on their rank."""
    return _prices(build, entry, lines, _beneath(build, entry))


def given_prices(build: Build, given: Sequence[Pick]) -> dict[str, Price]:
    """What the lines that a linked character started with would cost it, above the free levels that it has now."""
    prices: dict[str, Price] = {}
    for trait in {pick.trait for pick in given}:
        prices |= creation_prices(build, build.rules.entries[trait], [pick for pick in given if pick.trait == trait])
    return prices


def _prices(build: Build, entry: Entry, lines: Sequence[Pick], free: FreeLevels | None) -> dict[str, Price]:
    kind = build.rules.kinds[entry.kind]
    best = max(lines, key=lambda pick: pick.level, default=None) if free else None
    ranked = [(pick, tariff_of(build, entry, pick)) for pick in lines if not pick.locked]
    # Of two at one level, the one bought more times over gets the discount, in whichever order they are listed.
    ranked.sort(key=lambda line: (-line[0].level, line[1].times))
    prices = {pick.id: DEALT for pick in lines if pick.locked}
    for rank, (pick, tariff) in enumerate(ranked):
        curve, below = tariff.curve, free if pick is best else None
        if rank and curve and kind.discount and entry.discount and curve.id in kind.costs:
            curve = build.rules.curve(kind.id, kind.costs[max(0, kind.costs.index(curve.id) - rank)])
        prices[pick.id] = _line_price(
            build.rules,
            (curve.name, curve.total) if curve else None,
            curve is not tariff.curve,
            tariff.flat,
            tariff.times,
            pick.level,
            -1 if kind.earns else 1,
            below,
        )
    return prices


@cached_per_ruleset(size=500)  # `click` and `check` price the same lines many times.
def _line_price(
    rules: Rules,
    curve: tuple[str, str] | None,
    discounted: bool,
    flat: Number,
    times: int,
    level: int,
    sign: int,
    free: FreeLevels | None,
) -> Price:
    """`curve` is a name and a formula."""
    terms = []
    if curve and (level or not free):
        cheaper, top = ", as a further line of this entry" if discounted else "", free.total(level) if free else level
        terms.append(Term(f"Level {top} at the {curve[0]} price{cheaper}", sign * rules.at(curve[1], top)))
        if free:
            terms.append(Term(f"Free up to level {free.levels}", -sign * rules.at(curve[1], free.levels)))
    if level > 0 and flat:
        terms.append(Term("Options" if curve else "Flat price", sign * flat))
    if times != 1:
        terms.append(Term(f"Bought {times} times over", (times - 1) * sum(term.value for term in terms)))
    return _price(*terms)


def advance_prices(before: Build, build: Build, entry: Entry, lines: Sequence[Pick]) -> dict[str, Price]:
    """What it costs to go from the lines of this entry that `before` holds to these, for each line that differs."""
    kind = build.rules.kinds[entry.kind]
    current = {pick.id: pick for pick in before.held.get(entry.id, ())}
    prices, free = {}, _beneath(build, entry, before)
    for new in lines:
        old = current.get(new.id)
        was = old.level if old else 0
        if was == new.level and (not old or old.options == new.options):
            continue
        if new.level < was:
            assert old
            prices[new.id] = _lowering(build, entry, old, new.level) if kind.after_creation == "buy-off" else Price(0)
            continue
        low, high = was, new.level
        if free and all(line.level <= was for line in current.values()):
            low, high = free.total(low), free.total(high)
        if kind.raise_cost:
            terms = [Term(f"From {low} to {high}", build.rules.summed(kind.raise_cost, low, high))]
        else:
            terms = [Term(f"From {low} to {high}", _rise(build, entry, current, new, free))]
            is_new = not was and not before.grant(entry.id)
            if is_new and not kind.earns and not entry.unskilled:
                curve = tariff_of(build, entry, new).curve
                terms.append(Term("New after creation", curve.surcharge if curve else build.rules.game.flat.surcharge))
        prices[new.id] = _price(*terms)
        current[new.id] = new
    # A change of rank among discounted lines can lower their total, but an advance never pays out.
    if not kind.earns and sum(price.points for price in prices.values()) < 0:
        return dict.fromkeys(prices, Price(0))
    return prices


def _rise(build: Build, entry: Entry, current: dict[str, Pick], new: Pick, free: FreeLevels | None) -> Number:
    if priced_apart(build.rules, entry):
        current = {new.id: current[new.id]} if new.id in current else {}
    was, now = (total(_prices(build, entry, list(each.values()), free)) for each in (current, {**current, new.id: new}))
    return now - was


def _lowering(build: Build, entry: Entry, old: Pick, level: int) -> Price:
    rules, tariff = build.rules, tariff_of(build, entry, old)
    label = f"Lowered from {old.level} to {level}" if level else "Bought off"
    if not tariff.curve:
        return _price(Term(label, rules.at(rules.game.flat.buy_off, 1, tariff.flat * tariff.times)))
    if tariff.curve.buy_off:
        return _price(Term(label, rules.summed(tariff.curve.buy_off, level, old.level)))
    return _price(Term(label, rules.at(tariff.curve.total, old.level) - rules.at(tariff.curve.total, level)))


def bill_for(before: Build | None, build: Build, entry: Entry, lines: Sequence[Pick]) -> int:
    """What these lines of an entry cost in all: as an advance on `before`, or without it at creation."""
    if not lines:
        return 0
    return total(advance_prices(before, build, entry, lines) if before else creation_prices(build, entry, lines))


def knock_on(before: Build | None, build: Build, changed: Pick, given: Sequence[Pick] = ()) -> int:
    """What a change to one line adds to the price of others, by moving the free levels beneath them.

    `given` are the lines that a linked character starts with, which nobody pays for.
    """
    rules = build.rules
    traits = [trait for trait in rules.dependencies.grants_fed.get(changed.trait, ()) if build.bought(trait)]
    if not traits:
        return 0

    def bill(of: Build, trait: str) -> int:
        unpaid = given_prices(of, [pick for pick in given if pick.trait == trait])
        return bill_for(before, of, rules.entries[trait], build.held[trait]) - total(unpaid)

    after = build.with_line(changed)
    return sum(bill(after, trait) - bill(build, trait) for trait in traits)


def total(prices: dict[str, Price]) -> int:
    return sum(price.points for price in prices.values())
