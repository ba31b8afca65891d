import pytest

from accounts.models import Notification
from characters.conversation import services
from tests.support.factories import MembershipFactory


@pytest.fixture
def joan(table):
    character = table.draft()
    Notification.objects.all().delete()
    return character


@pytest.fixture
def co_gm(table):
    return MembershipFactory(campaign=table.campaign, role="gm").user


@pytest.fixture
def say(joan):
    return lambda by, text="Hello", character=joan: services.send(character, by, text, character.owner_id)
