"""On what terms one line is priced: its curve or flat price, and what its options add."""

from dataclasses import dataclass

from rules.engine.character.line_keys import base_of
from rules.engine.character.picks import Pick
from rules.engine.character.ratings import Build, Scope
from rules.engine.character.wording import joined
from rules.engine.formulas import Number
from rules.engine.ruleset.entries import FROM_BASE, FROM_OPTIONS, PROPOSED, VARIES, Entry, Option
from rules.engine.ruleset.rules import MAX_LEVEL
from rules.engine.ruleset.schema import Curve


@dataclass(slots=True)
class Tariff:
    curve: Curve | None = None
    flat: Number = 0
    times: int = 1
    # What the player has yet to choose, as (field, request). Until they do, the tariff is a guess.
    missing: tuple[tuple[str, str], ...] = ()
    # The player named the price, and a GM confirms it.
    proposed: bool = False
    # Until the base that prices it is named, nobody knows whether it has levels.
    unknown: bool = False

    @property
    def levelled(self) -> bool:
        return self.curve is not None or self.unknown

    @property
    def highest(self) -> int:
        """The level that no waiver or exemption goes beyond."""
        return MAX_LEVEL if self.levelled else 1


def priced_as(build: Build, entry: Entry, pick: Pick | None) -> Entry:
    """The entry whose price a line pays: its own, or with `cost: base` the one that it names."""
    if entry.cost != FROM_BASE or not pick:
        return entry
    trait = base_of(build.rules, pick)[0]
    return build.rules.entries[trait] if trait in build.rules.base_choices[entry.id] else entry


def tariff_of(build: Build, entry: Entry, pick: Pick | None) -> Tariff:
    """With no pick, the cheapest terms on which the entry can be had."""
    source, rules, tariff = priced_as(build, entry, pick), build.rules, Tariff()
    cost, chosen = source.cost, pick.cost if pick else None
    if cost == VARIES:
        tariff.proposed = True
        if chosen not in source.costs:
            names = [curve.name for id in source.costs if (curve := rules.curve(source.kind, id))]
            tariff.missing += (("cost", f"a cost ({joined(names, 'or')}){_instead_of(chosen)}"),)
        tariff.curve = rules.curve(source.kind, str(chosen) if chosen in source.costs else source.costs[0])
    elif cost == PROPOSED:
        tariff.proposed = True
        if isinstance(chosen, int) and chosen >= 0:
            tariff.flat = chosen
        else:
            tariff.missing += (("cost", "a proposed price of 0 points or more"),)
    elif cost == FROM_BASE:
        tariff.unknown = True
    else:
        if isinstance(cost, int):
            tariff.flat = cost
        elif cost != FROM_OPTIONS:
            tariff.curve = rules.curve(source.kind, cost)
        if chosen is not None and chosen != cost:
            tariff.missing += (("cost", "no cost of its own, because the rules set its price"),)
    options = options_of(build, entry, pick)
    for option in options:
        _add_option(tariff, option, Scope(build, pick, pick.level if pick else 1))
    for id in pick.options if pick else ():
        if all(option.id != id for option in options):
            tariff.missing += ((f"option-{id}", f"no option called {id!r}"),)
    return tariff


def _instead_of(chosen: int | str | None) -> str:
    return "" if chosen in (None, "") else f", not {chosen!r}"


def options_of(build: Build, entry: Entry, pick: Pick | None) -> tuple[Option, ...]:
    source = priced_as(build, entry, pick)
    return entry.options if source is entry else tuple({o.id: o for o in (*entry.options, *source.options)}.values())


def _add_option(tariff: Tariff, option: Option, scope: Scope) -> None:
    chosen = scope.pick.options.get(option.id, option.default) if scope.pick else option.default
    field = f"option-{option.id}"
    if option.choices:
        choice = next((choice for choice in option.choices if choice.id == str(chosen)), None)
        if not choice:
            # A wrong word comes from a file, where choices go by their ids.
            names = joined((choice.id if chosen else choice.name for choice in option.choices), "or")
            tariff.missing += ((field, f"a choice of {option.name.lower()} ({names}){_instead_of(chosen)}"),)
            choice = min(option.choices, key=lambda choice: scope.run(choice.cost))
        tariff.flat += scope.run(choice.cost)
        tariff.times *= choice.times
        return
    if isinstance(chosen, str) and chosen.isascii() and chosen.isdigit() and len(chosen) < 7:
        chosen = int(chosen)
    if isinstance(chosen, int) and chosen >= option.min and (option.max is None or chosen <= option.max):
        tariff.flat += chosen
    else:
        tariff.missing += ((field, f"a number for {option.name.lower()} ({option.span})"),)
        tariff.flat += option.min
