import gzip
import re

import pytest
from django.db import OperationalError, connection
from django.test import Client
from django.views.defaults import permission_denied, server_error

pytestmark = pytest.mark.django_db


def test_healthz_answers_when_the_database_does(client):
    assert client.get("/healthz").status_code == 200


def test_healthz_fails_when_the_database_does(client):
    def fail(*args):
        raise OperationalError

    with connection.execute_wrapper(fail):
        assert client.get("/healthz").status_code == 503


def test_pages_are_private_and_allow_no_inline_code(user, client_of):
    response = client_of(user).get("/account/")
    assert "private" in response["Cache-Control"]
    assert response["Referrer-Policy"] == "same-origin"
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]


def test_static_files_are_versioned_compressed_and_cached_with_no_build_step(client, settings):
    settings.WHITENOISE_AUTOREFRESH = False  # As in production.
    address = re.search(r"/static/css/site\.css\?v=\w+", client.get("/accounts/login/").text)[0]
    response = client.get(address, HTTP_ACCEPT_ENCODING="gzip")
    assert b":root" in gzip.decompress(response.getvalue())
    assert "public" in response["Cache-Control"]
    assert "ETag" not in response
    assert client.get(address, HTTP_IF_MODIFIED_SINCE=response["Last-Modified"]).status_code == 304


def test_each_error_has_a_page_of_ours(client, rf):
    pages = [
        (400, "POINTWRIGHT_HOSTS", client.get("/account/", HTTP_HOST="unknown.example")),
        (403, "That form has expired", Client(enforce_csrf_checks=True).post("/accounts/login/")),
        (403, "You do not have permission", permission_denied(rf.get("/"), Exception())),
        (404, "no such page", client.get("/nowhere/")),
        (404, "no such page", client.get("/accounts/password/reset/key/1-%00/")),
        (413, "over 100 MB", client.post("/accounts/login/", CONTENT_LENGTH=str(101 * 1024 * 1024))),
        (500, "on our side", server_error(rf.get("/"))),
    ]
    for status, words, response in pages:
        assert response.status_code == status
        assert words in response.text
