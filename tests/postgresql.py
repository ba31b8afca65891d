"""Chooses the tests that can come out differently on PostgreSQL. docs/contributing.md says how CI uses it."""

import json
import re
from pathlib import Path

import pytest
from django.db.backends.signals import connection_created

ALWAYS = (
    # Migrations, backups and moves between sites.
    "tests/releases/",
    "tests/exchange/archives/",
    "tests/exchange/backup/",
    # Real servers, and databases that fail.
    "tests/builder/test_serve.py::test_it_serves",
    "tests/faults/test_answers.py",
    "tests/faults/test_crashes.py",
    "tests/faults/test_imports.py",
    "tests/faults/test_printing.py",
    "tests/load/",
    "tests/printing/packs/test_jobs.py",
    # Bad input, of which PostgreSQL refuses more.
    "tests/builder/api/test_schema.py",
    "tests/limits/test_character_files.py::test_size",
    "tests/limits/test_pages.py::test_names",
    "tests/limits/test_spreadsheets.py::test_size",
    "tests/safety/test_nonsense.py",
)
# Races, query counts, and the order of rows, which follows the database's collation.
FIXTURES = {"at_once", "django_assert_num_queries", "django_assert_max_num_queries"}
NAMES = re.compile("quer(y|ies)|order|sort")
# These choose a database for themselves, and have run already.
OWN_DATABASE = {"sqlite_site", "postgresql_site"}
# What differs between two runs of one statement: lists of values, numbers and the names of savepoints.
VARIABLE = re.compile(r'(WHEN \([^()]*\) THEN %s |%s|NULL|[(), ]|\d)+|"s\d+_x\d+"')
# A long test is not worth repeating for a statement that only compares the columns of one table.
INVOLVED = re.compile(r"JOIN|GROUP BY|DISTINCT|CASE|LIKE|JSON|UNION|EXISTS|COUNT|SUM|MAX|MIN|LOWER|CONFLICT")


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
    """Writes down the statements of each test, from whichever thread, in one file for each worker."""

    def __init__(self, file):
        self.file, self.statements, self.sent = file, set(), {}
        connection_created.connect(self.watch)

    def watch(self, connection, **_):
        if self.note not in connection.execute_wrappers:
            connection.execute_wrappers.insert(0, self.note)

    def note(self, execute, sql, *rest):
        self.statements.add(sql)
        return execute(sql, *rest)

    def pytest_runtest_setup(self):
        self.statements = set()

    def pytest_runtest_teardown(self, item):
        plain = (sql for sql in self.statements.copy() if sql.startswith(("SELECT", "INSERT", "UPDATE", "DELETE")))
        self.sent[item.nodeid] = sorted(set(map(shape, plain)))

    def pytest_sessionfinish(self):
        self.file.write_text(json.dumps(self.sent))


def pytest_addoption(parser):
    parser.addoption("--record-sql", type=Path, metavar="FOLDER", help="note there which test sends which statement")
    parser.addoption("--covering-sql", type=Path, metavar="FOLDER", help="run only what can differ on PostgreSQL")


def pytest_configure(config):
    if folder := config.getoption("--record-sql"):
        worker = getattr(config, "workerinput", {}).get("workerid", "main")
        config.pluginmanager.register(Recorder(folder / f"{worker}.json"))


def pytest_collection_modifyitems(config, items):
    if not (folder := config.getoption("--covering-sql")):
        return
    sent = {test: each for file in folder.glob("*.json") for test, each in json.loads(file.read_text()).items()}
    if not sent:
        raise pytest.UsageError(f"{folder} has no statements. Run the tests with --record-sql first.")
    always = {item.nodeid for item in items if _always(item)}
    long = {item.nodeid for item in items if item.get_closest_marker("long")}
    sent |= {test: list(filter(INVOLVED.search, sent[test])) for test in (long - always) & sent.keys()}
    order = sorted(sent, key=lambda test: (test not in always, test in long, -len(sent[test]), test))
    chosen = always.union(senders({test: sent[test] for test in order}))
    config.hook.pytest_deselected(items=[item for item in items if item.nodeid not in chosen])
    items[:] = [item for item in items if item.nodeid in chosen]


def _always(item):
    if not OWN_DATABASE.isdisjoint(item.fixturenames):
        return False
    if item.nodeid.startswith(ALWAYS) or not FIXTURES.isdisjoint(item.fixturenames):
        return True
    return "db" in item.fixturenames and NAMES.search(item.originalname)
