"""One person's browser: cookies, connections kept open, and a network that sometimes sends a form twice."""

import gzip
import random
import re
import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from http.client import HTTPConnection
from io import BytesIO
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

PATIENCE = 600
# The server closes a connection that has been idle for longer than this, and a browser would then open another.
IDLE_SECONDS = 20
REPEATS = 0.1
FORM = "application/x-www-form-urlencoded"
HIDDEN = re.compile(r'<input type="hidden" name="(\w+)" value="([^"]*)"')


class Fault(Exception):
    """The site did something that it never should."""


class Timing(NamedTuple):
    kind: str
    seconds: float
    status: int


@dataclass(frozen=True)
class Answer:
    status: int
    location: str
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode()

    def form(self, mark: str) -> dict[str, str]:
        """The hidden fields of the form whose tag holds `mark`. Empty if there is no such form."""
        return hidden_fields(self.text, mark)


def hidden_fields(markup: str, mark: str) -> dict[str, str]:
    found = re.search(rf"<form[^>]*{re.escape(mark)}.*?</form>", markup, re.DOTALL)
    return dict(HIDDEN.findall(found[0])) if found else {}


class Browser:
    """Each request goes to any of the servers, as behind a proxy that knows nothing of sessions."""

    def __init__(self, ports: Sequence[int], seed: str) -> None:
        self.ports, self.dice = ports, random.Random(seed)
        self.cookies: dict[str, str] = {}
        self.timings: list[Timing] = []
        self._idle: dict[int, tuple[HTTPConnection, float]] = {}

    def get(self, kind: str, path: str, expected: Collection[int] = (200,), scripted: bool = False) -> Answer:
        start = time.perf_counter()
        return self._answer(kind, start, self._send(path, None, scripted), expected)

    def post(
        self,
        kind: str,
        path: str,
        fields: Mapping[str, Any],
        expected: Collection[int] = (302,),
        scripted: bool = False,
        repeats: float = REPEATS,
    ) -> Answer:
        """A share of them is sent twice: half at the same moment, half after an answer that never arrived."""
        body, chance, start = urlencode(fields, doseq=True).encode(), self.dice.random(), time.perf_counter()
        sent = [self._send(path, body, scripted)]
        if chance < repeats / 2:
            sent.append(self._send(path, body, scripted))
        answers = [self._answer(kind, start, each, expected) for each in sent]
        if repeats / 2 <= chance < repeats:
            start = time.perf_counter()
            answers.append(self._answer(kind, start, self._send(path, body, scripted), expected))
        if answers[0].status != answers[-1].status:
            raise Fault(f"{kind}: answered {answers[0].status}, and its repeat {answers[-1].status}")
        return answers[-1]

    def upload(self, kind: str, path: str, fields: Mapping[str, Any], file: bytes) -> Answer:
        body, start = encode_multipart(BOUNDARY, {**fields, "file": BytesIO(file)}), time.perf_counter()
        return self._answer(kind, start, self._send(path, body, False, MULTIPART_CONTENT), (302,))

    def close(self) -> None:
        while self._idle:
            self._idle.popitem()[1][0].close()

    def _send(self, path: str, body: bytes | None, scripted: bool, sort: str = FORM) -> HTTPConnection:
        port = self.dice.choice(self.ports)
        connection, since = self._idle.pop(port, None) or (HTTPConnection("127.0.0.1", port, timeout=PATIENCE), 0)
        if time.perf_counter() - since > IDLE_SECONDS:
            connection.close()
        headers = {"Accept-Encoding": "gzip", "Cookie": "; ".join(map("=".join, self.cookies.items()))}
        if scripted:
            headers |= {"HX-Request": "true", "X-CSRFToken": self.cookies["csrftoken"]}
        if body is None:
            connection.request("GET", path, headers=headers)
        else:
            headers |= {"Content-Type": sort, "Origin": f"http://127.0.0.1:{port}"}
            connection.request("POST", path, body, headers)
        return connection

    def _answer(self, kind: str, start: float, connection: HTTPConnection, expected: Collection[int]) -> Answer:
        response = connection.getresponse()
        body = response.read()
        self.timings.append(Timing(kind, time.perf_counter() - start, response.status))
        if response.status not in expected:
            raise Fault(f"{kind}: answered {response.status}")
        for cookie in response.headers.get_all("Set-Cookie", ()):
            name, _, value = cookie.strip().partition(";")[0].partition("=")
            self.cookies[name] = value
            if "Max-Age=0;" in cookie:
                del self.cookies[name]
        if spare := self._idle.get(connection.port):
            spare[0].close()
        # From the start, since this answer may have lain unread while its twin was waited for.
        self._idle[connection.port] = connection, start
        packed = response.getheader("Content-Encoding") == "gzip"
        return Answer(response.status, response.getheader("Location", ""), gzip.decompress(body) if packed else body)
