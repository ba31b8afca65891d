"""Others go on playing while a campaign is exported or imported."""

from concurrent.futures import ThreadPoolExecutor, wait
from io import BytesIO

import pytest
from django.db import connection

from characters.services import ledger
from exchange.archives import exporting, importing
from tests.exchange.archives.files import exported
from tests.table import Table

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.postgresql]


@pytest.fixture
def elsewhere():
    """A thread with a connection of its own."""
    with ThreadPoolExecutor(1) as thread:
        yield thread
        thread.submit(lambda: connection.close())


def test_an_export_holds_no_writer_up_and_shows_one_moment(elsewhere, monkeypatch):
    table = Table.set()
    character, rows_of = table.approved(xp=7), exporting._Export._rows

    def then_award(export, model):
        rows = rows_of(export, model)
        if model is type(character):
            elsewhere.submit(ledger.award, character, table.gm, 5, "Meanwhile").result()
        return rows

    monkeypatch.setattr(exporting._Export, "_rows", then_award)
    copy = importing.bring(table.gm, BytesIO(exported(table.campaign))).characters.get()
    assert character.ledger.filter(note="Meanwhile").count() == 1
    assert copy.position == character.position - 1


def test_an_award_made_during_an_import_waits_its_turn(elsewhere, monkeypatch):
    table = Table.set()
    character, add_up, awards = table.approved(xp=7), importing._add_up, []

    def slowly(imported):
        awards.append(elsewhere.submit(ledger.award, character, table.gm, 5, "Meanwhile"))
        wait(awards, timeout=0.5)
        add_up(imported)

    monkeypatch.setattr(importing, "_add_up", slowly)
    importing.bring(table.gm, BytesIO(exported(table.campaign)))
    awards[0].result()
    assert character.ledger.filter(note="Meanwhile").count() == 1
