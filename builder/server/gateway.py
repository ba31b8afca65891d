"""Waits for slow clients on an event loop, so that a thread is taken only for Django's own work.

Django's ASGI handler would start a thread, and so a database connection, for each request, and sets no limit on a body.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any, NamedTuple
from urllib.parse import unquote
from wsgiref.types import StartResponse, WSGIEnvironment

from django.db import close_old_connections
from django.http import HttpResponseBase

from builder.environment import THREADS
from builder.server.request_bodies import LARGEST_CAMPAIGN_MB, LARGEST_REQUEST_MB, MB, UNREAD, Unread

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

IN_MEMORY = 256 * 1024  # Of one upload or download.
ROOM = 2 * LARGEST_CAMPAIGN_MB * MB  # On disk, for all the uploads that one worker is receiving.
SILENCE_SECONDS = 60
SLOWEST_BYTES_A_SECOND = 500
DOWNLOAD_SILENCE_SECONDS = 300


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    first: bytes
    rest: tuple[Iterator[bytes], Callable[[], None]] | None  # Of a long download, and what closes it.


class Gateway:
    """An ASGI application around Django's WSGI one."""

    def __init__(self, site: Callable[[WSGIEnvironment, StartResponse], HttpResponseBase]) -> None:
        self._site = site
        self._threads = ThreadPoolExecutor(THREADS, "request")
        self._stored: dict[IO[bytes], int] = {}

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ = _environ(scope)
        if environ.pop("HTTP_TRANSFER_ENCODING", None) or int(environ.get("CONTENT_LENGTH", 0)):
            answer = await self._answer_with_body(environ, receive)
        else:
            answer = await self._answer(environ)
        await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
        if not answer.rest:
            await send({"type": "http.response.body", "body": answer.first})
            return
        (pieces, close), batch = answer.rest, answer.first
        try:
            while batch and scope["method"] != "HEAD":
                async with asyncio.timeout(DOWNLOAD_SILENCE_SECONDS):
                    await send({"type": "http.response.body", "body": batch, "more_body": True})
                batch = await self._in_thread(_batch, pieces)
            await send({"type": "http.response.body", "body": b""})
        except TimeoutError:
            return
        finally:
            await self._in_thread(close)

    async def _answer_with_body(self, environ: WSGIEnvironment, receive: Receive) -> Answer:
        body = SpooledTemporaryFile(IN_MEMORY)  # noqa: SIM115
        try:
            try:
                refusal = await self._store(environ, receive, body)
            except OSError as error:
                unread = Unread.STALLED if isinstance(error, TimeoutError) else error
                refusal = await self._answer(environ | {UNREAD: unread})
            return refusal or await self._answer(environ, body)
        finally:
            self._stored.pop(body, None)
            with suppress(OSError):  # On a full disk, closing fails just as writing did.
                body.close()

    async def _store(self, environ: WSGIEnvironment, receive: Receive, body: IO[bytes]) -> Answer | None:
        """Gives a refusal, or nothing once the whole body is there."""
        now = asyncio.get_running_loop().time
        limit, promised = LARGEST_REQUEST_MB * MB, int(environ.get("CONTENT_LENGTH", 0))
        size, more, deadline = 0, True, now() + SILENCE_SECONDS
        while True:
            if (known := max(size, promised)) > limit:
                # Only Django knows who may send more, and where.
                answer = await self._answer(environ | {"CONTENT_LENGTH": str(known), UNREAD: Unread.ASKING})
                if answer.status != Unread.ASKING:
                    return answer
                limit, deadline = LARGEST_CAMPAIGN_MB * MB, now() + SILENCE_SECONDS
            if not more:
                environ["CONTENT_LENGTH"] = str(size)
                body.seek(0)
                return None
            async with asyncio.timeout_at(deadline):
                message = await receive()
            if message["type"] != "http.request":
                return await self._answer(environ | {UNREAD: Unread.CUT_OFF})
            piece, more = message.get("body", b""), message.get("more_body", False)
            # Each byte earns a little more time, so a trickle runs out of it as a silence does.
            deadline = min(deadline + len(piece) / SLOWEST_BYTES_A_SECOND, now() + SILENCE_SECONDS)
            if (size := size + len(piece)) > IN_MEMORY:
                self._stored[body] = size
                if sum(self._stored.values()) > ROOM:
                    return await self._answer(environ | {UNREAD: Unread.NO_ROOM})
            body.write(piece)

    def _answer(self, environ: WSGIEnvironment, body: IO[bytes] | None = None) -> Awaitable[Answer]:
        return self._in_thread(self._run, environ | {"wsgi.input": body or BytesIO()})

    def _run(self, environ: WSGIEnvironment) -> Answer:
        headers: list[tuple[bytes, bytes]] = []

        def start(status: str, given: list[tuple[str, str]], *_: object) -> None:
            headers.extend((name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in given)

        response = self._site(environ, start)  # type: ignore[arg-type]
        pieces, rest = iter(response), None
        try:
            first = _batch(pieces) if response.streaming else b"".join(pieces)
            if response.streaming and len(first) >= IN_MEMORY:
                rest = pieces, response.close
        finally:
            if not rest:
                response.close()
        return Answer(response.status_code, headers, first, rest)

    def _in_thread(self, work: Callable[..., Any], *arguments: object) -> Awaitable[Any]:
        return asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)


def _batch(pieces: Iterator[bytes]) -> bytes:
    """Any thread may make the next one, so this one's database connection goes back to the pool."""
    batch = bytearray()
    try:
        while len(batch) < IN_MEMORY and (piece := next(pieces, None)) is not None:
            batch += piece
    finally:
        close_old_connections()
    return bytes(batch)


def _environ(scope: Message) -> WSGIEnvironment:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote(scope["raw_path"].decode("latin-1"), "latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.url_scheme": "http",
    }
    for name, value in scope["headers"]:
        if b"_" in name:  # X_Forwarded_For would pass for the proxy's X-Forwarded-For.
            continue
        key, text = name.decode("latin-1").upper().replace("-", "_"), value.decode("latin-1")
        if key in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            environ[key] = text
        elif (key := f"HTTP_{key}") in environ:
            environ[key] += ("; " if key == "HTTP_COOKIE" else ",") + text
        else:
            environ[key] = text
    return environ
