import os
import threading
from datetime import UTC, datetime, timedelta

import pytest

from builder.worker import tasks
from exchange.backup import folder, nightly
from tests.exchange.backup.sites import rows_in

MONDAY = datetime(2026, 5, 4, 12, tzinfo=UTC)


@pytest.fixture
def taken(user, monkeypatch):
    """The names of the backups asked for. They are empty files, as a real one takes a second."""
    names = []
    monkeypatch.setattr(nightly, "take", lambda path: (path.touch(), names.append(path.name)))
    return names


def test_the_background_worker_makes_a_backup_by_default(joan):
    (task,) = [task for task in tasks.TASKS if task.run is nightly.back_up]
    assert tasks.attempt(task)
    (backup,) = folder.kept()
    assert [row["name"] for row in rows_in(backup.path, "characters_character")] == ["Joan"]
    assert (backup.path.parent.stat().st_mode & 0o777, backup.path.stat().st_mode & 0o777) == (0o700, 0o600)
    assert (folder.find(backup.name), folder.find("../secret-key"), folder.overdue()) == (backup, None, False)


def test_one_is_made_each_night_at_four_in_the_sites_zone(taken, settings):
    settings.TIME_ZONE = "Europe/Warsaw"
    for hours in (0, 1, 13.9):
        nightly.back_up(MONDAY + timedelta(hours=hours))
    assert taken == ["nightly-2026-05-04.backup"]
    nightly.back_up(MONDAY + timedelta(hours=14))
    assert taken[1:] == ["nightly-2026-05-05.backup"]


def test_seven_are_kept_however_old_and_other_files_are_left_alone(taken, settings):
    own = [folder.place("before-restore", "2026-01-01-120000"), folder.place("nightly", "mine")]
    abandoned, under_way = (settings.BACKUP_DIR / f".pointwright-{n}.part" for n in (1, 2))
    for path in [*own, abandoned]:
        path.touch()
        os.utime(path, (0, 0))
    under_way.touch()
    for month in range(9):
        nightly.back_up(MONDAY + timedelta(days=30 * month))
    assert set(os.listdir(settings.BACKUP_DIR)) == {*taken[2:], *(path.name for path in own), under_way.name}


def test_an_empty_site_makes_none_and_nor_does_one_that_keeps_none(taken, user, settings):
    settings.BACKUPS_KEPT = 0
    nightly.back_up(MONDAY)
    settings.BACKUPS_KEPT = 7
    user.delete()
    nightly.back_up(MONDAY)
    assert taken == []


def test_a_failure_is_reported_until_a_backup_is_made(taken, settings, caplog):
    settings.BACKUP_DIR.touch()
    nightly.back_up(MONDAY)
    assert "File exists" in folder.last_fault()
    assert f"The nightly backup to {settings.BACKUP_DIR} failed" in caplog.text
    settings.BACKUP_DIR.unlink()
    nightly.back_up(MONDAY)
    assert (len(taken), folder.last_fault()) == (1, "")
    os.utime(folder.kept()[0].path, (0, 0))
    assert folder.overdue()


def test_other_tasks_go_on_while_a_backup_is_made(transactional_db):
    stop, begun = threading.Event(), threading.Event()
    backup = tasks.Task("backup", lambda now: (begun.set(), stop.wait()), seconds=60, apart=True)
    tasks.keep_running([backup, tasks.Task("mail", lambda now: (begun.wait(), stop.set()), seconds=60)], stop)
    assert begun.is_set()
