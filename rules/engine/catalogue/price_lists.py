"""An entry's prices, independently of any character. Each is what the engine would charge."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.engine.character.picks import Pick
from rules.engine.character.ratings import Build, Scope
from rules.engine.character.wording import curve_text, joined, number_text, points_text
from rules.engine.formulas import formula
from rules.engine.points.price_terms import tariff_of
from rules.engine.points.prices import advance_prices, creation_prices, total
from rules.engine.ruleset.entries import FROM_BASE, FROM_OPTIONS, PROPOSED, VARIES, Entry, Option
from rules.engine.ruleset.rules import Rules

MAX_SHOWN = 10


class PriceRow(NamedTuple):
    label: str
    points: tuple[int | None, ...]  # For each level, paid or gained as the label says. None where it cannot be done.


class PriceTable(NamedTuple):
    title: str  # "Gives 1, 3, 6… points".
    tier: str  # The book's name for this list of prices.
    levels: tuple[int, ...]
    rows: tuple[PriceRow, ...]


def is_settled(text: str) -> bool:
    """Whether a formula gives the same for every character."""
    return all(name.space in ("setting", "module") for name in formula(text).names)


def shown_levels(rules: Rules, entry: Entry) -> tuple[int, ...]:
    """The levels that a table lists: none for an entry that one simply has or lacks."""
    build = Build(rules, ())
    tariff = tariff_of(build, entry, None)
    tops = (
        int(build.scope.run(text)) for text in (entry.max, rules.kinds[entry.kind].max) if text and is_settled(text)
    )
    return tuple(range(1, min(next(tops, MAX_SHOWN), MAX_SHOWN) + 1)) if tariff.levelled else ()


def listed_cost(rules: Rules, entry: Entry) -> int | str:
    """A curve's id, a flat price (the lowest, where options set it) or "varies"."""
    if entry.cost in (VARIES, FROM_BASE, PROPOSED):
        return VARIES
    tariff = tariff_of(Build(rules, ()), entry, None)
    return tariff.curve.id if tariff.curve else abs(_at_creation(rules, Pick(trait=entry.id)))


def price_text(rules: Rules, entry: Entry) -> str:
    """As the book lists it, for GMs and spreadsheets: "Hard", "Easy or Hard", "7 points", "From 3 points", "Varies"."""
    cost = listed_cost(rules, entry)
    if isinstance(cost, int):
        if entry.cost == FROM_OPTIONS or entry.options:
            return f"From {points_text(cost)}"
        return points_text(cost) if cost else "Free"
    names = [curve.name for id in _curves(entry) if (curve := rules.curve(entry.kind, id))]
    return joined(names, "or") if 0 < len(names) < 3 else "Varies"


def price_in_points(rules: Rules, entry: Entry) -> str:
    """For players, to whom "Addiction: Easy" would read as a description: "gives 1, 3, 6… points", "costs 7 points"."""
    if amount := amount_text(rules, entry):
        return f"{price_verb(rules, entry)} {amount}"
    return "free" if listed_cost(rules, entry) == 0 else "price varies"


def price_verb(rules: Rules, entry: Entry) -> str:
    return "gives" if rules.kinds[entry.kind].earns else "costs" if entry.pool else "worth"


def amount_text(rules: Rules, entry: Entry) -> str:
    """The price at creation, without its verb. Empty if it is nothing, or too varied to put in a few words."""
    cost = listed_cost(rules, entry)
    if isinstance(cost, int):
        more = " or more" if entry.cost == FROM_OPTIONS or entry.options else ""
        return f"{points_text(cost)}{more}" if cost else ""
    curves = [curve for id in _curves(entry) if (curve := rules.curve(entry.kind, id))]
    simple = 0 < len(curves) < 3 and all(rules.at(curve.total, 1) >= 0 for curve in curves)
    return curve_text(rules, *curves) if simple else ""


def _curves(entry: Entry) -> tuple[str, ...]:
    return entry.costs if entry.cost == VARIES else (entry.cost,) if isinstance(entry.cost, str) else ()


def _at_creation(rules: Rules, pick: Pick) -> int:
    return total(creation_prices(Build(rules, [pick]), rules.entries[pick.trait], [pick]))


def _later(rules: Rules, pick: Pick, was: int) -> int:
    before = Build(rules, [pick.but(level=was)] if was else [])
    return total(advance_prices(before, Build(rules, [pick]), rules.entries[pick.trait], [pick]))


def _for_sale_later(rules: Rules, entry: Entry) -> bool:
    return not entry.fixed and rules.kinds[entry.kind].after_creation != "fixed"


def price_tables(rules: Rules, entry: Entry) -> Iterator[PriceTable]:
    kind, levels = rules.kinds[entry.kind], shown_levels(rules, entry)
    nobody = Build(rules, ())
    lowest = int(nobody.scope.run(entry.min or "0")) if kind.everyone else 0
    # Levels that everyone has free are left out, and the rest go by the level that they reach.
    below = free.levels if (free := nobody.free_levels(entry.id)) and free.first else 0
    levels = levels[below:]
    for id in _curves(entry):
        if not levels or not (curve := rules.curve(entry.kind, id)):
            continue
        picks = [Pick(trait=entry.id, id=entry.id, level=level - below, cost=id) for level in levels]
        sign = -1 if kind.earns else 1
        label = "Gives in all" if kind.earns else "At creation, in all"
        rows = [PriceRow(label, tuple(sign * _at_creation(rules, pick) for pick in picks))]
        if _for_sale_later(rules, entry) and not kind.earns:
            steps = (_later(rules, pick, pick.level - 1) if pick.level > lowest else None for pick in picks)
            rows.append(PriceRow("Later, each level", tuple(steps)))
        if _for_sale_later(rules, entry) and kind.after_creation == "buy-off":
            buy_offs = (_later(rules, pick.but(level=pick.level - 1), pick.level) for pick in picks)
            rows.append(PriceRow("To buy the level off", tuple(buy_offs)))
        # The first levels' prices would mislead where those levels are free, or give points back.
        plain = not below and rules.at(curve.total, 1) >= 0
        title = f"{price_verb(rules, entry).capitalize()} {curve_text(rules, curve)}" if plain else "By level"
        yield PriceTable(title, curve.name, levels, tuple(rows))


def price_notes(rules: Rules, entry: Entry) -> Iterator[str]:
    """What the tables leave unsaid, and all that there is to say of a price with no levels."""
    kind = rules.kinds[entry.kind]
    if entry.cost == FROM_BASE:
        yield "It is priced as the entry that it is based on."
    elif entry.cost in (VARIES, PROPOSED):
        yield "The player proposes its price, and the GM confirms it."
    if pool := rules.pools.get(entry.pool or ""):
        others = joined(rules.pools[id].name for id in pool.draws_on) if pool.draws_on else ""
        then = f", then from what is left in {others}" if others else ""
        yield f"Its points go to the {pool.name} pool." if kind.earns else f"Paid from the {pool.name} pool{then}."
    if kind.discount and entry.discount and entry.subject and entry.cost in kind.costs[1:]:
        yield "Its highest line pays this price, and each further line pays one stage less."
    if any(grant.first for grant in rules.grants.get(entry.id, ())):
        yield "Free levels come first, and bought levels are priced as the levels above them."
    if not _for_sale_later(rules, entry):
        yield "After creation only a GM can change it."
    elif entry.cost != FROM_BASE:
        yield from _later_notes(rules, entry)
    curves = [rules.curve(entry.kind, id) for id in _curves(entry)]
    if entry.assumed or any(curve and curve.assumed for curve in curves):
        yield "This price is assumed: it is not in the book."


def _later_notes(rules: Rules, entry: Entry) -> Iterator[str]:
    kind, pick = rules.kinds[entry.kind], Pick(trait=entry.id, id=entry.id)
    extra = _later(rules, pick, 0) - _at_creation(rules, pick)
    if shown_levels(rules, entry):
        if extra > 0 and not kind.raise_cost:
            yield "After creation, level 1 includes the extra price of starting something new."
    elif kind.after_creation == "buy-off" and isinstance(entry.cost, int) and not entry.options:
        yield f"Buying it off costs {points_text(_later(rules, pick.but(level=0), 1))}."
    elif extra > 0:
        yield f"After creation it costs {points_text(extra)} more."


def option_text(rules: Rules, entry: Entry, option: Option) -> str:
    """ "Fixed (3) or Retractable (5)"."""
    if not option.choices:
        return f"{option.span}, added to the price"
    scope, words = Scope(Build(rules, ()), Pick(trait=entry.id), 1), []
    priced = any(choice.cost != "0" for choice in option.choices)
    for choice in option.choices:
        terms = [number_text(scope.run(choice.cost))] * priced + [f"price × {choice.times}"] * (choice.times != 1)
        words.append(f"{choice.name} ({', '.join(terms)})" if terms else choice.name)
    return joined(words, "or")
