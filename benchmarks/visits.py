"""Requests as a signed-in browser makes them, sent straight to a WSGI application."""

import gzip
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.conf import settings
from django.test import Client, RequestFactory

from accounts.models import User

CSRF_SECRET = "b" * 32


class Answer(NamedTuple):
    ms: float
    body: bytes  # Uncompressed.
    sent: int  # The bytes of its headers, and of its body as it travelled.


@dataclass(frozen=True)
class Visit:
    """It can be pickled, so that one process may plan it and another answer it."""

    session: str
    path: str
    click: Mapping[str, Any] | None = None  # The fields that the builder's script posts.
    before: Callable[[], None] | None = None  # What has happened on the site meanwhile. It is not timed.

    def send(self, handler: Callable[..., Any]) -> Answer:
        environ, start = self._environ(), time.perf_counter()
        response = handler(environ, lambda *_: None)
        body = b"".join(response)
        response.close()
        ms = 1000 * (time.perf_counter() - start)
        if response.status_code != 200:
            raise RuntimeError(f"{self.path} answered {response.status_code}")
        plain = gzip.decompress(body) if response.get("Content-Encoding") == "gzip" else body
        return Answer(ms, plain, len(response.serialize_headers()) + len(body))

    def _environ(self) -> dict[str, Any]:
        cookies = f"{settings.SESSION_COOKIE_NAME}={self.session}; {settings.CSRF_COOKIE_NAME}={CSRF_SECRET}"
        headers = {"Host": "localhost", "Cookie": cookies, "Accept-Encoding": "gzip", "X-CSRFToken": CSRF_SECRET}
        factory, form = RequestFactory(headers=headers), "application/x-www-form-urlencoded"
        if self.click is None:
            return factory.get(self.path).environ
        return factory.post(self.path, urlencode(self.click), form, headers={"HX-Request": "true"}).environ


def session_of(user: User) -> str:
    client = Client()
    client.force_login(user)
    return client.cookies[settings.SESSION_COOKIE_NAME].value
