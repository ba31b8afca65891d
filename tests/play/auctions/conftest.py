import pytest

from tests.play.auctions.saleroom import Saleroom


@pytest.fixture
def room(db):
    return Saleroom(modules=["transfers"])
