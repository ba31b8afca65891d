import pytest

from campaigns import invitations
from tests.support.factories import CampaignFactory, MembershipFactory


@pytest.fixture
def campaign(db):
    return CampaignFactory(name="The Clockwork Court", description="Fridays at the mill.")


@pytest.fixture
def gm(campaign):
    return campaign.gm


@pytest.fixture
def seat(campaign):
    return MembershipFactory(campaign=campaign)


@pytest.fixture
def player(seat):
    return seat.user


@pytest.fixture
def co_gm(campaign):
    return MembershipFactory(campaign=campaign, role="gm").user


@pytest.fixture
def invitation(campaign, gm):
    return invitations.invite(campaign, gm)
