"""Deletes old rows from the tables that only grow and hold no campaign's records."""

from datetime import datetime, timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db.models import QuerySet

from accounts import act_once
from accounts.models import Notification
from campaigns.models import Campaign
from characters.models import Character
from exchange.spreadsheets.uploads import flow
from rules import pruning as rulesets

READ_NOTIFICATIONS = timedelta(days=90)
BATCH = 500


def step(now: datetime) -> bool:
    """Deletes one short batch, and says whether there may be more."""
    notifications = Notification.objects.filter(read=True, created__lt=now - READ_NOTIFICATIONS)
    if (
        _delete_some(act_once.expired(now))
        or _delete_some(notifications)
        or _delete_some(Session.objects.filter(expire_date__lt=now))
        or _delete_some(flow.abandoned(now), most=1)
        or rulesets.delete_some(now, hashes_in_json)
    ):
        return True
    rulesets.mark(now, hashes_in_json())
    return False


def hashes_in_json() -> set[str]:
    """The rulesets that are named other than by a foreign key."""
    wordings = Campaign.objects.exclude(wordings={}).values_list("wordings", flat=True).iterator()
    aside = Character.objects.exclude(set_aside={}).values_list("set_aside", flat=True).iterator()
    shown = {hash for each in wordings for pair in each.items() for hash in pair}
    return shown | {each["rules"] for each in aside if each.get("rules")}


def _delete_some(rows: QuerySet[Any], most: int = BATCH) -> bool:
    """They are looked for without the write lock."""
    if ids := list(rows.values_list("pk", flat=True)[:most]):
        rows.filter(pk__in=ids).only("pk").delete()
    return bool(ids)
