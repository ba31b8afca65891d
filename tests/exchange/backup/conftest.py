import pytest

from exchange.backup.create import take
from tests.support.table import Table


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
