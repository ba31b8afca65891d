"""A GM asks for a print job, runs it again or throws it away."""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.refusals import Refused
from campaigns.models import Campaign
from campaigns.services import lock_rules
from printing.models import Job, State

MOST_OPEN = 6
MOST_KEPT = 12
KEPT_FOR = timedelta(days=7)
CHOICES = ("episode", "layout", "selection", "only_changed", "paper", "double_sided")


@transaction.atomic
def order(campaign: Campaign, site: str, **choices: Any) -> Job:
    """Asking for what is already under way gives that job."""
    lock_rules(campaign)
    under_way = campaign.print_jobs.filter(state=State.OPEN).exclude(leased_until__lt=timezone.now())
    if twin := under_way.filter(**choices).first():
        return twin
    if under_way.count() >= MOST_OPEN:
        raise Refused(_("%(count)s jobs are printing already. Wait for one, or cancel it.") % {"count": MOST_OPEN})
    job = campaign.print_jobs.create(site=site, **choices)
    surplus = list(campaign.print_jobs.values_list("id", flat=True)[MOST_KEPT:])
    Job.objects.filter(id__in=surplus).exclude(state=State.OPEN).delete()
    return job


@transaction.atomic
def run_again(job: Job, site: str) -> Job:
    """A new job takes a failed one's place, so the old worker, should it wake, has nothing to write to."""
    again = order(job.campaign, site, **{name: getattr(job, name) for name in CHOICES})
    if job.failed:
        discard(job)
    return again


@transaction.atomic
def discard(job: Job) -> None:
    # The lock waits out a worker that is adding a chunk.
    if locked := Job.objects.select_for_update().filter(id=job.id).first():
        locked.delete()


def discard_those_of(characters: set[str]) -> None:
    """Every job that holds one of these characters' pages."""
    for job in Job.objects.filter(campaign__characters__in=characters).distinct().only("cast"):
        if characters.intersection(job.cast or ()):
            discard(job)


def clear_old(now: datetime) -> None:
    Job.objects.filter(touched__lt=now - KEPT_FOR).delete()
