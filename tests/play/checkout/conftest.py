import pytest

from tests.play.checkout.desk import Desk, played, sign_up
from tests.play.planting import switch_on


@pytest.fixture
def episode(table):
    switch_on(table.campaign, "episodes")
    return played(table.campaign)


@pytest.fixture
def joan(table, episode):
    character = table.approved()
    sign_up(episode, character)
    return character


@pytest.fixture
def kit(table, episode):
    character = table.approved(name="Kit", owner=table.fellow)
    sign_up(episode, character, periods=2)
    return character


@pytest.fixture
def desk(table, episode, client_of):
    return lambda which=episode, query="": Desk(client_of(table.gm), which, query)
