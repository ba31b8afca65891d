"""Characters with linked ones, made through the services."""

import secrets

from characters import sheets
from characters.builder import drafts, linked_characters
from tests.rules.builders import pick
from tests.support.table import fresh

MODULES = ["magic", "psionics", "supernatural"]


def on(character, part=""):
    return drafts.Ticket(secrets.token_hex(8), character.version, part)


def link(character, kind, name, base=""):
    return linked_characters.add(character, on(character), kind, name, base).sheet.part.id


def mage(table, level=3, **fields):
    """With her wolf's id."""
    character = table.draft(pick("familiar", level), name="Morgan", **fields)
    return character, link(character, "familiar", "Ash", "wolf")


def raise_(character, part, trait, by=1, mend=False):
    return drafts.step(character, on(character, part), trait, by, mend=mend)


def drafted(character, part=""):
    whole = sheets.draft_sheet(fresh(character))
    return whole.parts[part] if part else whole


def in_force(character, part=""):
    whole = sheets.sheet_in_force(fresh(character))
    return whole.parts[part] if part else whole
