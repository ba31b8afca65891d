"""The load script would notice each fault that it looks for."""

import pytest

from benchmarks.load import audit
from benchmarks.load.servers import alarms
from characters.ledger import steps
from characters.models import Character
from characters.review import approval

pytestmark = pytest.mark.postgresql


@pytest.fixture
def joan(table):
    return table.approved(xp=50)


@pytest.fixture
def record(joan):
    return audit.Record(joan.campaign_id)


def test_changes_that_were_acknowledged_and_stored_once_pass(table, joan, record):
    table.plus(joan, "first-aid")
    record.clicked(joan.id, "first-aid")
    revision = table.submit(joan, "Practice")
    record.submitted(joan.id, "Practice")
    approval.approve(revision, table.gm)
    for _gm in range(2):
        record.approved(joan.id, revision.id)
    steps.award(joan, table.gm, 5, "Episode 2")
    record.awarded(joan.id, 5, "Episode 2")
    assert record.faults() == audit.ledger_faults() == []


def test_a_lost_click_is_caught(joan, record):
    record.clicked(joan.id, "first-aid")
    level, version = record.faults()
    assert level.startswith(f"Lost: {joan.id} level first-aid")
    assert version.startswith(f"Lost: {joan.id} version")


def test_a_doubled_award_is_caught(table, joan, record):
    for _time in range(2):
        steps.award(joan, table.gm, 5, "Episode 2")
    record.awarded(joan.id, 5, "Episode 2")
    assert record.faults() == [
        f"Doubled or never acknowledged: {joan.id} award 5 for Episode 2 (acknowledged 1, stored 2)"
    ]


def test_a_ledger_that_does_not_add_up_is_caught(joan):
    Character.objects.update(position=1)
    assert joan.id in audit.ledger_faults()[0]


def test_an_error_in_a_log_is_caught_and_a_greeting_is_not():
    lines = ["Pointwright is at http://127.0.0.1:8000/ (Ctrl-C stops it)", "OperationalError: database is locked"]
    assert alarms("\n".join(lines)) == lines[1:]
