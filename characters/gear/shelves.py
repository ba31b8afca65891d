"""The rows of the Gear step: suggestions, search results and the catalogue's groups."""

from collections.abc import Iterable
from typing import NamedTuple

from django.urls import get_script_prefix
from django.utils.safestring import SafeString

from characters.gear.outfits import Outfit, offer_under
from rules.catalogue.search import gear_index
from rules.engine import Pack, Rules
from rules.engine.cache import cached_per_ruleset
from rules.engine.character.belongings import Belongings, Carried, inventory
from rules.engine.ruleset.gear import facts_line
from rules.engine.table.starting_gear import Stock
from rules.games import fitted_to, pack_for, pack_in_request
from rules.glossary.links import explained

MAX_FOUND = 12


class Row(NamedTuple):
    id: str
    name: str
    price: str  # Empty if it has none.
    assumed: bool
    summary: SafeString
    figures: SafeString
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


@cached_per_ruleset(size=60_000)  # They are a tenth of the step. The pack and the prefix change a term's link.
def _words(rules: Rules, _pack: Pack | None, _prefix: str) -> dict[str, tuple[SafeString, SafeString]]:
    """Each item's summary and figures."""

    def figures(stock: Stock) -> str:
        listed = inventory(rules, Belongings(items=(Carried(name="", bonuses=stock.bonuses),)))
        bonuses = listed.items[0].bonuses if listed else ()
        return " · ".join(filter(None, (*bonuses, facts_line(stock.item.numbers.items()))))

    offer = offer_under(rules).items()
    return {id: (explained(rules, stock.item.summary), explained(rules, figures(stock))) for id, stock in offer}


class Shelves:
    def __init__(self, rules: Rules, outfit: Outfit) -> None:
        self.rules, self.outfit, self.offer = rules, outfit, offer_under(rules)
        self.words = _words(rules, pack_in_request(rules), get_script_prefix())
        self.counts = {each.line.id: each.line.quantity for each in outfit.budget.items}

    def rows(self, stocks: Iterable[Stock]) -> list[Row]:
        return [
            Row(
                id=stock.item.id,
                name=stock.item.name,
                price="" if stock.price is None else self.outfit.text(100 * stock.price),
                assumed=stock.assumed,
                summary=self.words[stock.item.id][0],
                figures=self.words[stock.item.id][1],
                quantity=self.counts.get(stock.item.id, 0),
            )
            for stock in stocks
        ]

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
