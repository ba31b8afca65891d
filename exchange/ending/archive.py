"""Archiving a campaign and restoring it. Only a date changes, so restoring brings everything back."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Notification, User
from accounts.notifications import notify
from campaigns.locks import lock_as_gm
from campaigns.models import Campaign
from exchange.ending.aftermath import BATCH, leading_into
from play.episodes.sign_ups import places


@transaction.atomic
def archive(campaign: Campaign, by: User) -> None:
    if not lock_as_gm(campaign, by).archived_at:
        campaign.archived_at = timezone.now()
        _stop_asking(campaign)
        _save_and_tell(campaign, by, _("%(campaign)s has been archived. You can still read, print and copy from it."))


@transaction.atomic
def restore(campaign: Campaign, by: User) -> None:
    if lock_as_gm(campaign, by).archived_at:
        campaign.archived_at = None
        _save_and_tell(campaign, by, _("%(campaign)s has been restored, and is open for play again."))
        places.settle_all(campaign, timezone.now())


def _stop_asking(campaign: Campaign) -> None:
    """Nothing in it can be dealt with, so its notifications would never clear."""
    asking = Notification.objects.filter(read=False, user__memberships__campaign=campaign).exclude(matter="")
    ids = leading_into(campaign, asking) if asking.exists() else []
    for start in range(0, len(ids), BATCH):
        Notification.objects.filter(pk__in=ids[start : start + BATCH]).update(read=True)


def _save_and_tell(campaign: Campaign, by: User, text: str) -> None:
    campaign.save(update_fields=["archived_at"])
    others = campaign.memberships.exclude(user=by).values_list("user_id", flat=True)
    notify(others, text % {"campaign": campaign.name}, campaign.home_url)
