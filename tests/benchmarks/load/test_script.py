import subprocess
import sys

import pytest
from django.db import connection

from benchmarks.load.servers import CHECKOUT

pytestmark = pytest.mark.postgresql


@pytest.mark.long
@pytest.mark.skipif(connection.vendor == "sqlite", reason="tests/system/faults has real servers on SQLite.")
def test_a_few_players_and_their_gms_meet_no_fault():
    """Two servers share one database."""
    command = [sys.executable, "-m", "benchmarks.load", "--players", "6", "--seconds", "1", "--workers", "1"]
    command += ["--imported", "2"]
    run = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    for words in (
        "| click |",
        "| submit |",
        "| award to all |",
        "| floor, saturated",
        "approvals",
        "4 packs",
        "Answered 503: 0.",
        "Imports of 2 characters",
        "No fault",
    ):
        assert words in run.stdout
