import pytest

from tests.play.goods.market import Market


@pytest.fixture
def market(db):
    return Market.open()
