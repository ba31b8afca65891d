"""Wherever an import's writing fails, nothing of it stays, the GM is told, and sending it again works."""

from itertools import count

import pytest
from django.db import connection

from characters.sheet import portraits, profile
from tests.characters.sheet.making import picture, words
from tests.exchange.backup.sites import everything
from tests.support.table import Table
from tests.system.faults.failing import failing, room_for
from tests.system.faults.imports import IMPORTS, form_of, noise

pytestmark = [pytest.mark.long, pytest.mark.parametrize("prepare", IMPORTS), pytest.mark.postgresql]


def survives(faults, prepare, client_of):
    """Sends the import under each fault in turn until it goes through. Gives the number that stopped it."""
    table = Table.set()
    profile.set_portrait(table.approved(xp=7), portraits.prepared(picture(noise(150))))
    (path, fields), gm = prepare(table), client_of(table.gm)
    gm.raise_request_exception, before = False, everything()
    for stopped, fault in enumerate(faults):
        with fault as failed:
            response = gm.post(path, form_of(fields))
        if response.status_code == 302:
            assert not failed, "A write failed, and the import went on without it."
            assert everything() != before
            return stopped
        assert response.status_code == 503
        assert "cannot write to its disk" in words(response) and "Your change was not saved." in words(response)
        assert everything() == before


def test_an_import_is_undone_whichever_write_fails(db, prepare, client_of):
    assert survives((failing(at=n, once=True) for n in count(1)), prepare, client_of) >= 3


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite can be given a size.")
def test_an_import_is_undone_wherever_the_database_fills(transactional_db, prepare, client_of):
    assert survives((room_for(n * n) for n in count()), prepare, client_of) >= 1
