"""Times requests, and the floor for comparison, in a separate worker process."""

import statistics
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any, TypeVar

import django
from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.floor import Floor
from benchmarks.results import Result
from benchmarks.visits import Answer, Visit
from builder.wsgi import application
from printing.pdf.typst_process import press

T = TypeVar("T")
BATCH = 5


def in_new_worker(work: Callable[..., T], *arguments: Any) -> T:
    """Making a cast fills the engine's caches with those very characters, which no real worker would have met."""
    with ProcessPoolExecutor(1, get_context("spawn"), initializer=django.setup) as worker:
        return worker.submit(_as_under_serve, work, *arguments).result()


def _as_under_serve(work: Callable[..., T], *arguments: Any) -> T:
    press.apart = True
    return work(*arguments)


def measure(visits: Iterable[Visit]) -> Result:
    return in_new_worker(_measure, list(visits))


def _measure(visits: Sequence[Visit]) -> Result:
    """The first half warms up. Of the rest: the median time, and the most queries and uncompressed bytes."""
    floor, half = Floor(), len(visits) // 2
    for visit in visits[:half]:
        answer(visit)
    answers, floors, queries = [], [], []
    # Batches of the two take turns, so that a busy spell slows both. Counting queries takes time, so one visit of each
    # batch is counted and the others are timed.
    for start in range(half, len(visits), BATCH):
        first, *rest = visits[start : start + BATCH]
        queries.append(counted(first)[1])
        answers += map(answer, rest)
        floors += floor.times()
    ms, size = statistics.median(each.ms for each in answers), max(len(each.body) for each in answers)
    return Result(ms, statistics.median(floors), max(queries), size)


def answer(visit: Visit) -> Answer:
    if visit.before:
        visit.before()
    return visit.send(application)


def counted(visit: Visit) -> tuple[Answer, int]:
    """With the number of its queries."""
    if visit.before:
        visit.before()
    with CaptureQueriesContext(connection) as captured:
        return visit.send(application), len(captured)
