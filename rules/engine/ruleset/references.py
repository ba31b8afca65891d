"""Checks that everything a resolved ruleset refers to exists, so that evaluation never meets an unknown name."""

from collections.abc import Iterator, Mapping
from keyword import iskeyword
from typing import Any

from pydantic import BaseModel

from rules.engine.errors import Unreadable, unknown
from rules.engine.fields import PLACEHOLDER
from rules.engine.formulas import LOCALS, Name, formula
from rules.engine.ruleset.entries import (
    FROM_BASE,
    FROM_OPTIONS,
    PROPOSED,
    VARIES,
    Basis,
    Bonus,
    Choice,
    Entry,
    LineValue,
    Requirement,
    Rule,
    Selector,
    Uses,
)
from rules.engine.ruleset.merge import file_of
from rules.engine.ruleset.schema import (
    Allowance,
    Awards,
    Curve,
    Flat,
    Game,
    Grant,
    Income,
    Kind,
    Limit,
    Notice,
    PartKind,
    Pool,
    Quota,
    Section,
    Transfers,
    Value,
)

FORMULAS: dict[type, tuple[str, ...]] = {
    Allowance: ("points",),
    Awards: ("first",),
    Basis: ("formula", "when"),
    Bonus: ("add", "set", "when"),
    Curve: ("total", "buy_off"),
    Entry: ("min", "max"),
    Rule: ("when",),
    Flat: ("buy_off",),
    Grant: ("level", "over_max"),
    Income: ("add",),
    Kind: ("min", "max", "raise_cost"),
    Limit: ("count", "points"),
    LineValue: ("formula",),
    Choice: ("cost",),
    PartKind: ("count",),
    Pool: ("start",),
    Quota: ("points",),
    Requirement: ("level", "test"),
    Transfers: ("give", "get"),
    Uses: ("count",),
    Value: ("formula",),
}
REFERENCES: dict[type, dict[str, str]] = {
    Allowance: {"pool": "pool"},
    Awards: {"pool": "pool"},
    Bonus: {"to": "value"},
    Curve: {"kinds": "kind"},
    Entry: {"kind": "kind", "pool": "pool", "at_most": "entry", "excludes": "entry", "costs": "cost", "rating": "base"},
    Rule: {"rated_on": "base"},
    Grant: {"trait": "entry"},
    Income: {"pool": "pool"},
    Kind: {"pool": "pool", "costs": "cost", "rating": "base"},
    PartKind: {"through": "entry", "mirrors": "entry", "comes_with": "entry", "values": "value"},
    Pool: {"draws_on": "pool"},
    Quota: {"pool": "pool"},
    Requirement: {"trait": "entry"},
    Selector: {"entries": "entry", "without": "entry", "kinds": "kind"},
    Transfers: {"pools": "pool", "even_into": "pool"},
}
SPACE_OF = {"level": "entry", "bought": "entry", "rating": "entry", "choice": "entry"}


def models_in(node: Any) -> Iterator[BaseModel]:
    if isinstance(node, BaseModel):
        yield node
        node = tuple(node.__dict__.values())
    if isinstance(node, tuple):
        for child in node:
            if child and not isinstance(child, str):
                yield from models_in(child)


def names_in(model: BaseModel) -> Iterator[Name]:
    """What the formulas and templates in one model's own fields read."""
    texts = [getattr(model, field) for field in FORMULAS.get(type(model), ())]
    own = vars(model)  # Pydantic is slow to say that an attribute is missing.
    templates = [own.get("text", ""), own.get("message", ""), *own.get("facts", {}).values()]
    for text in (*texts, *PLACEHOLDER.findall("\n".join(templates))):
        if text:
            yield from formula(text).names


def verify(game: Game, dormant: set[str], changed_by: Mapping[str, str], modules: set[str]) -> None:
    """`dormant` values belong to modules that are off, and read as 0. `changed_by` is each entry's last patcher."""
    entries = {entry.id for entry in game.entries}
    known = {
        "entry": entries,
        "value": {value.id for value in game.values} | dormant,
        "setting": {setting.id for setting in game.settings},
        "module": modules,
        "pool": {pool.id for pool in game.pools},
        "kind": {kind.id for kind in game.kinds},
        "cost": {curve.id for curve in game.curves},
        "base": {base.id for base in game.bases} | set(filter(fits_a_formula, entries)),
    }
    for field, items in game:
        for item in items if isinstance(items, tuple) else (items,):
            if isinstance(item, BaseModel) and not isinstance(item, Section | Notice):
                try:
                    for model in models_in(item):
                        _check(model, known)
                    if isinstance(item, Entry):
                        _check_price(item, game)
                except Unreadable as error:
                    place = file_of(changed_by.get(item.id, item.module)) if isinstance(item, Entry) else field
                    raise error.within(place, getattr(item, "name", "")) from None


def fits_a_formula(id: str) -> bool:
    return id[0].isalpha() and not iskeyword(id) and id.replace("-", "_") not in LOCALS


def _check(model: BaseModel, known: dict[str, set[str]]) -> None:
    wanted = [(SPACE_OF.get(name.space, name.space), name.id) for name in names_in(model)]
    for field, what in REFERENCES.get(Selector if isinstance(model, Selector) else type(model), {}).items():
        ids = getattr(model, field)
        wanted += [(what, id) for id in (ids if isinstance(ids, tuple) else (ids,)) if isinstance(id, str)]
    for what, id in wanted:
        if what in known and id not in known[what]:
            raise unknown(what, id, known[what])
    for field in ("total", "buy_off", "raise_cost"):
        text = vars(model).get(field)
        if text and any(name.space != "setting" and name.id not in ("level", "cost") for name in formula(text).names):
            raise Unreadable(f"`{field}` may read only the level and settings")


def _check_price(entry: Entry, game: Game) -> None:
    curves = {curve.id for curve in game.curves if not curve.kinds or entry.kind in curve.kinds}
    kind = next(kind for kind in game.kinds if kind.id == entry.kind)
    for cost in (entry.cost, *entry.costs, *kind.costs):
        if isinstance(cost, str) and cost not in (*curves, VARIES, FROM_BASE, FROM_OPTIONS, PROPOSED):
            if cost.isdecimal():
                raise Unreadable(f"write the cost {cost} without quotes")
            raise unknown("cost", cost, curves)
    if entry.cost == FROM_BASE and not entry.base:
        raise Unreadable("`cost: base` needs a `base`")
    if entry.cost == VARIES and not (entry.costs or kind.costs):
        raise Unreadable("`cost: varies` needs `costs`, on the entry or on its kind")
    if isinstance(entry.cost, int) and entry.cost < 0:
        raise Unreadable("a price cannot be negative; give the entry a kind that earns")
