import pytest

from characters.services import factions
from tests.characters.pages.making import give_portrait
from tests.factories import MembershipFactory
from tests.rules.builders import JOAN, pick


@pytest.fixture
def table(table):
    table.staff = MembershipFactory(campaign=table.campaign, role="staff").user
    return table


@pytest.fixture
def joan(table):
    joan = table.approved(*JOAN, pick("dark-secret", 1, "Born in Zanzibar", secret=True))
    give_portrait(joan)
    return joan


@pytest.fixture
def cabal(table, joan):
    cabal = factions.create(table.campaign, "Obsidian Cabal", secret=True)
    factions.enrol(cabal, [joan.id])
    return cabal
