import factory

from accounts.models import User
from campaigns import services as campaign_services
from campaigns.models import Campaign, Membership, Role

PASSWORD = "seven brass lanterns"


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda n: f"player{n}")
    password = factory.django.Password(PASSWORD)


class CampaignFactory(factory.django.DjangoModelFactory):
    """Takes `gm`, `game`, `modules`, `settings` and `solo`. The result has its GM as `.gm`."""

    class Meta:
        model = Campaign

    gm = factory.SubFactory(UserFactory)
    name = factory.Sequence(lambda n: f"Campaign {n}")
    game = "rtlb"
    default_sharing = "private"  # So that a test shares only what it says. A real new campaign has "summary".

    @classmethod
    def _create(cls, model_class, gm, **fields):
        campaign = campaign_services.create(gm, **fields)
        campaign.gm = gm
        return campaign


class MembershipFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Membership

    campaign = factory.SubFactory(CampaignFactory)
    user = factory.SubFactory(UserFactory)
    role = Role.PLAYER
