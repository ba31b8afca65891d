import os
import shutil
import sys

import pytest
from django.db import connection

from tests.support.postgresql import new_database
from tests.system.faults.clusters import Cluster, programs
from tests.system.faults.sites import Site, seed


@pytest.fixture
def cluster():
    if not programs():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("This test starts a PostgreSQL of its own, and that is not installed.")
    made = Cluster()
    try:
        made.start()
        yield made
    finally:
        made.remove()


@pytest.fixture(scope="session")
def seeded(tmp_path_factory, migrated):
    folder = tmp_path_factory.mktemp("seeded")
    migrated(folder / "site")
    return folder, seed(folder)


def _site(folder, ways_in, url=""):
    if sys.platform != "linux":
        pytest.skip("The server's processes are found and limited in ways that only Linux has.")
    made = Site(folder, ways_in, url)
    yield made
    made.kill()


@pytest.fixture
def sqlite_site(tmp_path, seeded):
    folder, ways_in = seeded
    shutil.copytree(folder / "site", tmp_path / "site")
    yield from _site(tmp_path, ways_in)


@pytest.fixture
def postgresql_site(tmp_path, cluster):
    yield from _site(tmp_path, seed(tmp_path, cluster.url), cluster.url)


@pytest.fixture
def site(request, tmp_path):
    """On the kind of database that the other tests use, and on their server."""
    if connection.vendor == "sqlite":
        yield request.getfixturevalue("sqlite_site")
        return
    with new_database() as url:
        yield from _site(tmp_path, seed(tmp_path, url), url)
