import pytest

from characters.factions import services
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
    cabal = services.create(table.campaign, "Obsidian Cabal", secret=True)
    services.enrol(cabal, [joan.id])
    return cabal
