"""Starting and cancelling an import, and running one step of it in the worker."""

import shutil
import time
from contextlib import suppress
from datetime import datetime, timedelta
from typing import IO

from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.db.models import Sum
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.ids import random_token
from accounts.models import User
from accounts.notifications import notify
from exchange.campaign_files.container import MAX_UNPACKED, MEGABYTE, Reader
from exchange.campaign_files.importer import cleanup, stored_file
from exchange.campaign_files.importer.steps import Import
from exchange.campaign_files.models import CampaignImport
from jobs import leases
from jobs.leases import LeaseLost, State
from rules.engine import Unreadable
from web.refusals import Refused

# A file that unpacks to no more is imported by its own request, if that takes no longer.
SMALL, SMALL_SECONDS = 3 * MEGABYTE // 2, 3
DAILY_BYTES = 2 * MAX_UNPACKED
# An import never takes the last of the disk from the rest of the site.
SPARE_BYTES = 200 * MEGABYTE


def order(user: User, key: str, file: IO[bytes], size: int, name: str = "") -> CampaignImport:
    """Raises `Unreadable` or `Refused`, and then nothing is kept. A repeat of the request gets the same job."""
    unpacked = Reader(file).size
    job = CampaignImport(user=user, key=key, name=name, size=size, unpacked=unpacked, lease=random_token())
    _make_way(user)
    while twin := _twin_or_save(user, job):
        if _outlasts_a_wait(twin):
            return twin
        _make_way(user)
    try:
        with suppress(LeaseLost):
            _start(job, file)
    except Exception:
        # Failing this, the lease runs out, and the worker deletes what is left.
        with suppress(DatabaseError):
            if failed := _given_up(user, job):
                cleanup.sweep_whole(failed)
        raise
    job.refresh_from_db()
    return job


def _make_way(user: User) -> None:
    for job in CampaignImport.objects.filter(user=user, swept=False):
        if job.failed and (failed := _given_up(user, job)):
            cleanup.sweep(failed)  # What one turn cannot delete, the worker does.


@transaction.atomic
def _twin_or_save(user: User, job: CampaignImport) -> CampaignImport | None:
    list(User.objects.select_for_update(no_key=True).filter(pk=user.pk).values("pk"))
    theirs, now = CampaignImport.objects.filter(user=user), timezone.now()
    if twin := theirs.filter(key=job.key).exclude(state=State.FAILED).first():
        return twin
    if theirs.filter(state=State.OPEN).exists():
        raise Refused(_("You are importing a campaign already. Wait for it, or cancel it."))
    # One may wait for the worker, so that whoever cancels the wrong file can send the right one at once.
    if theirs.filter(state=State.FAILED, swept=False).count() > 1:
        raise Refused(_("Your last import is still being cleaned up. Try again in a minute."))
    today = theirs.filter(created__gt=now - timedelta(days=1)).aggregate(sum=Sum("unpacked", default=0))["sum"]
    if today + job.unpacked > DAILY_BYTES:
        text = _("One person can import %(limit)s MB of unpacked files in a day. Try again tomorrow.")
        raise Refused(text % {"limit": f"{DAILY_BYTES // MEGABYTE:,}"})
    if job.unpacked > SMALL:
        _require_room(job.size + job.unpacked)
    job.leased_until = now + leases.LEASE
    job.save(force_insert=True)
    return None


def _require_room(needed: int) -> None:
    """PostgreSQL's disk cannot be seen from here."""
    if connection.vendor == "sqlite" and shutil.disk_usage(settings.DATA_DIR).free < needed + SPARE_BYTES:
        raise Refused(_("The server’s disk has too little room for this campaign. Tell whoever runs the site."))


def _outlasts_a_wait(job: CampaignImport) -> bool:
    """So that a double click on a small file ends where a single one does: in the campaign, or in its refusal."""
    deadline = time.monotonic() + SMALL_SECONDS
    try:
        while job.running and job.unpacked <= SMALL and time.monotonic() < deadline:
            time.sleep(0.05)
            job.refresh_from_db()
    except CampaignImport.DoesNotExist:
        return False
    return not job.failed


def _start(job: CampaignImport, file: IO[bytes]) -> None:
    if job.unpacked <= SMALL:
        work, deadline = Import(job, file), time.thread_time() + SMALL_SECONDS
        while time.thread_time() < deadline:
            if work.advance():
                with leases.saving(job, state=State.DONE):
                    work.publish()
                return
    stored_file.store(job, file)
    with leases.saving(job):
        pass


def cancel(user: User, id: str) -> None:
    """Too late for one that is done."""
    under_way = CampaignImport.objects.filter(user=user, id=id, state=State.OPEN)
    under_way.update(state=State.FAILED, fault=_("It was cancelled."), lease="", touched=timezone.now())


def _given_up(user: User, job: CampaignImport) -> CampaignImport | None:
    cancel(user, job.id)
    return CampaignImport.objects.filter(id=job.id, state=State.FAILED).first()


def step(now: datetime) -> bool:
    return leases.step(CampaignImport.objects.all(), _take_turn, now)


def _take_turn(job: CampaignImport) -> None:
    # The first address that a worker asks for loads every view, which must not happen under the lock.
    address = reverse("casting", args=[job.new_id])
    try:
        if not job.user_id:
            raise Refused(_("Its account has been deleted."))
        _require_room(0)
        work = Import(job, stored_file.opened(job))
        # Finding its place in a large file takes a while, which is not counted against the turn.
        finished = work.advance() or any(leases.for_one_turn(iter(work.advance, None)))
    except Unreadable as error:
        raise Refused(refusal_for(error)) from None
    with leases.saving(job, state=State.DONE if finished else State.OPEN):
        if finished:
            text = _("%(name)s is imported.") % {"name": work.publish().name}
            notify([job.user_id], text, address)


def refusal_for(error: Unreadable) -> str:
    return _("This file cannot be imported: %(cause)s.") % {"cause": str(error).rstrip(".")}
