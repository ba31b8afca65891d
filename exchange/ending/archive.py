"""Archiving a campaign and restoring it. Only a date changes, so restoring brings everything back."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import notify
from campaigns.locks import lock_as_gm
from campaigns.models import Campaign


@transaction.atomic
def archive(campaign: Campaign, by: User) -> None:
    if not lock_as_gm(campaign, by).archived_at:
        campaign.archived_at = timezone.now()
        _save_and_tell(campaign, by, _("%(campaign)s has been archived. You can still read, print and copy from it."))


@transaction.atomic
def restore(campaign: Campaign, by: User) -> None:
    if lock_as_gm(campaign, by).archived_at:
        campaign.archived_at = None
        _save_and_tell(campaign, by, _("%(campaign)s has been restored, and is open for play again."))


def _save_and_tell(campaign: Campaign, by: User, text: str) -> None:
    campaign.save(update_fields=["archived_at"])
    others = campaign.memberships.exclude(user=by).values_list("user_id", flat=True)
    notify(others, text % {"campaign": campaign.name}, campaign.get_absolute_url())
