"""The gear that the Gear step offers first."""

from itertools import zip_longest

from characters.gear.outfits import money_under, offer_under
from characters.kits.suggestions import kits_of
from characters.models import Character
from rules.engine import Sheet
from rules.engine.table.starting_gear import Stock

MOST, FEWEST = 8, 5


def suggested_gear(character: Character, sheet: Sheet) -> list[Stock]:
    """Each kit's first item, then each one's second, and so on. The game's own suggestions fill out a short list."""
    offer = offer_under(sheet.rules)
    rounds = zip_longest(*([id for id in kit.gear if id in offer] for kit in kits_of(character, sheet)))
    ids = list(dict.fromkeys(id for each in rounds for id in each if id))[:MOST]
    usual = [id for id in money_under(sheet.rules).starting.suggests if id in offer and id not in ids]
    return [offer[id] for id in (*ids, *usual[: max(0, FEWEST - len(ids))])]
