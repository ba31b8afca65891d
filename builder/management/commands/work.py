import os
import signal
import sys
import threading
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from builder.worker import tasks
from printing.pdf.typst_process import press

# Pages come before printing. Much more, and a busy site would wait for a lock that this process holds.
NICENESS = 7


class Command(BaseCommand):
    help = "Does the site's timed work, such as reminders, until it is stopped. `serve` runs this by itself."
    # They would import every view, which this process has no use for.
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--once", action="store_true", help="do what is due and stop, as for cron")
        parser.add_argument("--attached", action="store_true", help="stop when standard input closes")

    def handle(self, *args: Any, once: bool, attached: bool, **options: Any) -> None:
        if once:
            if failed := [task.name for task in tasks.TASKS if not tasks.attempt(task)]:
                raise CommandError(f"These tasks failed: {', '.join(failed)}.")
            return
        if hasattr(os, "nice"):
            os.nice(NICENESS)
        press.apart = True
        stop = threading.Event()
        # From a thread, as the signal may arrive while this one holds the event's lock.
        signal.signal(signal.SIGTERM, lambda *_: threading.Thread(target=stop.set).start())
        if attached:
            threading.Thread(target=_stop_with_input, args=(stop,), daemon=True).start()
        tasks.keep_running(tasks.TASKS, stop)


def _stop_with_input(stop: threading.Event) -> None:
    # Not sys.stdin.read(), whose lock Python would wait for as it exits.
    while os.read(sys.stdin.fileno(), 1024):
        pass
    stop.set()
