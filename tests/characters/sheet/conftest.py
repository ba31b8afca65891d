import pytest

from characters.sheet import sharing
from tests.characters.sheet.making import give_portrait


@pytest.fixture
def joan(table):
    """Approved, with 7 XP and a portrait, and shared with the group and by link."""
    character = table.approved(xp=7)
    give_portrait(character)
    sharing.share(character, "sheet")
    sharing.open_link(character)
    return character


@pytest.fixture
def owner(table, client_of):
    return client_of(table.owner)
