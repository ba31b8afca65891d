"""Shortcuts that put gear in a draft, and read what came of it."""

from characters import sheets
from characters.gear import edits
from characters.gear.outfits import outfit_of
from characters.review import approval
from rules.engine.character.picks import StartingItem
from tests.support.table import fresh, ticket


def buy(character, *ids):
    for id in ids:
        edits.add(character, ticket(character), id)
    return character


def write_in(character, name, price=0, **fields):
    item = StartingItem(id=f"own-{character.version}", name=name, price=price, write_in=True, **fields)
    edits.write_in(character, ticket(character), item)
    return character


def outfit(character):
    character = fresh(character)
    return outfit_of(character, sheets.draft_sheet(character))


def on_sheet(character):
    """Its money, and how many it has of each item."""
    held = sheets.sheet_in_play(fresh(character)).belongings
    return held.money, {item.name: item.quantity for item in held.items}


def approve(table, character):
    approval.approve(table.submit(fresh(character)), table.gm)
    return fresh(character)
