"""Which characters a change of the rules can affect, and what it does to a sheet."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from rules.engine.cache import cached_per_ruleset
from rules.engine.character.problems import Problem, added
from rules.engine.character.ratings import Build
from rules.engine.character.waivers import unwaived
from rules.engine.character.wording import number_text
from rules.engine.points.ledger import overspent
from rules.engine.ruleset.entries import FROM_BASE, FROM_OPTIONS, PROPOSED, VARIES, Entry
from rules.engine.ruleset.references import models_in, names_in
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.legality import judge
from rules.engine.sheet.pools import names_on
from rules.engine.sheet.sheet import Sheet, prices_of

FEW = 20
HIDDEN = " (hidden)"
PRICE_FIELDS = ("cost", "costs", "pool", "options", "discount", "unskilled", "kind")


@dataclass(frozen=True)
class Reach:
    entries: frozenset[str]  # Those that differ in any way.
    repriced: frozenset[str]
    withdrawn: frozenset[str]  # They were on offer, and are not.
    everyone: bool  # It can touch a character that holds none of `entries`.
    figures: bool  # It can change more on a sheet than the points left.
    plain: bool  # Only a few entries are repriced or withdrawn, and no other line bears on their prices.


@cached_per_ruleset(size=2_000, times=0.1)  # `impact` asks for it for each character.
def reach(old: Rules, new: Rules) -> Reach:
    both = old.entries.keys() & new.entries.keys()
    differing = {id for id in {*old.entries, *new.entries} if old.entries.get(id) != new.entries.get(id)}
    general = any(value != getattr(new.game, name) for name, value in old.game if name != "entries")
    suspects = both if general else both & differing
    repriced = {id for id in suspects if _terms(old, old.entries[id]) != _terms(new, new.entries[id])}
    borrowers = [id for id in both if new.entries[id].cost == FROM_BASE]
    repriced.update(id for id in borrowers if not repriced.isdisjoint(new.base_choices.get(id, ())))
    rebased = {id for id in both if old.base_choices.get(id) != new.base_choices.get(id)}
    offered = {entry.id for entry in new.on_offer}
    common = {entry.id for rules in (old, new) for entry in (*rules.everyone, *rules.required)}
    common.update(old.grants, new.grants)
    everyone = general or bool(differing & common)
    only_prices = all(id in both and _same_but_for_curve(old.entries[id], new.entries[id]) for id in differing)
    counted = any(limit.points and members & repriced for limit, members in new.limits)
    withdrawn = {entry.id for entry in old.on_offer if entry.id not in offered}
    linked = {kind.through for kind in old.parts.values()}
    tangled = any(rules.entries[id].options or rules.entries[id].base for id in repriced for rules in (old, new))
    return Reach(
        entries=frozenset(differing | repriced | rebased),
        repriced=frozenset(repriced),
        withdrawn=frozenset(withdrawn),
        everyone=everyone,
        figures=everyone or counted or not only_prices,
        plain=len(repriced | withdrawn) <= FEW and not (tangled or withdrawn & linked or repriced & new.grants.keys()),
    )


def _same_but_for_curve(old: Entry, new: Entry) -> bool:
    """A line gains or loses its levels when a flat price takes a curve's place."""
    asks = {old.cost, new.cost} & {VARIES, FROM_BASE, FROM_OPTIONS, PROPOSED}
    return not asks and type(old.cost) is type(new.cost) and old.but(cost=new.cost) == new


def _terms(rules: Rules, entry: Entry) -> tuple[Any, ...]:
    """All that the entry's own price is worked out from."""
    kind = rules.kinds[entry.kind]
    curves = tuple(rules.curve(kind.id, id) for id in (entry.cost, *entry.costs, *kind.costs) if isinstance(id, str))
    grants = [grant for grant in rules.grants.get(entry.id, ()) if grant.first]
    beneath = [(grant.level, grant.over_max, entry.max) for grant in grants]
    models = [model for model in (*curves, kind, rules.game.flat, *models_in(entry.options), *grants) if model]
    read = {
        name: (rules.setting_values.get(name.id), name.id in rules.modules, rules.values.get(name.id))
        for model in models
        for name in names_in(model)
        if name.space in ("setting", "module", "value")
    }
    of_kind = (kind.earns, kind.costs, kind.discount, kind.raise_cost, kind.after_creation)
    return *(getattr(entry, field) for field in PRICE_FIELDS), of_kind, curves, rules.game.flat, beneath, read


class Shift(NamedTuple):
    name: str
    before: str  # Empty where there was no such thing,
    after: str  # or is none now.


@dataclass(frozen=True)
class Effect:
    pools: list[Shift]  # What is left in each, whether or not it changes.
    figures: list[Shift]
    broken: list[str]
    touched: bool = False  # In some way that the rest does not show, such as prices that cancel out.

    def __bool__(self) -> bool:
        return bool(
            self.touched or self.figures or self.broken or any(pool.before != pool.after for pool in self.pools)
        )


def effect(before: Sheet, after: Sheet, figures: bool = True) -> Effect:
    """Linked characters included. With no draft, all that a sheet holds is judged; without `figures`, its points."""
    shifts = _figure_shifts(before, after) if figures else []
    return Effect(_shifts(_pools(before), _pools(after)), shifts, list(_broken(before, after, figures)))


def figures_moved(before: Sheet, after: Sheet) -> list[Shift]:
    """What the same lines come to under other rules. Neither a new figure nor hiding an entry counts."""
    shifts = (shift for shift in _figure_shifts(before, after) if shift.before)
    return [shift for shift in shifts if shift.before.removesuffix(HIDDEN) != shift.after.removesuffix(HIDDEN)]


def _figure_shifts(before: Sheet, after: Sheet) -> list[Shift]:
    old, new = _figures(before), _figures(after)
    # A line's facts come and go with it, and need no mention then.
    odd = old.keys() ^ new.keys()
    shifts = _shifts(*({key: said for key, said in side.items() if key[:-1] not in odd} for side in (old, new)))
    return [shift for shift in shifts if shift.before != shift.after]


def broken_at_creation(before: Build, after: Build, waived: Collection[str]) -> list[str]:
    """The rules for new characters alone that a creation kept before, and would break now."""
    prices = prices_of(after)
    errors = [problem for problem in unwaived(judge(after, prices, True), waived) if problem.is_error]
    # Free levels give way to bought ones at the top, so the sheet keeps that cap by itself.
    errors = [e for e in errors if e.code != "level" or e.rule or not after.free_levels(e.traits[0])]
    if not errors:
        return []
    known = {problem.key for problem in (*judge(after, prices, False), *judge(before, prices_of(before), True))}
    # A limit's last sentence is advice for a player.
    said = (
        f"{e.message.rsplit('. ', 1)[0]}." if e.code == "limit" else e.message for e in errors if e.key not in known
    )
    return [f"{message} This applies only at creation: reopen the character to enforce it." for message in said]


def _shifts(old: dict[Any, tuple[str, str]], new: dict[Any, tuple[str, str]]) -> list[Shift]:
    return [
        Shift(name, old[key][1] if key in old else "", new[key][1] if key in new else "")
        for key, (name, _) in {**old, **new}.items()
    ]


def _each(whole: Sheet) -> Iterator[tuple[str, str, Sheet]]:
    yield "", "", whole
    yield from ((id, f"{part.name}: ", part) for id, part in whole.parts.items())


def _pools(whole: Sheet) -> dict[Any, tuple[str, str]]:
    return {
        (id, pool): (prefix + names_on(sheet)[pool], number_text(left))
        for id, prefix, sheet in _each(whole)
        if not sheet.exempt and not (sheet.kind and sheet.kind.points == "owner")
        for pool, left in sheet.left.items()
    }


def _figures(whole: Sheet) -> dict[Any, tuple[str, str]]:
    found: dict[Any, tuple[str, str]] = {}
    for id, prefix, sheet in _each(whole):
        for line in sheet.lines:
            level = f" {line.level}" if line.levelled else ""
            ratings = f", rating {' / '.join(rating.text for rating in line.ratings)}" if line.ratings else ""
            hidden = HIDDEN if line.entry.hidden else ""
            found[id, "line", line.pick.id] = prefix.rstrip(": "), f"{line.label}{level}{ratings}{hidden}"
            for name, text in line.facts:
                found[id, "line", line.pick.id, name] = f"{prefix}{line.label}, {name}", text
        for figure in sheet.values.values():
            if figure.value or not sheet.rules.values[figure.id].hide_zero:
                found[id, "value", figure.id] = prefix + figure.name, figure.text
    return found


def _broken(before: Sheet, after: Sheet, in_full: bool) -> Iterator[str]:
    if after.creation or not after.step.empty:
        yield from (error.message for error in added(before.errors, after.errors))
        return
    earlier = {id: sheet for id, _, sheet in _each(before)}

    def problems(sheet: Sheet) -> list[Problem]:
        return sheet.standing if in_full else list(overspent(sheet.rules, sheet.state))

    for id, prefix, sheet in _each(after):
        errors = [problem for problem in unwaived(problems(sheet), sheet.waived) if problem.is_error]
        for error in added(problems(earlier[id]), errors) if errors and id in earlier else errors:
            if error.code == "overspent":
                debt = number_text(error.gap)
                yield f"{prefix}The {names_on(sheet)[error.rule]} pool would be {debt} in debt."
            else:
                yield prefix + error.message
