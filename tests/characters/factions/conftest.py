import pytest

from characters.factions import services
from tests.characters.sheet.making import give_portrait
from tests.rules.builders import JOAN, pick
from tests.support.factories import MembershipFactory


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
