import pytest

from tests.play.downtime.making import schedule


@pytest.fixture
def episode(table):
    return schedule(table)


@pytest.fixture
def joan(table, episode):
    return table.approved()
