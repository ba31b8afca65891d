import pytest

from tests.rules.builders import pick

from .reworks import STATS


@pytest.fixture
def liar(table):
    """With 24 STAT and 64 Ability points left."""
    return table.approved(*STATS, pick("lie", 3))
