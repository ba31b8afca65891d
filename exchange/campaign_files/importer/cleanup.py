"""Deletes, a little at a time, an ended import's file and notes, and all that an unfinished one had written.

A deleted campaign goes the same way, once its players have their copies.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.db import DatabaseError
from django.db.models import QuerySet
from django.utils import timezone

from campaigns.models import Campaign
from characters.models import Face
from exchange.campaign_files import stand_ins
from exchange.campaign_files.models import CampaignImport
from exchange.campaign_files.tables import belonging_to, carried
from exchange.ending import aftermath
from exchange.models import Upload
from jobs.leases import State, for_one_turn
from printing.models import Job, Stamp

KEPT_FOR = timedelta(days=7)
RETRY_AFTER = timedelta(hours=1)


def step(now: datetime) -> bool:
    """False if there are none."""
    due = CampaignImport.objects.filter(swept=False, touched__lte=max(now, timezone.now()))
    if job := due.exclude(state=State.OPEN).order_by("touched").first():
        sweep(job)
    elif (old := CampaignImport.objects.filter(swept=True, touched__lt=now - KEPT_FOR)).exists():
        old.delete()
    return bool(job)


def discard(campaign: Campaign, bookmark: dict[str, bool] | None = None) -> CampaignImport:
    """Nobody can reach the campaign once the caller commits. It is then swept away as a failed import is."""
    Campaign.objects.filter(id=campaign.id).update(importing=True)
    campaign.memberships.all().delete()
    campaign.invitations.all().delete()
    campaign.characters.update(lent_to=None, claim_token=None, short_claim_token=None, link_token=None)
    Face.objects.filter(character__campaign=campaign).update(link_token=None)
    return CampaignImport.objects.create(
        new_id=campaign.id, state=State.FAILED, size=0, unpacked=0, bookmark=bookmark or {}
    )


def sweep_whole(job: CampaignImport) -> None:
    """If this is cut short, the worker finishes it."""
    with suppress(DatabaseError):
        if any(_deletions(job)):
            CampaignImport.objects.filter(id=job.id).delete()


def sweep(job: CampaignImport) -> bool:
    """For one turn. True once nothing is left."""
    return any(for_one_turn(_deletions(job)))


def _deletions(job: CampaignImport) -> Iterator[bool]:
    """Pauses after each transaction, and says whether that was the last."""
    yield from _in_batches(job.pieces.all(), 4)
    if job.state == State.FAILED:
        if campaign := Campaign.objects.filter(id=job.new_id, importing=True).first():
            yield from aftermath.hand_out_copies(campaign)
            if campaign.characters.exclude(owner=None).exists():
                CampaignImport.objects.filter(id=job.id).update(touched=timezone.now() + RETRY_AFTER)
                return
            yield from aftermath.mend_links(campaign, job)
            # These are large, and would otherwise go all at once with the campaign's own row.
            for left_out, size in ((Job, 1), (Upload, 1), (Stamp, 100)):
                yield from _in_batches(left_out._base_manager.filter(campaign=campaign), size)
            for table in reversed(carried()):
                yield from _in_batches(table._base_manager.filter(belonging_to(campaign, table)), 100)
        yield from _in_batches(stand_ins.left_by(job.new_id), 50)
    yield from _in_batches(job.batches.all(), 100)
    CampaignImport.objects.filter(id=job.id).update(swept=True)
    yield True


def _in_batches(rows: QuerySet[Any], size: int) -> Iterator[bool]:
    while ids := list(rows.order_by().values_list("pk", flat=True)[:size]):
        rows.model._base_manager.filter(pk__in=ids).delete()
        yield False
