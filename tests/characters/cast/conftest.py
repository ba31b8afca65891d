import pytest

from characters.cast import assignment
from characters.create import services
from characters.sheet import profile
from rules.engine import Draft
from tests.characters.sheet.making import give_portrait
from tests.rules.builders import JOAN, pick
from tests.support.table import fresh


@pytest.fixture
def written(table):
    """Joan, written and approved by the GM for Sam, who has no account."""
    picks = (*JOAN, pick("dark-secret", 1, "Born in Zanzibar", secret=True))
    joan = services.create(table.campaign, None, "Joan", Draft.model_validate({"picks": picks}))
    profile.describe(joan, joan.profile_version, "Joan", "A doctor", "A spy for Ruritania")
    give_portrait(joan)
    assignment.submit_approved(joan, table.gm, joan.version, "The twist is in act three")
    assignment.recast(table.campaign, {joan.id: assignment.Recasting("", "Sam Okafor")})
    return fresh(joan)
