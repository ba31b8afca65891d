import sys
import time
from threading import Event

from django.core.management import call_command

from builder.worker import tasks
from builder.worker.supervisor import supervised


def test_work_sends_the_reminders_that_are_due(transactional_db, table, schedule):
    table.approved(xp=3)
    episode = schedule(closes=1)
    call_command("work", once=True)
    assert episode.reminders.get().players == 1


def test_a_failing_task_holds_up_no_other(transactional_db, caplog):
    stop = Event()
    tasks.keep_running([tasks.Task("sums", lambda now: 1 / 0, 0), tasks.Task("last", lambda now: stop.set(), 0)], stop)
    assert "“sums” failed" in caplog.text


def test_a_child_that_ends_is_started_again(tmp_path, capsys):
    marks = tmp_path / "marks"
    marks.touch()
    with supervised([sys.executable, "-c", "import sys; open(sys.argv[1], 'a').write('x')", str(marks)], pause=0):
        give_up = time.monotonic() + 60
        while len(marks.read_text()) < 2 and time.monotonic() < give_up:
            time.sleep(0.05)
    assert marks.read_text().startswith("xx")
    assert "Starting it again" in capsys.readouterr().err
