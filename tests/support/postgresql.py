"""Chooses the tests that can come out differently on PostgreSQL. docs/contributing.md says how CI uses it."""

import json
import os
import re
import secrets
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest
from django.db.backends.signals import connection_created

RACING = "at_once"
# These choose a database for themselves, and have run already.
OWN_DATABASE = {"sqlite_site", "postgresql_site"}
# What differs between two runs of one statement: lists of values, numbers and the names of savepoints.
VARIABLE = re.compile(r'(WHEN \([^()]*\) THEN %s |%s|NULL|[(), ]|\d)+|"s\d+_x\d+"')
# A long test is not worth repeating for a statement that only compares the columns of one table.
INVOLVED = re.compile(r"JOIN|GROUP BY|DISTINCT|CASE|LIKE|JSON|UNION|EXISTS|COUNT|SUM|MAX|MIN|LOWER|CONFLICT")
PART = " | part "
CHOSEN = pytest.StashKey[set]()


@contextmanager
def new_database(template="template1"):
    """Gives its URL, on the tests' server. CI has migrated template1, and template0 is always empty."""
    url, name = os.environ["DATABASE_URL"], f"test_site_{secrets.token_hex(4)}"
    with psycopg.connect(url, dbname="postgres", autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        try:
            yield urlsplit(url)._replace(path=name).geturl()
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@lru_cache(maxsize=10_000)
def shape(sql):
    return VARIABLE.sub(" ", sql)


def senders(sent):
    """Enough of the tests to send every statement once. `sent` has each one's statements, cheap tests first."""
    seen = set()
    for test, statements in sent.items():
        if not seen.issuperset(statements):
            seen.update(statements)
            yield test


class Recorder:
    """Writes down each test's statements, from whichever thread, and if it counts them, in one file for each worker."""

    def __init__(self, file):
        self.file, self.statements, self.counted, self.sent, self.counting = file, set(), False, {}, []
        connection_created.connect(self.watch)

    def watch(self, connection, **_):
        if self.note not in connection.execute_wrappers:
            connection.execute_wrappers.insert(0, self.note)

    def note(self, execute, sql, params, many, context):
        self.statements.add(sql)
        self.counted |= context["connection"].queries_logged
        return execute(sql, params, many, context)

    def pytest_runtest_setup(self):
        self.statements, self.counted = set(), False

    def credit(self, name):
        plain = (sql for sql in self.statements.copy() if sql.startswith(("SELECT", "INSERT", "UPDATE", "DELETE")))
        self.sent[name] = sorted({*self.sent.get(name, ()), *map(shape, plain)})
        self.statements = set()

    def pytest_runtest_teardown(self, item):
        self.credit(item.nodeid)
        if self.counted:
            self.counting.append(item.nodeid)

    def pytest_sessionfinish(self):
        self.file.write_text(json.dumps({"sent": self.sent, "counting": self.counting}))


class Parts:
    """Lets a test that goes everywhere repeat on PostgreSQL only the parts whose statements no other test sends."""

    def __init__(self, test="", recorder=None, chosen=None):
        self._prefix, self._recorder, self._chosen, self.whole = test + PART, recorder, chosen, chosen is None

    def __contains__(self, name):
        return self.whole or self._prefix + name in self._chosen

    def credit(self, name):
        """The statements since the last call were sent by this part. Its name must be the same in every run."""
        if self._recorder:
            self._recorder.credit(self._prefix + name)


@pytest.fixture
def parts(request):
    return Parts(
        request.node.nodeid, request.config.pluginmanager.get_plugin("sql"), request.node.stash.get(CHOSEN, None)
    )


@pytest.fixture
def harmless(request):
    """Names of inputs that PostgreSQL can be spared. A test adds to the set on SQLite, and finds it filled there."""
    file, names = f"{request.node.name}.txt", set()
    if (folder := request.config.getoption("--covering-sql")) and (folder / file).exists():
        names.update((folder / file).read_text().splitlines())
    yield names
    if folder := request.config.getoption("--record-sql"):
        (folder / file).write_text("\n".join(names))


def pytest_addoption(parser):
    parser.addoption("--record-sql", type=Path, metavar="FOLDER", help="note there which test sends which statement")
    parser.addoption("--covering-sql", type=Path, metavar="FOLDER", help="run only what can differ on PostgreSQL")


def pytest_configure(config):
    if folder := config.getoption("--record-sql"):
        worker = getattr(config, "workerinput", {}).get("workerid", "main")
        config.pluginmanager.register(Recorder(folder / f"{worker}.json"), "sql")


def pytest_collection_modifyitems(config, items):
    if not (folder := config.getoption("--covering-sql")):
        return
    records = [json.loads(file.read_text()) for file in folder.glob("*.json")]
    sent = {test: statements for record in records for test, statements in record["sent"].items()}
    counting = {test for record in records for test in record["counting"]}
    if not sent:
        raise pytest.UsageError(f"{folder} has no statements. Run the tests with --record-sql first.")
    always = {item.nodeid for item in items if _can_differ(item, counting)}
    long = {item.nodeid for item in items if item.get_closest_marker("long")}
    long = {name for name in sent if _test_of(name) in long and _test_of(name) not in always}
    sent |= {name: list(filter(INVOLVED.search, sent[name])) for name in long}

    def cheap_first(name):
        return _test_of(name) not in always, name in long, PART not in name, -len(sent[name]), name

    needed = set(senders({name: sent[name] for name in sorted(sent, key=cheap_first)}))
    chosen = always.union(map(_test_of, needed))
    for item in items:
        if item.nodeid not in always:
            item.stash[CHOSEN] = needed
    config.hook.pytest_deselected(items=[item for item in items if item.nodeid not in chosen])
    items[:] = [item for item in items if item.nodeid in chosen]


def _test_of(name):
    return name.partition(PART)[0]


def _can_differ(item, counting):
    if not OWN_DATABASE.isdisjoint(item.fixturenames):
        return False
    counts = item.nodeid in counting and not item.get_closest_marker("long")
    return item.get_closest_marker("postgresql") or RACING in item.fixturenames or counts
