import pytest
from django.db import transaction

from campaigns.locks import lock_campaign
from campaigns.models import Campaign
from tests.support.table import Table

pytestmark = pytest.mark.postgresql


def test_writers_at_once_take_turns(at_once):
    campaign = Table.set().campaign

    @transaction.atomic
    def count():
        Campaign.objects.filter(pk=campaign.pk).update(details_version=lock_campaign(campaign).details_version + 1)

    at_once(*[count] * 6)
    assert Campaign.objects.get(pk=campaign.pk).details_version == campaign.details_version + 6


def test_the_lock_brings_the_rules_up_to_date_and_keeps_the_viewers_role(table):
    stored = table.campaign
    old = Campaign(pk=stored.pk, rules_id="old", whole_rules_id="old", wordings={"old": "older"})
    old.role = "gm"
    lock_campaign(old)
    assert (old.rules_id, old.whole_rules_id, old.wordings, old.role) == (stored.rules_id, None, {}, "gm")
