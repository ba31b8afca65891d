"""Upload, preview and confirm: the same for every kind of import.

A confirmation makes its plan again and prepares it with no lock held. Under the lock it only checks that nothing has
moved, and writes. Whatever takes more than a moment is left to the background worker.
"""

import re
import time
from contextlib import AbstractContextManager, nullcontext
from datetime import datetime, timedelta
from functools import cache
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.access import role_in
from campaigns.locks import lock_campaign
from campaigns.models import NAME_LIMIT, Campaign, Role
from campaigns.read_only import Archived
from exchange.models import Stage, Upload, UploadJob
from exchange.spreadsheets.reader import grids
from exchange.spreadsheets.uploads.kinds import KINDS
from exchange.spreadsheets.uploads.plans import Plan, watched_by
from exchange.spreadsheets.uploads.previews import Preview, preview_of
from exchange.spreadsheets.uploads.writer import Writer, overtaken
from jobs import leases
from jobs.leases import State
from web.refusals import Refused

KEPT_FOR = timedelta(days=1)
# What a request does itself: a file of this size, whose rows take this much processor time.
QUICK_BYTES, QUICK_SECONDS = 100_000, 1.0
RENEWED_FOR = timedelta(minutes=1)
MOST_RESTARTS = 2
MOST_PREVIEWS = 3
Options = dict[str, Any]


class TooLong(Exception):
    """For a request to do itself."""


@transaction.atomic
def receive(campaign: Campaign, kind: str, name: str, raw: bytes) -> Upload:
    grids.check_size(len(raw))
    abandoned(timezone.now()).only("id").delete()
    return Upload.objects.create(campaign=campaign, kind=kind, name=grids.tidy(name)[:NAME_LIMIT], content=raw)


def abandoned(now: datetime) -> QuerySet[Upload]:
    return Upload.objects.filter(imported=None, created__lt=now - KEPT_FOR).exclude(jobs__state=State.OPEN)


def job_for(upload: Upload, options: Options) -> UploadJob | None:
    """The one that is importing it, whatever the choices; or else the one for these."""
    found = list(upload.jobs.defer("preview"))
    importing = [job for job in found if upload.imported or (job.seen and job.state == State.OPEN)]
    return next(iter(importing or [job for job in found if job.options == options]), None)


def preview(upload: Upload, options: Options) -> Preview | None:
    """None if it has been left to a job."""
    try:
        return _quickly(upload, options)
    except TooLong:
        _order(upload, options)
        return None


def confirm(upload: Upload, by: User, options: Options, seen: str) -> None:
    """Imports it, or has the worker do so. `seen` is the digest of the plan that was previewed."""
    if not re.fullmatch("[0-9a-f]{64}", seen):
        raise overtaken()
    if job_for(upload, options):
        _order(upload, options, by, seen)
        return
    writer = _writer(upload, by)
    try:
        made = _quickly(upload, options)
    except TooLong:
        _order(upload, options, by, seen)
        return
    try:
        plan = _confirmed(made, options, seen)
        writer.prepare(plan.work)
        _commit(upload, writer, plan)
    except Refused:
        if not Upload.objects.filter(id=upload.id).exclude(imported=None).exists():  # By a double click's twin.
            raise
    if upload.pending and (job := job_for(upload, options)):
        leases.hurry(job, _work)


@transaction.atomic
def retry(upload: Upload, by: User, options: Options) -> None:
    """Forgets a kept preview or a failure. An import that has begun to show goes on from where it stopped."""
    _lock(upload)
    if upload.pending:
        upload.jobs.filter(state=State.FAILED).update(state=State.OPEN, by=by, fault="", restarts=0)
    elif (job := job_for(upload, options)) and not job.running:
        job.delete()


@transaction.atomic
def cancel(upload: Upload) -> bool:
    """False if it is too late."""
    _lock(upload)
    if not upload.imported:
        upload.jobs.only("id").delete()
    return not upload.imported


def step(now: datetime) -> bool:
    """The worker's turn. A job whose worker died starts its step again, which is safe: a step shows all or nothing."""
    dead = UploadJob.objects.filter(state=State.OPEN, leased_until__lt=now, restarts__lt=MOST_RESTARTS)
    if dead.exists():
        dead.update(lease="", leased_until=None, restarts=F("restarts") + 1)
    return leases.step(UploadJob.objects.defer("preview"), _work, now)


def _lock(upload: Upload) -> None:
    lock_campaign(upload.campaign)
    upload.refresh_from_db(fields=["imported", "pending", "result"])


def _quickly(upload: Upload, options: Options) -> Preview:
    began = cache(time.thread_time)  # From the first row on: a worker that has yet to load the rules is no big job.

    def watch(done: int, total: int) -> None:
        if time.thread_time() - began() > QUICK_SECONDS:
            raise TooLong

    if len(upload.content) > QUICK_BYTES:
        raise TooLong
    with watched_by(watch):
        return preview_of(upload, options)


@transaction.atomic
def _order(upload: Upload, options: Options, by: User | None = None, seen: str = "") -> None:
    """Asking twice makes one job."""
    _lock(upload)
    if upload.imported:
        return
    if not (job := job_for(upload, options)):
        older = upload.jobs.order_by("-created").values_list("id", flat=True)[MOST_PREVIEWS - 1 :]
        upload.jobs.filter(id__in=list(older)).only("id").delete()
        upload.jobs.create(options=options, by=by, seen=seen)
    elif seen and not (job.seen and job.running):
        fresh = {"lease": "", "leased_until": None, "fault": "", "done": 0, "total": 0, "stage": Stage.READING}
        upload.jobs.filter(id=job.id).update(state=State.OPEN, by=by, seen=seen, touched=timezone.now(), **fresh)


def _writer(upload: Upload, by: User | None) -> Writer[Any]:
    writer = KINDS[upload.kind].writer(upload.campaign, _gm(upload.campaign, by))
    writer.begin()
    return writer


def _gm(campaign: Campaign, by: User | None) -> User:
    if not by or role_in(by, campaign) != Role.GM:
        raise Refused(_("Whoever confirmed this import is no longer a GM here."))
    # The worker has no request for the campaign's lock to refuse.
    if Campaign.objects.filter(id=campaign.id).exclude(archived_at=None).exists():
        raise Archived
    return by


def _confirmed(made: Preview, options: Options, seen: str) -> Plan[Any]:
    if not (plan := made.plan):
        raise Refused(made.fault)
    if plan.digest != seen:
        raise overtaken()
    if plan.errors:
        raise Refused(_("Nothing was imported, because some rows have errors."))
    if not all(map(options.get, plan.questions)):
        raise Refused(_("Nothing was imported, because a question has not been answered."))
    if not plan.writes:
        raise Refused(_("There is nothing new to import."))
    return plan


@transaction.atomic
def _commit(upload: Upload, writer: Writer[Any], plan: Plan[Any], job: UploadJob | None = None) -> None:
    _lock(upload)
    if upload.imported:
        return
    with leases.saving(job) if job else nullcontext():
        _gm(upload.campaign, writer.by)
        upload.result, upload.pending = writer.commit(), writer.later or None
        upload.imported, upload.content, upload.keys = timezone.now(), b"", [outcome.key for outcome in plan.writes]
        upload.save()
        upload.jobs.only("id").delete()
        if writer.later:
            upload.jobs.create(by=writer.by, stage=Stage.WRITING, total=len(writer.later))


def _work(job: UploadJob) -> None:
    upload = Upload.objects.select_related("campaign").get(id=job.upload_id)
    if upload.pending:
        _write_more(upload, job)
        return
    writer = _writer(upload, job.by) if job.seen else None
    with _reporting(job, Stage.CHECKING):
        made = preview_of(upload, job.options)
    fault = ""
    if writer:
        try:
            plan = _confirmed(made, job.options, job.seen)
            with _reporting(job, Stage.WRITING):
                writer.prepare(plan.work)
            _commit(upload, writer, plan, job)
            return
        except Refused as refusal:
            fault = refusal.message
        if made.plan and made.plan.digest == job.seen:  # What moved did so after this plan was made.
            with _reporting(job, Stage.CHECKING):
                made = preview_of(Upload.objects.get(id=upload.id), job.options)
    with leases.saving(job, state=State.DONE, preview=made.packed(), seen="", fault=fault):
        pass


def _write_more(upload: Upload, job: UploadJob) -> None:
    write = KINDS[upload.kind].writer(upload.campaign, _gm(upload.campaign, job.by)).resume(upload.pending[job.done])
    with transaction.atomic():
        lock_campaign(upload.campaign)
        _gm(upload.campaign, job.by)
        with leases.saving(job, done=job.done + 1):
            Upload.objects.filter(id=upload.id).update(result=write(upload.result))
            if job.done + 1 == job.total:
                Upload.objects.filter(id=upload.id).update(pending=None)
                job.delete()


def _reporting(job: UploadJob, stage: Stage) -> AbstractContextManager[None]:
    """Once a second, it records the progress, renews the lease, and stops the work if that has been cancelled."""
    due = 0.0

    def report(done: int, total: int) -> None:
        nonlocal due
        if time.monotonic() < due:
            return
        with leases.writing(job, stage=stage, done=done, total=total, leased_until=timezone.now() + RENEWED_FOR):
            due = time.monotonic() + 1

    return watched_by(report)
