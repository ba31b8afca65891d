"""Others go on playing while a campaign is exported or imported."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.db import connection

from characters.ledger import steps
from characters.rule_changes import wording_updates
from exchange.campaign_files import exporter
from exchange.campaign_files.importer import steps as importer_steps
from exchange.campaign_files.importer import validation
from tests.exchange.campaign_files.files import exported, imported
from tests.support.table import Table

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.postgresql]


@pytest.fixture
def elsewhere():
    """A thread with a connection of its own."""
    with ThreadPoolExecutor(1) as thread:
        yield thread
        thread.submit(lambda: connection.close())


def test_an_export_holds_no_writer_up_and_shows_one_moment(elsewhere, monkeypatch):
    table = Table.set()
    character, rows_of = table.approved(xp=7), exporter._Export._rows

    def then_award(export, model):
        yield from rows_of(export, model)
        if model is type(character):
            elsewhere.submit(steps.award, character, table.gm, 5, "Meanwhile").result()

    monkeypatch.setattr(exporter._Export, "_rows", then_award)
    copy = imported(table.gm, exported(table.campaign)).characters.get()
    assert character.ledger.filter(note="Meanwhile").count() == 1
    assert copy.position == character.position - 1


def test_an_import_reads_and_adds_up_with_no_transaction_open(monkeypatch):
    table, seen = Table.set(), []
    table.approved(xp=7)

    def watched(name, real, *arguments):
        seen.append((name, connection.in_atomic_block))
        return real(*arguments)

    for module, name in ((validation, "row_in"), (importer_steps, "_added_up"), (wording_updates, "worded")):
        monkeypatch.setattr(module, name, partial(watched, name, getattr(module, name)))
    imported(table.gm, exported(table.campaign))
    assert set(seen) == {("row_in", False), ("_added_up", False), ("worded", False)}
