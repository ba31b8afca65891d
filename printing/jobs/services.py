"""Starting, repeating and deleting a print job."""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.locks import lock_campaign
from campaigns.models import Campaign
from jobs.leases import State
from printing.models import Chunk, Job, Output
from web.refusals import Refused

MOST_OPEN = 6
MOST_KEPT = 12
KEPT_FOR = timedelta(days=7)
CHOICES = ("episode", "layout", "selection", "only_changed", "paper", "double_sided", "codes")


@transaction.atomic
def order(campaign: Campaign, site: str, **choices: Any) -> Job:
    """Asking for what is already under way gives that job."""
    lock_campaign(campaign)
    under_way = campaign.print_jobs.filter(state=State.OPEN).exclude(leased_until__lt=timezone.now())
    if twin := under_way.filter(**choices).first():
        return twin
    if under_way.count() >= MOST_OPEN:
        raise Refused(_("%(count)s jobs are printing already. Wait for one, or cancel it.") % {"count": MOST_OPEN})
    return campaign.print_jobs.create(site=site, **choices)


@transaction.atomic
def run_again(job: Job, site: str) -> Job:
    """A new job takes a failed one's place, so the old worker, should it wake, has nothing to write to."""
    again = order(job.campaign, site, **{name: getattr(job, name) for name in CHOICES})
    if job.failed:
        discard(job)
    return again


def discard(job: Job) -> None:
    # This waits out a worker that is adding a chunk, and then neither it nor a download takes up the job.
    Job.objects.filter(id=job.id).update(state=State.FAILED)
    delete_singly(job.chunks.all())
    delete_singly(job.output.all())
    Job.objects.filter(id=job.id).delete()


def delete_singly(rows: QuerySet[Chunk] | QuerySet[Output]) -> None:
    """Freeing many megabytes at once would keep others waiting for the database."""
    for id in list(rows.values_list("id", flat=True)):
        rows.filter(id=id).delete()


def discard_those_of(characters: set[str]) -> None:
    """Every job that holds one of these characters' pages."""
    for job in Job.objects.filter(campaign__characters__in=characters).distinct().only("cast"):
        if characters.intersection(job.cast or ()):
            discard(job)


def clear_old(now: datetime) -> None:
    for job in Job.objects.filter(touched__lt=now - KEPT_FOR).only("id"):
        discard(job)


def clear_surplus(campaign: Campaign) -> None:
    for job in campaign.print_jobs.defer("cast")[MOST_KEPT:]:
        if not job.running:
            discard(job)
