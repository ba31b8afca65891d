"""Sends requests to the WSGI application as a browser would, and times them beside the floor."""

import gzip
import statistics
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection
from django.test import Client, RequestFactory
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from benchmarks.floor import STOCK, Floor
from builder.wsgi import application

BATCH = 5
CSRF_SECRET = "b" * 32
Request = dict[str, Any]  # A WSGI environment.


@dataclass(frozen=True)
class Result:
    ms: float
    floor_ms: float
    queries: int
    bytes: int


@dataclass(frozen=True)
class Target:
    floors: int
    queries: int | None = None
    kilobytes: int | None = None

    def __str__(self) -> str:
        parts = (f"{self.floors} × floor", self.queries and f"{self.queries} queries")
        return ", ".join(filter(None, (*parts, self.kilobytes and f"{self.kilobytes} kB")))

    def met_by(self, result: Result) -> bool:
        return (
            result.ms <= self.floors * result.floor_ms
            and result.queries <= (self.queries or result.queries)
            and (not self.kilobytes or result.bytes <= 1000 * self.kilobytes)
        )


class Browser:
    def __init__(self, user: User) -> None:
        client = Client()
        client.force_login(user)
        session = client.cookies[settings.SESSION_COOKIE_NAME].value
        cookies = f"{settings.SESSION_COOKIE_NAME}={session}; {settings.CSRF_COOKIE_NAME}={CSRF_SECRET}"
        headers = {"Host": "localhost", "Cookie": cookies, "Accept-Encoding": "gzip", "X-CSRFToken": CSRF_SECRET}
        self._factory = RequestFactory(headers=headers)

    def get(self, path: str) -> Request:
        return self._factory.get(path).environ

    def click(self, path: str, fields: Mapping[str, Any]) -> Request:
        form = "application/x-www-form-urlencoded"
        return self._factory.post(path, urlencode(fields), form, headers={"HX-Request": "true"}).environ


def measure(requests: Iterable[Request]) -> Result:
    """The first half warms up. Of the rest: the median time, and the most queries and uncompressed bytes."""
    prepared = list(requests)
    site, floor = application, Floor()
    with STOCK:
        browser = Browser(User.objects.get_or_create(username="floor")[0])
    times, floors, queries, sizes = [], [], [], []
    half = len(prepared) // 2
    for request in prepared[:half]:
        _send(site, request)
    # Batches of the two take turns, so that a busy spell slows both. The first of each batch is not timed.
    for start in range(half, len(prepared), BATCH):
        first, *rest = prepared[start : start + BATCH]
        with CaptureQueriesContext(connection) as captured:
            _send(site, first)
        queries.append(len(captured))
        for ms, size in [_send(site, request) for request in rest]:
            times.append(ms)
            sizes.append(size)
        with STOCK:
            floors += [_send(floor, browser.get("/"))[0] for _ in range(BATCH)][1:]
    return Result(round(statistics.median(times), 3), round(statistics.median(floors), 3), max(queries), max(sizes))


def _send(handler: WSGIHandler, request: Request) -> tuple[float, int]:
    start = time.perf_counter()
    response = handler(request, lambda *_: None)
    body = b"".join(response)
    response.close()
    ms = 1000 * (time.perf_counter() - start)
    if response.status_code != 200:
        raise RuntimeError(f"{request['PATH_INFO']} answered {response.status_code}")
    return ms, len(gzip.decompress(body) if response.get("Content-Encoding") == "gzip" else body)
