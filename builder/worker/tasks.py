"""The background worker's periodic tasks. To add one, add a line to `TASKS`."""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from threading import Event, Thread

from django.db import close_old_connections
from django.utils import timezone

from accounts import password_resets, throttles
from accounts.mail import outbox
from builder.server.outages import outage_behind
from builder.worker import pruning
from exchange.backup import nightly
from exchange.campaign_files.importer import cleanup, jobs
from exchange.spreadsheets.cast.writer import sweep
from exchange.spreadsheets.uploads import flow
from play.announcements.discord import delivery
from play.episodes.reminders import send_due
from play.episodes.sign_ups.attendees import erase_expired
from printing.jobs import services, worker

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Task:
    """Every server runs every task, so a task claims its work in the database."""

    name: str
    run: Callable[[datetime], object]
    seconds: float  # From the end of one turn to the start of the next.
    stepwise: bool = False  # A true result asks for another turn as soon as the others that are due have had theirs.
    apart: bool = False  # It is long, so it has a thread of its own. Stopping the site cuts it short.


class Turn(Enum):
    DONE = auto()
    MORE = auto()
    FAILED = auto()


TASKS = (
    Task("reminders", send_due, seconds=60),
    Task("mail", outbox.step, seconds=1, stepwise=True, apart=True),
    Task("Discord", delivery.step, seconds=1, stepwise=True, apart=True),
    Task("old sensitive answers", erase_expired, seconds=10 * 60),
    Task("old mail", outbox.prune, seconds=60 * 60),
    Task("old reset links", password_resets.prune, seconds=60 * 60),
    Task("old throttle counts", throttles.prune, seconds=10 * 60),
    Task("print jobs", worker.step, seconds=1, stepwise=True),
    Task("campaign imports", jobs.step, seconds=1, stepwise=True),
    Task("leftovers of imports", cleanup.step, seconds=5, stepwise=True),
    Task("old prints", services.clear_old, seconds=60 * 60),
    Task("pruning", pruning.step, seconds=6 * 60 * 60, stepwise=True),
    Task("nightly backup", nightly.back_up, seconds=15 * 60, apart=True),
    Task("spreadsheets", flow.step, seconds=1, stepwise=True, apart=True),
    Task("unfinished imports", sweep, seconds=60, stepwise=True),
)


def keep_running(tasks: Sequence[Task], stop: Event) -> None:
    for task in tasks:
        if task.apart:
            Thread(target=_take_turns, args=([task], stop), daemon=True).start()
    _take_turns([task for task in tasks if not task.apart], stop)


def _take_turns(tasks: Sequence[Task], stop: Event) -> None:
    due = dict.fromkeys(tasks, time.monotonic())
    while True:
        task = min(due, key=due.__getitem__)
        if stop.wait(max(0, due[task] - time.monotonic())):
            return
        pause = 0 if _turn(task) is Turn.MORE else task.seconds
        due[task] = time.monotonic() + pause


def attempt(task: Task) -> bool:
    """Does all that is due, and says whether that went well."""
    while (turn := _turn(task)) is Turn.MORE:
        pass
    return turn is Turn.DONE


def _turn(task: Task) -> Turn:
    """A task that fails is logged, and holds up no other."""
    try:
        result = task.run(timezone.now())
    except Exception as error:
        if outage := outage_behind(error):
            logger.error("The task “%s” must wait: %s", task.name, outage.cause)
        else:
            logger.exception("The task “%s” failed.", task.name)
        return Turn.FAILED
    finally:
        close_old_connections()
    return Turn.MORE if task.stepwise and result else Turn.DONE
