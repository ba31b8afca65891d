import pytest

from tests.characters.corrections.reworks import STATS
from tests.rules.builders import pick


@pytest.fixture
def liar(table):
    """With 24 STAT and 64 Ability points left."""
    return table.approved(*STATS, pick("lie", 3))
