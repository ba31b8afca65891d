import gc
import os
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest import mock

import pytest
from django.db import connection, connections
from django.test import Client
from hypothesis import settings as hypothesis_settings

from tests.support.factories import UserFactory
from tests.support.table import Table

pytest_plugins = ["tests.support.postgresql", "tests.support.stack"]

# At Python's own setting, an eighth of the run goes on looking for garbage.
gc.set_threshold(50_000, 20, 20)


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the tests marked long, as CI does")


def pytest_configure(config):
    profile = "long" if config.getoption("--long") else "quick"
    hypothesis_settings.register_profile(profile, deadline=None)
    hypothesis_settings.load_profile(profile)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """A long test runs with --long, or when the command line names it or its file."""
    if config.getoption("--long"):
        # Slow tests first, so that no worker is left alone with one at the end.
        items.sort(key=lambda item: not item.get_closest_marker("long"))
        return
    named = {(config.invocation_params.dir / argument.split("::")[0]).resolve() for argument in config.args}
    left_out = {item for item in items if item.get_closest_marker("long") and item.path.resolve() not in named}
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


def pytest_collection_finish():
    gc.freeze()


def pytest_sessionfinish():
    """Spares the five collections that pytest would make next."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def flush_without_permissions():
    """Emptying the database would write Django's permissions again, which nothing here uses."""
    with mock.patch("django.core.management.commands.flush.emit_post_migrate_signal"):
        yield


@pytest.fixture(scope="session", autouse=True)
def flush_by_deleting():
    """PostgreSQL's TRUNCATE makes new files for every table and index, though few of them hold a row."""

    def deletions(style, connection, **_):
        tables = connection.introspection.django_table_names(only_existing=True, include_views=False)
        return [f'DELETE FROM "{table}"' for table in tables]

    with mock.patch("django.core.management.commands.flush.sql_flush", deletions):
        yield


@pytest.fixture(scope="session", autouse=True)
def unhurried():
    """Work that passes to the worker after a second or so would otherwise pass to it only on a busy machine."""
    with (
        mock.patch("jobs.leases.TURN_SECONDS", 600),
        mock.patch("accounts.mail.outbox.STEP_SECONDS", 600),
        mock.patch("exchange.campaign_files.importer.jobs.SMALL_SECONDS", 600),
        mock.patch("exchange.spreadsheets.uploads.flow.QUICK_SECONDS", 600),
    ):
        yield


def copy_sqlite(source, target):
    with closing(sqlite3.connect(source)) as database:
        database.execute("VACUUM INTO ?", [str(target)])


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_keepdb, django_db_modify_db_settings):
    """MIGRATED_SQLITE names an empty database to start from, which spares each worker its migrations."""
    if connection.vendor != "sqlite" or not (source := os.environ.get("MIGRATED_SQLITE")):
        return django_db_keepdb
    copy_sqlite(source, connection.settings_dict["TEST"]["NAME"])
    return True


@pytest.fixture(scope="session")
def migrated(django_db_setup):
    """`migrated(folder)` gives a new site a copy of the tests' empty SQLite database. Making one takes seconds."""

    def copy(folder):
        if connection.vendor == "sqlite":
            folder.mkdir(exist_ok=True)
            copy_sqlite(connection.settings_dict["NAME"], folder / "pointwright.sqlite3")

    return copy


@pytest.fixture
def user(db):
    return UserFactory()


@pytest.fixture
def table(db):
    return Table.set()


@pytest.fixture
def client_of(db):
    """`client_of(user)` is a test client signed in as that user; `client_of(None)` is a visitor."""

    def make(user):
        client = Client()
        if user is not None:
            client.force_login(user)
        return client

    return make


@pytest.fixture
def at_once(transactional_db):
    """`at_once(f, g)` starts the calls together on separate connections, and gives each one's result or exception."""

    def run(*calls):
        start = threading.Barrier(len(calls))

        def attempt(call):
            start.wait()
            try:
                return call()
            except Exception as error:
                return error
            finally:
                connections.close_all()

        with ThreadPoolExecutor(len(calls)) as pool:
            return list(pool.map(attempt, calls))

    return run
