import pytest

from exchange.backup.create import take
from tests.exchange.backup.sites import schema
from tests.support.table import Table


@pytest.fixture(scope="session", autouse=True)
def schema_as_migrated(django_db_setup, django_db_blocker):
    """Read before any test here restores a backup, which makes the tables without running the migrations."""
    with django_db_blocker.unblock():
        return schema()


@pytest.fixture(autouse=True)
def own_folders(settings, tmp_path_factory):
    settings.DATA_DIR = tmp_path_factory.mktemp("site")
    settings.BACKUP_DIR = settings.DATA_DIR / "backups"


@pytest.fixture
def joan(transactional_db):
    return Table.set().approved(xp=7)


@pytest.fixture
def backup(joan, tmp_path):
    take(tmp_path / "site.backup")
    return tmp_path / "site.backup"
