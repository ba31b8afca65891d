"""How many episodes each player has been to, for the People page."""

from collections import Counter

from django.db.models import Count, Exists, OuterRef, Q

from campaigns.hooks import Attendance
from campaigns.models import Campaign
from play.checkout.models import Receipt
from play.episodes.models import SignUp


def attendance_in(campaign: Campaign) -> Attendance:
    """By the characters that they play today: one was checked out or, before check-out is over, arrived."""
    arrivals = SignUp.objects.exclude(arrived_at=None)
    begun = Exists(arrivals.filter(episode=OuterRef("pk"))) | Exists(Receipt.objects.filter(episode=OuterRef("pk")))
    held = campaign.episodes.filter(begun | Q(checked_out_at__isnull=False), cancelled=False)
    receipts = Receipt.objects.filter(episode__campaign=campaign, episode__cancelled=False)
    counted = receipts.filter(episode=OuterRef("episode"), character__owner=OuterRef("character__owner"))
    arrived = arrivals.filter(episode__campaign=campaign, episode__cancelled=False, episode__checked_out_at=None)
    by_user = Counter[int]()
    for rows in (receipts, arrived.filter(~Exists(counted))):
        by_user.update(dict(rows.order_by().values_list("character__owner").annotate(Count("episode", distinct=True))))
    return Attendance(held.count(), by_user)
