"""What no keyboard types goes into each field of each form that anyone is shown, and into each call of the API."""

import json
import re
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlsplit

import pytest
from django.conf import settings
from django.db import connection
from django.test.client import BOUNDARY, encode_multipart

from characters.factions import services
from tests.rules.builders import file, pick
from tests.safety.crawling import Crawl, stem, view_of
from tests.safety.people import GAMES
from tests.safety.routes import Walker, address, routes
from tests.safety.world import World
from tests.support.postgresql import shape

pytestmark = [pytest.mark.django_db, pytest.mark.postgresql]
NUL, HALF = "a\0b", "a\ud800b"
HUGE = ("9" * 30, "9" * 5000)  # Too much for a column, and for Python's `int`.
# The second never reaches a database, so once is enough.
NUMBERS = HUGE if connection.vendor == "sqlite" else HUGE[:1]
IN_A_STATEMENT = re.compile(r"\\(x00|u0000|ud800)|9{10}|\d{19}|e\+\d\d|\+2AA")
# These buttons only draw their form again, and ask for nothing to be done.
REDRAWING = (("do", "preview"), ("all", "keep"), ("all", "reprice"), ("all", "reopen"))
COSTLY = ("campaigns:leave", "account_data:delete", "account_logout")  # No field of theirs is stored.


def failed(answers):
    return any(answer.status_code >= 500 for answer in answers)


def misanswered(what, answers):
    """A form of ours that is invalid gets 422: neither 400, nor 200 with its errors."""
    if any(button in what for button in REDRAWING):
        return False
    sent = (each for each in answers if each.request["REQUEST_METHOD"] == "POST" and not each.streaming)
    hidden = any(each.status_code == 200 and b"errorlist" in each.content for each in sent)
    return hidden or any(each.status_code == 400 for each in answers)


@contextmanager
def watching_statements(shapes):
    """Gathers those that can fare differently on PostgreSQL: each with nonsense in it, and the first of each shape."""
    reached = []

    def watch(execute, sql, params, *rest):
        if IN_A_STATEMENT.search(f"{sql} {params!r}") or shape(sql) not in shapes:
            reached.append(sql)
        shapes.add(shape(sql))
        return execute(sql, params, *rest)

    with connection.execute_wrapper(watch):
        yield reached


def tries_of(form):
    """One field at a time, since a refusal of one would spare the rest. A button keeps its verb."""
    for name in {stem(name): name for name in form.fields if name != "op"}.values():
        [held, *_] = form.fields[name] or [""]
        verb, last = re.fullmatch(r"(.*[: ])?(.*)", held, re.S).groups("") if name == form.button else ("", held)
        for value in NUMBERS if last.isdecimal() else (NUL,) if last else (NUL, HUGE[0]):
            yield name, verb + value


def send_in_utf_7(walker, form):
    """The one way for half a surrogate pair to get into a form."""
    half = HALF.encode("utf-7").decode()
    fields = {name: [half if "<zq>" in each else each for each in held] for name, held in form.fields.items()}
    kind = f"multipart/form-data; boundary={BOUNDARY}; charset=utf-7"
    return [walker.client.generic("POST", form.path, encode_multipart(BOUNDARY, fields), kind)]


def asked_for_in_the_source():
    """The names that views read from an address. Links and forms show most, but not all."""
    files = (file for each in settings.BASE_DIR.glob("*/urls.py") for file in each.parent.rglob("*.py"))
    return {name for file in files for name in re.findall(r'GET\.get(?:list)?\("([\w-]+)"', file.read_text())}


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_no_form_or_address_fails_on_nonsense(game, harmless):
    world, faults, tried, shapes = World(game), [], set(), set()
    names = asked_for_in_the_source()

    def attempt(walker, what, send, *arguments, **options):
        if what not in tried and repr(what) not in harmless:
            with walker.undone(), watching_statements(shapes) as reached:
                if failed(answers := send(*arguments, **options)) or misanswered(what, answers):
                    faults.append(" ".join(map(str, what))[:200])
            if not reached:
                harmless.add(repr(what))
        tried.add(what)

    def wanted(path):
        """Pages, and not downloads."""
        new = view_of(path).startswith(GAMES[game].forms)
        return new and "." not in path and not path.startswith(("/schemas/", "/api/", "/healthz"))

    for who in ("owner", "GM", "visitor") if game == "rtlb" else ("owner", "GM"):
        viewer = world.viewers[who]
        walker = Walker(viewer.user)
        crawl = Crawl(walker, list(filter(wanted, world.starts(viewer))), wanted=wanted, alike=1)
        pages = {view_of(path): path for path, _, response, _ in crawl if response.status_code == 200}
        for view, path in pages.items():
            held = dict(parse_qsl(urlsplit(path).query))
            for value in (NUL, HUGE[1]):
                query = dict.fromkeys(names | held.keys(), value)
                attempt(walker, ("GET", view, repr(value[:31])), walker.ask, "get", urlsplit(path).path, query)
        for form in (each for each in crawl.forms.values() if view_of(each.path) not in COSTLY and wanted(each.path)):
            method, view, press, _ = form.kind
            for name, value in tries_of(form):
                what = (method, view, press[:2], stem(name), repr(value[-31:]))
                attempt(walker, what, form.send, walker, form.scripted, **{name: [value]})
            if method == "post" and "<zq>" in str(form.fields):
                attempt(walker, (method, view, press[:2], "UTF-7"), send_in_utf_7, walker, form)
    assert not faults, "\n".join(faults)
    assert len(tried) > 50


def spoilt(document, value):
    """Each copy of the document in which one value, or one key, is this."""
    if isinstance(document, dict):
        yield {**document, value: 1}
        for key, held in document.items():
            yield from ({**document, key: each} for each in spoilt(held, value))
    elif isinstance(document, list):
        yield from ([*document[:-1], each] for each in spoilt(document[-1], value))
    else:
        yield value


def test_no_call_of_the_api_fails_on_nonsense(table):
    joan, draft, waiting = table.approved(xp=9), table.draft(), table.draft()
    table.submit(waiting)
    line = pick("contact", 1, "Ada", alias="Friend", options={})
    whole = file(line, description="Tall", settings={"max-handicaps": 4}, history=[{"award": 1, "note": "Won"}])
    calls = {
        "api:check": (None, table.owner, whole),
        "api:create_character": (table.campaign, table.owner, whole),
        "api:share_character": (joan, table.owner, {"sharing": "sheet"}),
        "api:submit": (draft, table.owner, {"note": "Done"}),
        "api:advance": (joan, table.owner, {"picks": [line], "note": "Met her"}),
        "api:award": (joan, table.gm, {"points": 1, "note": "Won"}),
        "api:approve": (waiting, table.gm, {"revision": 1, "note": "Good"}),
        "api:send_back": (waiting, table.gm, {"revision": 1, "note": "Not yet"}),
    }
    walkers = {user: Walker(user) for user in (table.owner, table.gm)}
    for route, name, parameters in (each for each in routes() if each[1] in calls):
        about, user, body = calls[name]
        path, walker = address(route, name, parameters, {"api": {"id": about and about.id}}), walkers[user]
        method = "patch" if name == "api:share_character" else "post"
        for each in (body, *(each for value in (NUL, HALF, *HUGE) for each in spoilt(body, value))):
            text = re.sub(r'"(9+)"(?!:)', r"\1", json.dumps(each))
            with walker.undone():
                [answer] = walker.ask(method, path, text, "application/json", headers={"Idempotency-Key": "\0"})
            assert answer.status_code < (300 if each is body else 500), f"{name}: {text[:300]}"
    for query in ({name: value} for name in ("limit", "offset") for value in (NUL, *HUGE)):
        assert not failed(walkers[table.gm].ask("get", "/api/v1/characters", query))


def test_a_nul_in_an_id_is_refused_on_either_database(table):
    faction = services.create(table.campaign, "Guild", secret=False)
    *_, answer = Walker(table.gm).ask("post", f"{faction.get_absolute_url()}members/", {"character": NUL})
    assert (answer.status_code < 500, faction.members.exists()) == (True, False)


def test_a_form_is_read_as_utf_8_whatever_its_sender_says(table):
    body = encode_multipart(BOUNDARY, {"name": "a+2AA-b"})
    kind = f"multipart/form-data; boundary={BOUNDARY}; charset=utf-7"
    assert Walker(table.owner).client.generic("POST", "/account/tokens/", body, kind).status_code < 400
    assert table.owner.tokens.filter(name="a+2AA-b").exists()
