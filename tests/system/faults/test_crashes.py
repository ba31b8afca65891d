"""The server is killed, or its PostgreSQL stopped, while people write."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from builder import environment
from tests.printing.reading import text
from tests.system.faults.sites import until
from tests.system.faults.streams import flowing, go_on, streams_to

pytestmark = pytest.mark.postgresql


def test_sqlite_has_a_commit_on_the_disk_before_it_is_acknowledged(tmp_path, monkeypatch):
    """No test can cut the power. SQLite promises this of a write-ahead log with `synchronous` at 2, which is FULL."""
    monkeypatch.delenv("DATABASE_URL", raising=False)
    settings = environment.database(tmp_path)
    with closing(sqlite3.connect(settings["NAME"])) as database:
        database.executescript(settings["OPTIONS"]["init_command"])
        found = [database.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")]
    assert found == ["wal", 2]


@pytest.mark.long
def test_a_killed_server_has_lost_nothing_acknowledged_and_half_done_nothing(site):
    streams = streams_to(site)
    site.start()
    for changes in (2, 7):
        with flowing(streams):
            go_on(streams, changes)
            site.kill()
        site.start()
        assert site.reconciles()
        for stream in streams:
            stream.check()
    assert {answer.status for stream in streams for answer in stream.refusals} <= {503}


@pytest.mark.long
def test_the_site_and_its_worker_recover_by_themselves_when_postgresql_restarts(postgresql_site, cluster):
    site, streams = postgresql_site, streams_to(postgresql_site)
    site.start()
    with flowing(streams):
        go_on(streams, 3)
        cluster.stop("fast")
        cluster.start()
        go_on(streams, 3)
        cluster.stop("immediate")
        with ThreadPoolExecutor() as pool:
            health, backup = (
                pool.submit(site.page, "gm", "/healthz"),
                pool.submit(site.command, "backup", site.folder / "b"),
            )
            page = site.page("gm", f"/characters/{site.joan}/")
        until(lambda: all(stream.refusals for stream in streams))
        cluster.start()
        go_on(streams, 3)

    assert (page.status, health.result().status) == (503, 503)
    for answer in (page, *(answer for stream in streams for answer in stream.refusals)):
        assert answer.status == 503 and "cannot reach its database" in answer.text
    assert (backup.result().returncode, backup.result().stderr.count("\n")) == (2, 1)
    assert "Is the server running" in backup.result().stderr
    for stream in streams:
        stream.check()
    assert site.reconciles()
    assert "Joan" in text(site.pdf_of(site.order_print().location))
    assert "The background worker stopped" not in site.log()
