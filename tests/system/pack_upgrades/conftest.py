import pytest

from rules.engine import cache
from tests.system.pack_upgrades.packs import Releases, Skyfarers


@pytest.fixture(autouse=True)
def forgotten_editions():
    """Which edition serves some rules is cached, and each test has a database of its own."""
    cache.shrink(0)
    yield
    cache.shrink(0)


@pytest.fixture
def skyfarers(db, tmp_path):
    return Skyfarers(tmp_path)


@pytest.fixture
def releases(db, tmp_path, monkeypatch):
    return Releases(tmp_path, monkeypatch)
