"""The worker's side of a print job: choose the characters, render them a chunk at a time, then join the chunks."""

from collections.abc import Iterator
from datetime import datetime
from itertools import chain
from tempfile import TemporaryFile

from django.utils import timezone
from django.utils.translation import gettext as _

from jobs import leases
from jobs.leases import State
from printing.badges.wearers import in_order
from printing.jobs import render, selection, services
from printing.jobs.desk_list import desk_list
from printing.jobs.kinds import KINDS, PACK
from printing.jobs.render import Entry
from printing.models import Job, LastPrint
from printing.pdf.merge import Section, join

# Each is a transaction of its own, so that a long PDF keeps nobody waiting for the database.
SLICE = 2 * 1024 * 1024


def step(now: datetime) -> bool:
    return leases.step(Job.objects.select_related("campaign", "episode"), work_on, now)


def work_on(job: Job) -> None:
    with timezone.override(job.campaign.zone):
        if job.cast is None:
            services.clear_surplus(job.campaign)
            with leases.saving(job, cast=selection.chosen(job)):
                return
        if job.done < job.total:
            _set_more(job, job.cast[job.done : job.done + KINDS[job.layout].chunk])
        else:
            _finish(job)


def _set_more(job: Job, ids: list[str]) -> None:
    batch = render.batch(job, ids)
    for number, section in enumerate(batch.sections or [Section(b"")]):
        entries = [] if number else batch.entries
        with leases.writing(job):
            job.chunks.create(pdf=section.pdf, starts=section.starts, entries=entries)
    with leases.saving(job, done=job.done + len(ids), missing=_with(job, batch)):
        pass


def _finish(job: Job) -> None:
    kind, lists = KINDS[job.layout], job.chunks.order_by("id").values_list("entries", flat=True)
    entries: list[Entry] = [entry for each in lists for entry in each]
    badges = render.card_batch(job, in_order(card for entry in entries for card in entry.get("badges", ())))
    sheets = desk_list(job, entries) if entries and job.layout == PACK else []
    desk = [Section(pdf, [] if number else [(_("Desk list"), 0)]) for number, pdf in enumerate(sheets)]
    title = f"{kind.name}: {job.episode or job.campaign}"
    with TemporaryFile() as file:
        sections = chain(desk, _stored(job), badges.sections)
        pages = join(sections, title, file, job.double_sided and not kind.shared_pages)
        file.seek(0)
        while pages and (some := file.read(SLICE)):
            with leases.writing(job):
                job.output.create(pdf=some)
    services.delete_singly(job.chunks.all())
    with leases.saving(job, state=State.DONE, pages=pages, missing=_with(job, badges)):
        LastPrint.objects.bulk_create(
            [LastPrint(character_id=entry["id"], layout=job.layout, marks=entry["marks"]) for entry in entries],
            update_conflicts=True,
            update_fields=["marks"],
            unique_fields=["character", "layout"],
        )


def _with(job: Job, batch: render.Batch) -> str:
    return "".join(sorted({*job.missing, *batch.missing}))


def _stored(job: Job) -> Iterator[Section]:
    for id in list(job.chunks.order_by("id").values_list("id", flat=True)):
        if not (chunk := job.chunks.defer("entries").filter(id=id).first()):
            raise leases.LeaseLost
        if chunk.pdf:
            yield Section(bytes(chunk.pdf), chunk.starts)
