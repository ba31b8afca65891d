"""Upload, preview and confirm: the same for every kind of import."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refused, Stale
from campaigns.models import NAME_LIMIT, Campaign
from campaigns.services import lock_rules
from exchange.models import Upload
from exchange.spreadsheets import grids, reading, spelling
from exchange.spreadsheets.kinds import KINDS
from exchange.spreadsheets.plans import Plan

KEPT_FOR = timedelta(days=1)


@transaction.atomic
def receive(campaign: Campaign, kind: str, name: str, raw: bytes) -> Upload:
    grids.check_size(len(raw))
    Upload.objects.filter(imported=None, created__lt=timezone.now() - KEPT_FOR).delete()
    return Upload.objects.create(campaign=campaign, kind=kind, name=grids.tidy(name)[:NAME_LIMIT], content=raw)


def table_of(upload: Upload, options: Mapping[str, Any]) -> reading.Table:
    known = KINDS[upload.kind].headings(upload.campaign)
    return reading.read(bytes(upload.content), known, options.get("encoding", ""), options.get("sheet", ""))


def plan_of(upload: Upload, table: reading.Table, options: Mapping[str, Any]) -> Plan[Any]:
    with spelling.few_suggestions():
        return KINDS[upload.kind].plan(upload.campaign, table, options)


@transaction.atomic
def confirm(upload: Upload, by: User, options: Mapping[str, Any], seen: str) -> None:
    """All or nothing. `seen` is the digest of the plan that was previewed."""
    lock_rules(upload.campaign)
    upload.refresh_from_db(fields=["imported"])
    if upload.imported:
        return
    plan = plan_of(upload, table_of(upload, options), options)
    if plan.digest != seen:
        raise Stale(_("The campaign has changed since that preview, so nothing was imported. Check this one."))
    if plan.errors:
        raise Refused(_("Nothing was imported, because some rows have errors."))
    if not plan.writes:
        raise Refused(_("There is nothing new to import."))
    upload.result = KINDS[upload.kind].apply(upload.campaign, by, plan.work)
    upload.imported, upload.content, upload.keys = timezone.now(), b"", [outcome.key for outcome in plan.writes]
    upload.save()
