"""Long work as a row in a table. A worker leases it for one short step at a time, so that jobs take turns."""

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import datetime, timedelta
from typing import Any, TypeVar

from django.db import DatabaseError, close_old_connections, models, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.ids import random_id, random_token
from web.refusals import Refused

logger = logging.getLogger(__name__)
# Far longer than any one step takes.
LEASE = timedelta(minutes=3)
PATIENCE = timedelta(seconds=30)
TURN_SECONDS = 1.0


class State(models.TextChoices):
    OPEN = "open"
    DONE = "done"
    FAILED = "failed"


class LeaseLost(Exception):
    """The job was cancelled or given up on while this worker had it."""


class LeasedJob(models.Model):
    id = models.CharField(primary_key=True, max_length=32, default=random_id, editable=False)
    created = models.DateTimeField(auto_now_add=True)
    state = models.CharField(max_length=20, choices=State, default=State.OPEN, db_index=True)
    lease = models.CharField(max_length=64, blank=True, help_text="Empty between steps.")
    leased_until = models.DateTimeField(null=True)
    touched = models.DateTimeField(default=timezone.now, help_text="When it was asked for, or its last step ended.")
    done = models.PositiveIntegerField(default=0, help_text="How many of them have been set.")
    fault = models.TextField(blank=True, help_text="Why it failed, for the GM.")

    class Meta:
        abstract = True

    @property
    def progress(self) -> tuple[str, int]:
        """What it is doing, in words, and the number that `done` will reach, or 0 while that is unknown."""
        raise NotImplementedError

    def clear(self) -> None:
        """Deletes what its steps have stored, in the transaction that records a failure."""

    @property
    def abandoned(self) -> bool:
        """Its worker died. This shows even when no other is left to record it."""
        return self.state == State.OPEN and self.leased_until is not None and self.leased_until < timezone.now()

    @property
    def failed(self) -> bool:
        return self.state == State.FAILED or self.abandoned

    @property
    def running(self) -> bool:
        return self.state == State.OPEN and not self.abandoned

    @property
    def neglected(self) -> bool:
        return self.running and not self.lease and self.touched + PATIENCE < timezone.now()


J = TypeVar("J", bound=LeasedJob)
T = TypeVar("T")


def step(jobs: QuerySet[J], work: Callable[[J], object], now: datetime) -> bool:
    """One step of the job that has waited longest. False if none waits.

    `work` ends in `saving`. If it raises, the job fails; a refusal's message becomes its `fault`.
    """
    if not (job := lease(jobs, now)):
        return False
    try:
        work(job)
    except LeaseLost:
        pass
    except Refused as refusal:
        _fail(job, refusal.message)
    except Exception as error:
        with suppress(DatabaseError):
            if transaction.get_autocommit():
                close_old_connections()
            # Cancelling a job deletes what its step was reading.
            if not _held(job).exists():
                return True
        logger.exception("%s failed.", job)
        unsaved = _("It could not be saved. The server’s disk may be full, or its database may be unreachable.")
        other = _("Something went wrong. The server’s log has the details.")
        # If this cannot be written either, the lease runs out, which reports it too.
        _fail(job, unsaved if isinstance(error, DatabaseError | OSError) else other)
    return True


def hurry(job: J, work: Callable[[J], object]) -> None:
    """Gives a small job one turn in the request that ordered it, outside any transaction. The worker does the rest."""
    only = type(job)._default_manager.filter(id=job.id)
    deadline = time.monotonic() + TURN_SECONDS
    while step(only, work, timezone.now()) and time.monotonic() < deadline:
        pass


def lease(jobs: QuerySet[J], now: datetime) -> J | None:
    for job in jobs.filter(Q(lease="") | Q(leased_until__lt=now), state=State.OPEN).order_by("touched"):
        if job.lease:
            _fail(job, "")
            continue
        job.lease = random_token()
        # One statement decides between two servers. `touched` shows that nobody has done a step since it was read.
        untaken = jobs.model._default_manager.filter(id=job.id, state=State.OPEN, lease="", touched=job.touched)
        if untaken.update(lease=job.lease, leased_until=now + LEASE):
            return job
    return None


def saving(job: LeasedJob, **fields: Any) -> AbstractContextManager[None]:
    """The short transaction that ends a step. It gives the lease back."""
    return writing(job, lease="", leased_until=None, **fields)


@contextmanager
def writing(job: LeasedJob, **fields: Any) -> Iterator[None]:
    """A short transaction within a step. It renews the lease, and writes nothing if that has been lost."""
    with transaction.atomic():
        now = timezone.now()
        if not _held(job).update(**{"leased_until": now + LEASE, "touched": now, **fields}):
            raise LeaseLost
        yield


def _held(job: J) -> QuerySet[J]:
    return type(job)._default_manager.filter(id=job.id, state=State.OPEN, lease=job.lease)


def for_one_turn(items: Iterable[T]) -> Iterator[T]:
    """As many items as the caller gets through in that time, and at least one."""
    deadline = time.monotonic() + TURN_SECONDS
    for item in items:
        yield item
        if time.monotonic() >= deadline:
            return


def _fail(job: LeasedJob, fault: str) -> None:
    with suppress(LeaseLost), saving(job, state=State.FAILED, fault=fault):
        job.clear()
