import pytest

from characters.conversation import services as conversation
from characters.factions import services
from tests.play.planting import plant
from tests.support.table import fresh


@pytest.fixture
def joan(table):
    """With something of every part of the season."""
    joan = table.approved(xp=7)
    services.enrol(services.create(table.campaign, "The Lodge", secret=True), [joan.id])
    conversation.send(fresh(joan), table.gm, "You hear a bell", table.owner.pk)
    plant(table, fresh(joan), "Zanzibar")
    return fresh(joan)
