"""The campaign lock. A write takes the campaign's row before any character's, so that writes run one at a time."""

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet

from accounts.models import User
from campaigns import read_only
from campaigns.access import GMS_ONLY, role_in
from campaigns.models import Campaign, Role


def locked_campaigns() -> QuerySet[Campaign]:
    """Those that are read from this are locked, in order of id. Rows that point at them can still be added."""
    return Campaign.objects.select_for_update(no_key=True).order_by("id")


def lock_campaign(campaign: Campaign) -> Campaign:
    """Brings the instance's rules up to date, and gives the row as it is stored."""
    current = locked_campaigns().get(pk=campaign.pk)
    read_only.refuse_change(current, locking=True)
    campaign.rules_id, campaign.whole_rules_id = current.rules_id, current.whole_rules_id
    campaign.wordings = current.wordings
    return current


def lock_as_gm(campaign: Campaign, by: User) -> Campaign:
    current = lock_campaign(campaign)
    # Asked again under the lock: two GMs may be removing each other.
    if role_in(by, campaign) != Role.GM:
        raise PermissionDenied(GMS_ONLY)
    return current
