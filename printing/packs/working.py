"""The worker's side of a print job: choose the characters, set them a chunk at a time, then join the chunks."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import Any

from django.db import DatabaseError, close_old_connections, connection, transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.ids import random_token
from printing.models import Chunk, Job, LastPrint, Output, State
from printing.packs import choosing, setting
from printing.packs.desk import desk_list
from printing.packs.kinds import KINDS, PACK
from printing.packs.setting import Entry, Section

logger = logging.getLogger(__name__)
# Far longer than any one step takes.
LEASE = timedelta(minutes=3)


class LeaseLost(Exception):
    """The job was cancelled or given up on while this worker had it."""


def step(now: datetime) -> bool:
    """One step of the job that has waited longest, so that jobs and other tasks take turns. False if none waits."""
    if not (job := lease(now)):
        return False
    try:
        with timezone.override(job.campaign.zone):
            work_on(job)
    except LeaseLost:
        pass
    except Exception as error:
        logger.exception("Print job %s failed.", job.id)
        if not connection.in_atomic_block:
            close_old_connections()
        saving = _("It could not be saved. The server’s disk may be full, or its database out of reach.")
        other = _("Something went wrong as the pages were set. The server’s log has the details.")
        # If this cannot be written either, the lease runs out, which reports it too.
        with suppress(LeaseLost):
            _fail(job, saving if isinstance(error, DatabaseError | OSError) else other)
    return True


def lease(now: datetime) -> Job | None:
    free = Job.objects.filter(Q(lease="") | Q(leased_until__lt=now), state=State.OPEN)
    for job in free.select_related("campaign", "episode").order_by("touched"):
        if job.lease:
            with suppress(LeaseLost):
                _fail(job, "")
            continue
        job.lease = random_token()
        # One statement decides between two servers. `touched` shows that nobody has done a step since it was read.
        untaken = Job.objects.filter(id=job.id, state=State.OPEN, lease="", touched=job.touched)
        if untaken.update(lease=job.lease, leased_until=now + LEASE):
            return job
    return None


def work_on(job: Job) -> None:
    if job.cast is None:
        with _saving(job, cast=choosing.chosen(job)):
            return
    if job.done >= job.total:
        return _finish(job)
    ids = job.cast[job.done : job.done + KINDS[job.layout].chunk]
    batch = setting.batch(job, ids)
    with _saving(job, done=job.done + len(ids), missing="".join(sorted({*job.missing, *batch.missing}))):
        if batch.entries:
            Chunk.objects.create(job=job, start=job.done, pdf=batch.pdf, entries=batch.entries)


def _finish(job: Job) -> None:
    setting.free_memory()
    kind, chunks = KINDS[job.layout], list(job.chunks.order_by("start"))
    entries: list[Entry] = [entry for chunk in chunks for entry in chunk.entries]
    sections = [Section(bytes(c.pdf), [("", 0)] if kind.shared_pages else _starts(c.entries)) for c in chunks]
    if entries and job.layout == PACK:
        sections.insert(0, Section(desk_list(job, entries), [(_("Desk list"), 0)]))
    title = f"{kind.name}: {job.episode or job.campaign}"
    pdf, pages, _firsts = setting.joined(sections, title, job.double_sided and not kind.shared_pages)
    with _saving(job, state=State.DONE, pages=pages):
        if entries:
            Output.objects.create(job=job, pdf=pdf)
        LastPrint.objects.bulk_create(
            [LastPrint(character_id=entry["id"], layout=job.layout, marks=entry["marks"]) for entry in entries],
            update_conflicts=True,
            update_fields=["marks"],
            unique_fields=["character", "layout"],
        )
        job.chunks.all().delete()


def _starts(entries: list[Entry]) -> list[tuple[str, int]]:
    starts = []
    for entry in entries:
        starts.append((" · ".join(filter(None, (entry["player"], entry["name"]))), entry["page"]))
        # The back of a badge must not be its owner's sheet.
        if page := entry.get("badge_page"):
            starts.append(("", page))
    return starts


def _fail(job: Job, fault: str) -> None:
    with _saving(job, state=State.FAILED, fault=fault):
        job.chunks.all().delete()


@contextmanager
def _saving(job: Job, **fields: Any) -> Iterator[None]:
    """The short transaction that ends a step. It gives the lease back, and writes nothing if that has been lost."""
    with transaction.atomic():
        held = Job.objects.filter(id=job.id, state=State.OPEN, lease=job.lease)
        if not held.update(lease="", leased_until=None, touched=timezone.now(), **fields):
            raise LeaseLost
        yield
