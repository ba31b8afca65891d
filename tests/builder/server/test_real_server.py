"""One server, told only POINTWRIGHT_URL, behind the documented nginx and beside slow clients."""

import json
import re
import socket
from collections import deque
from contextlib import ExitStack, closing
from http.client import HTTPResponse
from io import BytesIO
from urllib.parse import urljoin, urlsplit
from zipfile import ZipFile

import pytest
from lxml import html

from builder.server.gateway import IN_MEMORY
from tests.builder.server.nginx import NAME, free_port, nginx
from tests.system.faults.sites import Site, seed

pytestmark = pytest.mark.long
STRIPPING = (r":8000;", ":8000/;")
ADDRESSES = "//@href | //@src | //@action | //@formaction | //@hx-get | //@hx-post | //@*[starts-with(., '/')]"


@pytest.fixture(scope="module")
def site(tmp_path_factory, migrated):
    folder = tmp_path_factory.mktemp("hosted")
    migrated(folder / "site")
    made = Site(folder, seed(folder))
    made.proxy_port = free_port()
    made.variables["POINTWRIGHT_URL"] = made.address = f"https://{NAME}:{made.proxy_port}/larp/"
    made.start()
    yield made
    made.kill()


@pytest.fixture
def behind(site, tmp_path):
    with ExitStack() as running:
        yield lambda *edits: running.enter_context(nginx(tmp_path, site.proxy_port, site._port, *edits))


@pytest.mark.parametrize(
    "edits",
    [(), (STRIPPING,), (STRIPPING, ("location /larp/", "location /larp")), ((r"proxy_set_header .*", ""),)],
    ids=["as documented", "taking the sub-path off", "leaving two slashes", "sending no headers"],
)
def test_the_address_alone_is_enough_to_sign_up_out_and_in(site, behind, edits):
    visitor = behind(*edits)
    account = {"username": f"ada{free_port()}", "password1": "a long enough phrase"}
    assert visitor.ask("/larp/account/").getheader("Location") == "/larp/accounts/login/?next=/larp/account/"
    page = visitor.ask("/larp/accounts/signup/")
    assert ":root" in visitor.ask(re.search(r'"(/larp/static/css/site\.css[^"]*)', page.text)[1]).text
    assert visitor.ask("/larp/accounts/signup/", account).getheader("Location") == "/larp/"
    assert visitor.ask("/larp/accounts/logout/", {}).getheader("Location") == "/larp/"
    signing_in = {"login": account["username"], "password": account["password1"], "next": "/larp/account/"}
    assert visitor.ask("/larp/accounts/login/", signing_in).getheader("Location") == "/larp/account/"
    assert visitor.ask("/larp/account/").status == 200
    assert {(each["path"], each["secure"]) for each in visitor.cookies.values() if each.value} == {("/larp/", True)}
    assert f"{site.address}api/v1/campaigns" in visitor.ask("/larp/api/v1/docs").text
    assert visitor.ask("/larp/healthz").text == "ok\n"


def test_serve_prints_that_address(site):
    assert f"Pointwright is at {site.address} " in site.log()


def test_a_proxy_that_calls_https_http_causes_one_redirect_and_then_is_named(site, behind):
    visitor = behind((r"\$scheme", "http"))
    assert visitor.ask("/larp/catalogue/?a=b").getheader("Location") == f"{site.address}catalogue/?a=b"
    second = visitor.ask("/larp/catalogue/?a=b")
    assert (second.status, "X-Forwarded-Proto: https" in second.text) == (400, True)
    assert "X-Forwarded-Proto: https" in site.log()


def test_no_link_leaves_the_sub_path(site, behind):
    visitor, escaped, seen = behind(STRIPPING), set(), set()
    visitor.cookies["sessionid"] = site.sessions["gm"]
    waiting = deque([site.address])
    while waiting:
        answer = visitor.ask((page := waiting.popleft()).removeprefix(visitor.origin))
        assert answer.status < 500, page
        found = [answer.getheader("Location", "")]
        if answer.text and "html" in answer.getheader("Content-Type"):
            found += [*html.fromstring(answer.text).xpath(ADDRESSES), *re.findall(r"https?://[^\s\"<]+", answer.text)]
        for link in (urljoin(page, each) for each in found):
            parts = urlsplit(link)
            if parts.hostname in (NAME, "127.0.0.1", "localhost") and not link.startswith(site.address):
                escaped.add((page, link))
            # One of each kind, and none that only costs time.
            elif link.startswith(site.address) and not re.search(r"\.(pdf|xlsx|zip)$|/catalogue/.+/.", parts.path):
                kind = re.sub(r"[a-z0-9]{12}|(?<=/catalogue/).+", "", parts.path)
                if kind not in seen:
                    seen.add(kind)
                    waiting.append(link.partition("#")[0])
    assert not escaped
    assert len(seen) > 60
    manifest = json.loads(visitor.ask("/larp/static/app/manifest.json").text)
    assert urljoin(f"{site.address}static/app/", manifest["scope"]) == site.address
    assert all(path.startswith("/larp/") for path in json.loads(visitor.ask("/larp/api/v1/openapi.json").text)["paths"])


def award(site, note, ending):
    """Sends a whole award as a chunk, and then `ending`."""
    client = socket.create_connection(("127.0.0.1", site._port), timeout=120)
    body = json.dumps({"points": 1, "note": note})
    head = f"POST /api/v1/characters/{site.joan}/awards HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked"
    token = f"Authorization: Bearer {site.tokens['gm']}"
    client.sendall(f"{head}\r\n{token}\r\n\r\n{len(body):x}\r\n{body}\r\n{ending}".encode())
    return client


def status_on(client):
    with closing(HTTPResponse(client)) as answer:
        answer.begin()
        return answer.status


def test_stalled_uploads_hold_nobody_up_and_act_only_once_they_are_whole(site):
    before = site.query("SELECT count(*) FROM characters_ledgerstep")[0][0]
    with ExitStack() as held:
        slow, dropped, garbled, *_ = (held.enter_context(award(site, f"Episode {n}", "")) for n in range(48))
        assert [site.page("gm", path).status for path in ("/healthz", "/larp/")] == [200, 200]
        dropped.shutdown(socket.SHUT_WR)
        garbled.sendall(b"not a chunk\r\n")
        slow.sendall(b"0\r\n\r\n")
        assert [status_on(each) for each in (dropped, garbled, slow)] == [400, 400, 200]
    assert site.page("gm", "/larp/").status == 200
    assert site.query("SELECT count(*) FROM characters_ledgerstep") == [(before + 1,)]


def test_a_long_download_comes_whole(site):
    download = site.page("owner", "/larp/accounts/download/").content
    assert len(download) > IN_MEMORY
    assert ZipFile(BytesIO(download)).testzip() is None
