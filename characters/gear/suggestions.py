"""The gear that the Gear step offers first."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from characters.gear.outfits import money_under, offer_under
from characters.kits.suggestions import kits_of
from characters.models import Character
from rules.engine import Sheet
from rules.engine.advice.weapons import skill_lacked
from rules.engine.play_schemas.guide.advice import Pairings
from rules.engine.table.starting_gear import Budget, Stock
from rules.games import play_under

MOST, FEWEST = 8, 5


def suggested_gear(character: Character, sheet: Sheet, budget: Budget) -> list[Stock]:
    """A weapon for each weapon skill, then the kits' items in turn. The game's own fill out a short list."""
    pairings = play_under(sheet.rules).advice or Pairings()
    offer = {id: stock for id, stock in offer_under(sheet.rules).items() if not skill_lacked(sheet, pairings, id)}
    rounds = zip_longest(*([id for id in kit.gear if id in offer] for kit in kits_of(character, sheet)))
    of_kits = [id for each in rounds for id in each if id]
    ids = list(dict.fromkeys((*_weapons(sheet, pairings, offer, of_kits, budget), *of_kits)))[:MOST]
    usual = [id for id in money_under(sheet.rules).starting.suggests if id in offer and id not in ids]
    return [offer[id] for id in (*ids, *usual[: max(0, FEWEST - len(ids))])]


def _weapons(
    sheet: Sheet, pairings: Pairings, offer: Mapping[str, Stock], of_kits: Sequence[str], budget: Budget
) -> list[str]:
    """The best skill first. Each gets what is carried for it already, or else the most fitting that the money buys."""
    lines = [(pick, pair) for pair in pairings.weapons for pick in sheet.build.held.get(pair.skill, ()) if pick.level]
    carried, left, found = {each.line.id for each in budget.items}, budget.left, []
    for pick, pair in sorted(lines, key=lambda line: -line[0].level):
        by_subject = (ids for subject, ids in pair.subjects.items() if subject.casefold() == pick.subject.casefold())
        items = [id for id in next(by_subject, pair.items) if id in offer]
        items.sort(key=lambda id: (id not in carried, id not in of_kits))
        prices = {id: 0 if id in carried else 100 * (offer[id].price or 0) for id in items}
        if id := next((id for id in items if left is None or prices[id] <= max(0, left)), ""):
            carried.add(id)
            left = left and left - prices[id]
        found += [id] if id else items[:1]
    return found
