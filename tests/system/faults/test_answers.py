"""What people and programs are told when the database is full, busy or away."""

import errno
import re
import sqlite3
import tempfile
from contextlib import closing
from html import unescape
from unittest.mock import Mock

import psycopg
import pytest
from django.contrib import messages
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from psycopg_pool import PoolTimeout

from accounts import tokens
from builder.server.outages import Kind, cause_of, outage_behind
from tests.characters.builder.clicking import SCRIPT, address, fields, levels
from tests.characters.sheet.making import url, words
from tests.support.factories import PASSWORD
from tests.support.table import Table, fresh
from tests.system.faults.failing import failing, sqlite_error

pytestmark = pytest.mark.postgresql
ANY = ("SELECT", "INSERT", "UPDATE", "DELETE")
on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="It is about SQLite.")


@pytest.fixture
def browser_of(client_of):
    def make(user):
        client = client_of(user)
        client.raise_request_exception = False
        return client

    return make


@pytest.mark.parametrize(
    ("error", "kind"),
    [
        (OSError(errno.EDQUOT, "Disk quota exceeded"), Kind.DISK),
        (sqlite_error("SQLITE_IOERR_WRITE", "disk I/O error"), Kind.DISK),
        (psycopg.errors.DiskFull(), Kind.DISK),
        (psycopg.errors.ReadOnlySqlTransaction(), Kind.DISK),
        (psycopg.errors.DeadlockDetected(), Kind.BUSY),
        (psycopg.errors.AdminShutdown(), Kind.AWAY),
        (PoolTimeout(), Kind.AWAY),
        (sqlite_error("SQLITE_ERROR", "no such table"), None),
        (psycopg.errors.UniqueViolation(), None),
        (psycopg.errors.ProgramLimitExceeded(), None),
        (FileNotFoundError(errno.ENOENT, "No such file"), None),
        (KeyError(), None),
    ],
)
def test_an_outage_is_told_from_a_fault_of_ours(error, kind):
    outage = outage_behind(error)
    assert (outage and outage.kind) == kind


def test_the_first_failure_is_the_one_named():
    undoing = sqlite_error("SQLITE_ERROR", "no such savepoint")
    undoing.__context__ = sqlite_error("SQLITE_IOERR_WRITE", "disk I/O error")
    assert cause_of(undoing) == "disk I/O error (the disk may be full)."


def test_a_form_that_could_not_be_saved_is_kept_and_can_be_sent_again(table, browser_of, caplog):
    joan, owner, typed = table.draft(), browser_of(table.owner), 'Born "poor" & <b>proud</b>'
    with failing():
        response = owner.post(url("profile", joan), {"name": "Joan", "seen": 1, "biography": typed})
    assert (response.status_code, response["Retry-After"], fresh(joan).biography) == (503, "5", "")
    assert "The disk may be full" in words(response) and "Your change was not saved." in words(response)
    assert typed in words(response) and "<b>" not in response.text
    assert [(joan.id in record.getMessage(), record.exc_info) for record in caplog.records] == [(False, None)]
    kept = re.findall('type="hidden" name="(.*?)" value="(.*?)"', response.text)
    assert owner.post(url("profile", joan), {name: unescape(value) for name, value in kept}).status_code == 302
    assert fresh(joan).biography == typed


def test_the_page_needs_no_database_and_holds_no_password(table, browser_of):
    owner = browser_of(table.owner)
    with failing(PoolTimeout, only=ANY):
        read = owner.get("/account/")
        sent = browser_of(None).post("/accounts/login/", {"login": table.owner.username, "password": PASSWORD})
    assert (read.status_code, sent.status_code) == (503, 503)
    assert "cannot reach its database" in words(read) and "Your change" not in words(read)
    assert "may not have been saved" in words(sent) and PASSWORD not in sent.text


def test_a_click_that_could_not_be_saved_acts_once_when_it_is_sent_again(table, browser_of):
    joan, owner = table.draft(), browser_of(table.owner)
    click = fields(joan, "plus:iq")
    with failing():
        assert owner.post(address(joan), click, headers=SCRIPT).status_code == 503
    assert [owner.post(address(joan), click, headers=SCRIPT).status_code for _ in range(2)] == [200, 200]
    assert levels(joan)["IQ"] == 3


def test_the_api_says_what_happened_and_keeps_the_key_unused(table, browser_of):
    joan, client = table.approved(), browser_of(None)
    headers = {"Authorization": f"Bearer {tokens.issue(table.gm, 'Bot')}", "Idempotency-Key": "1"}

    def award():
        return client.post(f"/api/v1/characters/{joan.id}/awards", {"points": 5}, "application/json", headers=headers)

    with failing():
        response = award()
        assert client.get(f"/api/v1/characters/{joan.id}", headers=headers).status_code == 200
    assert (response.status_code, response["Retry-After"], response.json()["cause"]) == (503, "5", "disk")
    assert "Your change was not saved." in response.json()["detail"]
    assert [award().status_code, award().status_code, joan.ledger.filter(kind="award").count()] == [200, 200, 1]


def test_an_upload_with_no_room_to_land_is_an_outage_too(user, browser_of, monkeypatch):
    monkeypatch.setattr(tempfile, "gettempdir", Mock(side_effect=FileNotFoundError("No usable temporary directory")))
    monkeypatch.setattr(tempfile, "_gettempdir", tempfile.gettempdir)
    response = browser_of(user).post("/import-campaign/", {"file": SimpleUploadedFile("big", bytes(3_000_000))})
    assert response.status_code == 503 and "Reload this page to send it again" in words(response)


def test_a_fault_of_ours_is_still_a_500_and_no_later_page_claims_success(table, browser_of, monkeypatch, caplog):
    def view(request, *args):
        messages.success(request, "All saved.")
        raise KeyError

    joan, owner = table.draft(), browser_of(table.owner)
    monkeypatch.setattr("characters.builder.views.page._change", view)
    assert owner.post(address(joan)).status_code == 500
    assert caplog.records[0].exc_info
    assert "All saved." not in owner.get("/account/").text


@on_sqlite
def test_a_database_that_stays_locked_is_busy_and_can_still_be_read(transactional_db, browser_of):
    table = Table.set()
    joan, owner = table.approved(), browser_of(table.owner)
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other, connection.cursor() as cursor:
        other.execute("BEGIN IMMEDIATE")
        cursor.execute("PRAGMA busy_timeout = 1")
        try:
            sent = owner.post(url("profile", joan), {"name": "Jo", "seen": 1})
            read = owner.get(joan.get_absolute_url())
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {1000 * connection.settings_dict['OPTIONS']['timeout']}")
    assert (sent.status_code, read.status_code) == (503, 200)
    assert "too busy just now" in words(sent)
    assert fresh(joan).name == "Joan"
