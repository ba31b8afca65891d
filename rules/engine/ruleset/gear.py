"""A game's weapons, armour and other things, from `gear/*.yaml`. They are no part of a ruleset, and cost no points."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator, Field

from rules.engine.errors import Unreadable
from rules.engine.fields import Id, Label, Model, Text, Texts, Whole
from rules.engine.ruleset.entries import Named
from rules.engine.ruleset.merge import CORE
from rules.engine.ruleset.schema import MAX_ENTRIES


def _number_as_text(face: object) -> object:
    return str(face) if type(face) is int else face


Face = Annotated[Label, BeforeValidator(_number_as_text)]


class Item(Named):
    summary: Text = ""
    rulings: Texts = ()
    numbers: dict[Label, Whole | Label] = Field(default_factory=dict)
    # Each row's results for a roll of 1, 2, 3 and so on.
    chart: dict[Label, Annotated[tuple[Face, ...], Field(max_length=100)]] = Field(default_factory=dict)
    price: Annotated[Whole, Field(ge=0)] | None = None

    # Filled in from its group.
    group: Label = ""
    module: Id = CORE
    price_text: Text = ""


class Group(Named):
    summary: Text = ""
    rulings: Texts = ()
    module: Id = CORE
    items: tuple[Item, ...]


class GearFile(Model):
    position: Whole = 100
    money: Label = "{}"  # How a price is written, with braces for the amount.
    groups: tuple[Group, ...]


@dataclass(frozen=True)
class Gear:
    groups: tuple[Group, ...]
    items: dict[str, Item]
    files: dict[str, str]  # By group id.
    currency: str  # How the first file with a price writes it.


def facts_line(facts: Iterable[tuple[str, object]]) -> str:
    """How a description gives an item's figures."""
    return " · ".join(f"{name}: {value}" for name, value in facts)


def gathered(files: Mapping[str, GearFile]) -> Gear:
    groups, items, homes, currency = [], {}, {}, ""
    for path, file in sorted(files.items(), key=lambda each: each[1].position):
        if "{}" not in file.money:
            raise Unreadable("needs {} where the amount goes, as in '{} crowns'", path, "money")
        for group in file.groups:
            if group.id in homes:
                raise Unreadable("is declared twice", path, group.name)
            homes[group.id] = path
            for item in group.items:
                if given := item.model_fields_set & {"group", "module", "price_text"}:
                    raise Unreadable("comes from the item's group or file", path, item.name, min(given))
            members = tuple(_completed(item, group, file.money) for item in group.items)
            groups.append(group.but(items=members))
            for item in members:
                if item.id in items:
                    raise Unreadable("is declared twice; give one of them an `id`", path, item.name)
                items[item.id] = item
                currency = currency or (file.money if item.price_text else "")
        if len(items) > MAX_ENTRIES:
            raise Unreadable(f"a pack may have at most {MAX_ENTRIES:,} items", path)
    return Gear(tuple(groups), items, homes, currency or "{}")


def _completed(item: Item, group: Group, money: str) -> Item:
    price_text = "" if item.price is None else money.replace("{}", f"{item.price:,}")
    return item.but(group=group.name, module=group.module, price_text=price_text)
