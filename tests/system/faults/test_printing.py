from contextlib import suppress
from datetime import timedelta
from itertools import count

import pytest
from django.db import DatabaseError
from django.utils import timezone

from jobs.leases import LEASE
from printing.jobs import worker
from printing.models import Chunk, Job, LastPrint, Output
from tests.printing.jobs.jobs import printed, work
from tests.printing.reading import text
from tests.support.table import Table
from tests.system.faults.failing import failing
from tests.system.faults.sites import until

pytestmark = [pytest.mark.long, pytest.mark.postgresql]
OPEN = "SELECT lease FROM printing_job WHERE state = 'open'"


@pytest.mark.parametrize("once", [True, False], ids=["one write fails", "the disk stays full"])
def test_whichever_write_fails_a_job_is_finished_whole_or_reported(transactional_db, client_of, once):
    table = Table.set()
    table.draft()
    gm, reported = client_of(table.gm), 0
    for n in count(1):
        job = printed(table.campaign, "badge", finish=False)
        with failing(at=n, once=once) as failed, suppress(DatabaseError):
            work()
        if not failed:
            break
        # There is room again, and any lease has run out.
        while worker.step(timezone.now() + LEASE + timedelta(minutes=1)):
            pass
        if Job.objects.get().failed:
            reported += 1
            assert "This print failed" in gm.get(job.get_absolute_url()).text
            assert not (Output.objects.exists() or LastPrint.objects.exists() or Chunk.objects.exists())
            gm.post(f"{job.get_absolute_url()}again/")
            work()
        assert "Joan" in text(bytes(Output.objects.get().pdf))
        Job.objects.all().delete()
        LastPrint.objects.all().delete()
    assert reported >= 5


def test_a_job_whose_worker_is_killed_is_reported_and_its_successor_runs_it_again(site):
    site.start()
    while True:
        address = site.order_print().location
        # A quick job may slip past, or end its step just as it is killed. Another is then ordered.
        until(lambda: site.query(f"{OPEN} AND lease != ''") or not site.query(OPEN))
        held = site.query(f"{OPEN} AND lease != ''")
        site.kill_job_worker()
        if held and held == site.query(OPEN):
            break
    site.query("UPDATE printing_job SET leased_until = created WHERE lease != ''")  # Three minutes pass.
    assert "This print failed" in site.page("gm", address).text
    assert site.page("gm", f"{address}print.pdf").status == 404
    assert "Joan" in text(site.pdf_of(site.page("gm", f"{address}again/", {}).location))
    assert "The background worker stopped" in site.log()
