"""What a new character may start with, what its choices cost, and what money they leave. Sums are in hundredths."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from rules.engine.character.belongings import Carried, CarriedBonus
from rules.engine.character.picks import MAX_ITEM_NOTE, MAX_PICKS, StartingItem
from rules.engine.errors import unknown
from rules.engine.fields import MAX_NUMBER
from rules.engine.formulas import Number
from rules.engine.play_schemas.money import Money, hundredths_of
from rules.engine.ruleset.gear import Gear, Item, facts_line
from rules.engine.ruleset.merge import CORE
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.sheet import Sheet


class Stock(NamedTuple):
    """An item that is on offer."""

    item: Item
    price: int | None  # In whole units. With none, the GM is asked to allow it.
    assumed: bool  # The price is not the book's.
    description: str
    bonuses: tuple[CarriedBonus, ...]

    def taken(self, quantity: int = 1) -> StartingItem:
        return StartingItem(id=self.item.id, name=self.item.name, quantity=quantity, price=self.price or 0)


def description_of(item: Item) -> str:
    return "\n".join(filter(None, (item.summary, facts_line(item.numbers.items()))))


def on_offer(gear: Gear, money: Money, rules: Rules) -> dict[str, Stock]:
    """By id, in the catalogue's order."""
    starting, modules, found = money.starting, {CORE, *rules.modules}, {}
    withheld = {*starting.withheld, *starting.also.values()}
    for group in (group for group in gear.groups if group.module in modules and group.id not in withheld):
        for item in (item for item in group.items if item.id not in withheld):
            description, assumed = description_of(item), item.price is None and item.id in starting.prices
            if other := gear.items.get(starting.also.get(item.id, "")):
                description += f"\n{other.name}: {facts_line(other.numbers.items())}"
            bonuses = tuple(CarriedBonus(to=each.to, add=each.add) for each in money.bonuses.get(item.id, ()))
            price = starting.prices[item.id] if assumed else item.price
            found[item.id] = Stock(item, price, assumed, description, bonuses)
    return found


def check_starting_ids(gear: Gear, money: Money, file: str) -> None:
    starting, groups = money.starting, {group.id for group in gear.groups}
    named = {
        "prices": starting.prices,
        "withheld": [id for id in starting.withheld if id not in groups],
        "also": (*starting.also, *starting.also.values()),
        "suggests": starting.suggests,
    }
    for field, ids in named.items():
        for id in ids:
            if id not in gear.items:
                raise unknown("item of gear", id, gear.items, file, "starting", field)


class Chosen(NamedTuple):
    line: StartingItem
    stock: Stock | None  # None for a write-in, and for what is not on offer under these rules.

    @property
    def name(self) -> str:
        return self.stock.item.name if self.stock else self.line.name

    @property
    def cost(self) -> int:
        return 100 * self.line.price * self.line.quantity

    @property
    def as_listed(self) -> bool:
        """Whether it is on offer at the price that it was taken for. Anything else is for the GM to allow."""
        return bool(self.stock and self.stock.price == self.line.price)

    @property
    def carried(self) -> Carried:
        line, stock = self.line, self.stock
        return Carried(
            name=self.name,
            quantity=line.quantity,
            note="\n".join(filter(None, (stock and stock.description, line.note))),
            secret=line.secret,
            bonuses=stock.bonuses if stock else (),
            gear=line.id if stock else "",
        )


def chosen_from(offer: Mapping[str, Stock], lines: Iterable[StartingItem]) -> list[Chosen]:
    return [Chosen(line, None if line.write_in else offer.get(line.id)) for line in lines]


def percent_on(sheet: Sheet, money: Money) -> Number:
    """How much of the common starting money this character has."""
    figure = sheet.values.get(money.scaled_by or "")
    return figure.value if figure else 100


@dataclass(frozen=True)
class Budget:
    items: Sequence[Chosen]
    common: int | None  # Everyone's starting money, in whole units. None for no limit.
    percent: Number = 100

    @property
    def purse(self) -> int | None:
        return None if self.common is None else hundredths_of(self.common, self.percent)

    @property
    def spent(self) -> int:
        return sum(each.cost for each in self.items)

    @property
    def left(self) -> int | None:
        return None if self.purse is None else self.purse - self.spent

    @property
    def overspent(self) -> int:
        return max(0, -(self.left or 0))

    def to_put_back(self) -> dict[str, int]:
        """How many of which items would end the overspending: the cheapest that does it alone, or else the dearest."""
        owed, found = self.overspent, {}
        priced = sorted((each.line for each in self.items if each.cost), key=lambda line: line.price * line.quantity)
        while owed > 0:
            counts = {line.id: -(-owed // (100 * line.price)) for line in priced}
            enough = [line for line in priced if counts[line.id] <= line.quantity]
            line = min(enough, key=lambda line: line.price * counts[line.id], default=priced[-1])
            found[line.id] = min(line.quantity, counts[line.id])
            owed -= 100 * line.price * found[line.id]
            priced.remove(line)
        return found

    def affordable(self, wanted: Iterable[Stock]) -> Iterator[Stock]:
        """Those that are not carried yet, in their order, passing over any that the money left would not buy."""
        left, held = self.left, {each.line.id for each in self.items}
        for stock in wanted:
            cost = 100 * (stock.price or 0)
            if stock.item.id not in held and (left is None or cost <= left):
                left = left and left - cost
                yield stock


def as_starting_gear(
    offer: Mapping[str, Stock], held: Iterable[Carried], bought: Sequence[StartingItem] = ()
) -> tuple[StartingItem, ...]:
    """What a character carries, for a copy of it to buy. `bought` is what it started with, which prices write-ins."""
    lines: dict[str, StartingItem] = {}
    for number, each in enumerate(islice(held, MAX_PICKS), 1):
        quantity, stock = min(each.quantity, MAX_NUMBER), offer.get(each.gear)
        if stock and stock.item.name != each.name:  # A GM may have renamed it to hide what it is.
            stock = None
        if stock and each.gear not in lines:
            line = stock.taken(quantity)
        else:
            price, note = stock.price if stock else _price_paid(each, bought), each.note[:MAX_ITEM_NOTE]
            line = StartingItem(id=f"own-{number}", name=each.name, quantity=quantity, price=price or 0, write_in=True)
            line = line.but(note=note)
        lines[line.id] = line.but(secret=each.secret)
    return tuple(lines.values())


def _price_paid(item: Carried, bought: Iterable[StartingItem]) -> int:
    """Of several with its name, the one that is most like it, and then the dearest."""
    alike = (line for line in bought if line.name == item.name)
    ranked = ((line.note == item.note, line.secret == item.secret, line.price) for line in alike)
    return max(ranked, default=(False, False, 0))[-1]
