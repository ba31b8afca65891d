"""Orders a print job, and does the worker's part."""

from django.utils import timezone

from printing.jobs import services, worker
from printing.models import Job

SITE = "https://games.example"
USUAL = {"episode": None, "selection": "everyone", "only_changed": False, "paper": "a4", "double_sided": False}


def work():
    while worker.step(timezone.now()):
        pass


def printed(campaign, layout="pack", finish=True, **choices):
    job = services.order(campaign, SITE, layout=layout, **USUAL | choices)
    if finish:
        work()
    return Job.objects.get(id=job.id)


def pdf_of(job):
    assert job.state == "done", job.fault
    return b"".join(job.output.order_by("id").values_list("pdf", flat=True))
