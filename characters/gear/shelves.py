"""The rows of the Gear step: suggestions, search results and the catalogue's groups."""

from collections.abc import Iterable
from typing import NamedTuple

from characters.gear.outfits import Outfit, offer_under
from rules.catalogue.search import gear_index
from rules.engine import Rules
from rules.engine.character.belongings import Belongings, Carried, inventory
from rules.engine.ruleset.gear import facts_line
from rules.engine.table.starting_gear import Stock
from rules.games import fitted_to, pack_for

MAX_FOUND = 12


class Row(NamedTuple):
    id: str
    name: str
    price: str  # Empty if it has none.
    assumed: bool
    summary: str
    figures: str
    quantity: int  # How many are carried.


class Shelf(NamedTuple):
    id: str
    name: str
    summary: str
    rows: list[Row]


class Results(NamedTuple):
    rows: list[Row]
    exact: bool  # Otherwise the rows are only the nearest.
    read_as: str


class Shelves:
    def __init__(self, rules: Rules, outfit: Outfit) -> None:
        self.rules, self.outfit, self.offer = rules, outfit, offer_under(rules)
        self.counts = {each.line.id: each.line.quantity for each in outfit.budget.items}

    def rows(self, stocks: Iterable[Stock]) -> list[Row]:
        return [
            Row(
                id=stock.item.id,
                name=stock.item.name,
                price="" if stock.price is None else self.outfit.text(100 * stock.price),
                assumed=stock.assumed,
                summary=stock.item.summary,
                figures=self._figures(stock),
                quantity=self.counts.get(stock.item.id, 0),
            )
            for stock in stocks
        ]

    def _figures(self, stock: Stock) -> str:
        alone = Belongings(items=(Carried(name=stock.item.name, bonuses=stock.bonuses),))
        listed = inventory(self.rules, alone) if stock.bonuses else None
        bonuses = listed.items[0].bonuses if listed else ()
        return " · ".join(filter(None, (*bonuses, facts_line(stock.item.numbers.items()))))

    def groups(self) -> list[Shelf]:
        found = (
            Shelf(
                each.id, each.name, each.summary, self.rows(self.offer[i.id] for i in each.items if i.id in self.offer)
            )
            for each in fitted_to(self.rules).gear.groups
        )
        return [shelf for shelf in found if shelf.rows]

    def search(self, query: str) -> Results | None:
        if not (query and self.offer and (pack := pack_for(self.rules))):
            return None
        found = gear_index(pack).search(query, lambda item: item.id in self.offer)
        items = (found or found.nearest)[:MAX_FOUND]
        return Results(self.rows(self.offer[item.id] for item in items), bool(found), found.read_as)
