"""Bodies as the server hands them over, piece by piece."""

import asyncio
import errno
import json
from io import BytesIO
from tempfile import SpooledTemporaryFile
from types import SimpleNamespace

import pytest
from django.db import connections
from django.http import FileResponse, HttpResponse
from django.test import RequestFactory
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.urls import reverse

from accounts import tokens
from builder.server import gateway, request_bodies
from builder.wsgi import application
from characters.models import LedgerStep, Portrait
from tests.characters.sheet.making import picture
from tests.support.table import Table, fresh

CSRF = "c" * 32
CHUNKED = {"transfer-encoding": "chunked"}
DROPPED, SILENT = object(), object()


def ask(site, path, pieces=(), headers=CHUNKED, method="POST", pause=0, reads=True):
    """Gives the status, the body and how many pieces were never asked for."""
    waiting, sent = list(pieces), []
    scope = {"method": method, "raw_path": path.encode(), "query_string": b"", "http_version": "1.1"}
    scope |= {"server": ("testserver", 80), "client": ("127.0.0.1", 1)}
    scope["headers"] = [(name.encode(), value.encode()) for name, value in headers.items()]

    async def receive():
        piece = waiting.pop(0)
        await asyncio.sleep(3600 if piece is SILENT else pause)
        if piece is DROPPED:
            return {"type": "http.disconnect"}
        return {"type": "http.request", "body": piece, "more_body": bool(waiting)}

    async def send(message):
        sent.append(message)
        await asyncio.sleep(0 if reads or "status" in message else 3600)

    def and_disconnect(*arguments):
        try:
            return site(*arguments)
        finally:
            connections.close_all()

    # In a thread of its own, since the browser tests leave an event loop running in this one.
    with gateway.ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, gateway.Gateway(and_disconnect)(scope, receive, send)).result()
    body = b"".join(each["body"] for each in sent[1:])
    return SimpleNamespace(status=sent[0]["status"], body=body, unread=len(waiting))


@pytest.fixture
def table(transactional_db):
    return Table.set()


@pytest.fixture
def as_user(client_of):
    def headers(user, kind="application/x-www-form-urlencoded"):
        cookie = f"sessionid={client_of(user).cookies['sessionid'].value}; csrftoken={CSRF}"
        return CHUNKED | {"cookie": cookie, "x-csrftoken": CSRF, "content-type": kind}

    return headers


def test_a_chunked_approval_of_another_revision_is_refused(table):
    character = table.submit(table.draft()).character
    headers = CHUNKED | {"authorization": f"Bearer {tokens.issue(table.gm, 'Bot')}"}
    path = f"/api/v1/characters/{character.id}/approve"
    assert ask(application, path, [b'{"revis', b'ion": 99}'], headers).status == 409
    assert ask(application, path, [DROPPED], headers).status == 400
    too_long = ask(application, path, [b" " * request_bodies.MB] * 3, headers)
    assert (too_long.status, "limit of 2 MB" in json.loads(too_long.body)["detail"]) == (422, True)
    assert not fresh(character).approved


def test_a_chunked_form_acts_only_when_it_is_whole(table, as_user, monkeypatch):
    path, headers = f"{table.campaign.get_absolute_url()}award/", as_user(table.gm)
    start = f"op=1&character={table.approved().id}&note=Episode&points=12".encode()
    assert ask(application, path, [start, DROPPED], headers).status == 400
    with monkeypatch.context() as patch:
        patch.setattr(gateway, "SILENCE_SECONDS", 0.01)
        stalled = ask(application, path, [start, SILENT], headers)
    assert (stalled.status, b"connection stalled" in stalled.body) == (408, True)
    assert ask(application, path, [start, b"345"], headers).status == 302
    assert [step.priced.awarded for step in LedgerStep.objects.filter(kind="award")] == [12345]


def test_a_chunked_upload_arrives(table, as_user):
    character = table.draft()
    body = encode_multipart(BOUNDARY, {"name": "Joan", "seen": 1, "portrait": picture()})
    path = reverse("profile", args=[character.id])
    assert ask(application, path, [body[:200], body[200:]], as_user(table.owner, MULTIPART_CONTENT)).status == 302
    assert Portrait.objects.filter(character=character).exists()


def test_only_a_member_who_imports_a_campaign_may_send_over_the_usual_limit(table, as_user, monkeypatch):
    for module in (request_bodies, gateway):
        monkeypatch.setattr(module, "MB", 10)
    importing, member, piece = reverse("campaign_files:upload"), as_user(table.gm), b"x" * 600
    for path, headers in ((importing, CHUNKED), ("/account/", member)):
        refused = ask(application, path, [piece] * 5, headers)
        assert (refused.status, b"over 100 MB" in refused.body, refused.unread) == (413, True, 3)
    assert ask(application, "/account/", [piece] * 5, {"content-length": "3000"}).unread == 5
    assert ask(application, importing, [piece] * 5, member).status in (200, 422)
    refused = ask(application, importing, [piece] * 20, member)
    assert (refused.status, b"over 1025 MB" in refused.body, refused.unread) == (413, True, 2)


def test_an_upload_that_cannot_be_stored_says_why(table, monkeypatch):
    monkeypatch.setattr(gateway, "ROOM", request_bodies.MB)
    crowded = ask(application, "/account/", [b"x" * request_bodies.MB] * 3)
    assert (crowded.status, b"Too many large files" in crowded.body) == (503, True)

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(SpooledTemporaryFile, "write", full)
    answer = ask(application, "/account/", [b"x"], {"content-length": "1", "content-type": MULTIPART_CONTENT})
    assert (answer.status, b"cannot write to its disk" in answer.body) == (503, True)


def echo(environ, start):
    return HttpResponse(environ["wsgi.input"].read(), status=environ.get(request_bodies.UNREAD, 200))


@pytest.fixture
def quick_clock(monkeypatch):
    """Each `asyncio.sleep` moves the loop's clock on at once."""
    clock, sleep = [0], asyncio.sleep

    async def skip(seconds):
        clock[0] += seconds
        for _ in range(3):
            await sleep(0)

    monkeypatch.setattr(asyncio.BaseEventLoop, "time", lambda _: clock[0])
    monkeypatch.setattr(asyncio, "sleep", skip)


@pytest.mark.parametrize(("size", "pause", "status"), [(50_000, 50, 200), (1, 10, 408), (500_000, 61, 408)])
def test_a_slow_upload_may_take_an_hour_but_a_trickle_or_a_silence_ends(quick_clock, size, pause, status):
    answer = ask(echo, "/", [b"x" * size] * 72, pause=pause)
    assert (answer.status, len(answer.body)) == (status, 72 * size if status == 200 else 0)


@pytest.mark.parametrize("reads", [True, False])
def test_a_download_is_read_only_as_fast_as_it_is_taken_and_is_closed_either_way(quick_clock, reads):
    content = bytes(range(256)) * 5000
    file = BytesIO(content)
    answer = ask(lambda *_: FileResponse(file), "/", headers={}, method="GET", reads=reads)
    assert answer.body == (content if reads else content[: gateway.IN_MEMORY])
    assert file.closed


def test_a_header_with_an_underscore_cannot_pass_for_the_proxys():
    headers = {"x-forwarded-for": "192.0.2.1", "x_forwarded_for": "192.0.2.2"}
    answer = ask(lambda environ, _: HttpResponse(environ["HTTP_X_FORWARDED_FOR"]), "/", headers=headers)
    assert answer.body == b"192.0.2.1"


@pytest.mark.parametrize(
    ("server", "status"),
    [
        ({"wsgi.input_terminated": True}, 409),
        ({"wsgi.input_terminated": True, "SERVER_SOFTWARE": "Granian"}, 411),
        ({}, 411),
    ],
)
def test_another_wsgi_server_has_its_chunks_read_if_it_can_tell_where_they_end(table, server, status):
    character = table.submit(table.draft()).character
    headers = CHUNKED | {"authorization": f"Bearer {tokens.issue(table.gm, 'Bot')}"}
    environ = RequestFactory().generic("POST", f"/api/v1/characters/{character.id}/approve", headers=headers).environ
    response = application(environ | server | {"wsgi.input": BytesIO(b'{"revision": 99}')}, lambda *_: None)
    assert response.status_code == status
