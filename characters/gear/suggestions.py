"""The gear that the Gear step offers first."""

from characters.gear.outfits import money_under, offer_under
from characters.models import Character
from rules.engine import Sheet
from rules.engine.table.starting_gear import Stock


def suggested_gear(character: Character, sheet: Sheet) -> list[Stock]:
    """The game's own suggestions."""
    offer = offer_under(sheet.rules)
    usual = [id for id in money_under(sheet.rules).starting.suggests if id in offer]
    return [offer[id] for id in usual]
