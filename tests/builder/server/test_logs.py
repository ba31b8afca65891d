import logging
from urllib.parse import quote

import pytest
from django.db import IntegrityError
from django.test import Client
from django.urls import reverse

from characters import access
from tests.safety.routes import routes

TOKEN = "Zq3-x_9fGh2LmN0pQrStUvWxYz1a2B3c"


@pytest.fixture
def log(monkeypatch):
    """What the site's own handler writes."""
    lines = []
    [handler] = [each for each in logging.getLogger().handlers if each.name == "stderr"]
    monkeypatch.setattr(handler, "emit", lambda record: lines.append(handler.format(record)))
    return lambda: "\n".join(lines)


def links():
    for _, name, parameters in routes():
        if "token" in parameters or name == "account_reset_password_from_key":
            yield reverse(name, kwargs={each: TOKEN if each in ("token", "key") else "1" for each in parameters})


def test_a_refused_form_logs_no_token_of_any_route(db, log):
    client = Client(enforce_csrf_checks=True)
    for link in links():
        client.post(link)
        client.post("/accounts/login/", secure=True, headers={"Referer": f"https://other.example{link}"})
    assert log().count("django.security.csrf") > 15
    assert TOKEN[-12:] not in log()


def test_any_logger_hides_them_however_they_are_quoted(log):
    for link in (*links(), f"/claim/?code={TOKEN}"):
        for text in (link, f"/larp{link}".rstrip("/"), f"?next={quote(link, safe='')}"):
            logging.getLogger("a.library").warning("Could not open %s", text)
    assert "/join/[hidden]/" in log()
    assert TOKEN[-12:] not in log()


@pytest.mark.parametrize(
    "error",
    [
        KeyError(TOKEN),
        OSError(28, f"No space left for {TOKEN}"),
        IntegrityError(f"DETAIL:  Failing row contains (Joan, another{TOKEN[-12:]})."),
    ],
)
def test_a_failure_is_logged_with_its_cause_but_not_the_token(db, log, monkeypatch, error):
    def fail(token):
        raise error

    monkeypatch.setattr(access, "view_by_link", fail)
    assert Client(raise_request_exception=False).get(f"/s/{TOKEN}/").status_code >= 500
    assert "No space left" in log() or type(error).__name__ in log()
    assert TOKEN[-12:] not in log()
