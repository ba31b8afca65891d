"""One call to a webhook. `http.client` follows no redirect, and shows whether a failure came before anything left."""

import json
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPException, HTTPSConnection
from typing import Any
from urllib.parse import urlencode

from play.announcements.discord.addresses import Address

TIMEOUT_SECONDS = 10
MOST_READ = 100_000
HEADERS = {"Content-Type": "application/json", "User-Agent": "Pointwright"}


class NotReached(Exception):
    """Nothing was sent."""


class NoAnswer(Exception):
    """The request may have been acted on."""


@dataclass(frozen=True)
class Answer:
    status: int
    body: dict[str, Any]
    retry_after: str


def call(address: Address, method: str, message: str = "", payload: object = None) -> Answer:
    """`message` is the id of one to edit or delete."""
    # Only with `wait` does Discord say whether it kept a new message, and under which id.
    query = ({} if message else {"wait": "true"}) | ({"thread_id": address.thread} if address.thread else {})
    target = address.path + (f"/messages/{message}" if message else "") + (f"?{urlencode(query)}" if query else "")
    with closing(HTTPSConnection(address.host, timeout=TIMEOUT_SECONDS)) as connection:
        try:
            connection.connect()
        except OSError:
            raise NotReached from None
        try:
            connection.request(method, target, None if payload is None else json.dumps(payload), HEADERS)
            response = connection.getresponse()
            return Answer(response.status, _object_in(response.read(MOST_READ)), response.getheader("Retry-After", ""))
        except (OSError, HTTPException):
            raise NoAnswer from None


def _object_in(raw: bytes) -> dict[str, Any]:
    try:
        found = json.loads(raw)
    except (ValueError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}
