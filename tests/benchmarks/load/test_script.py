import subprocess
import sys

import pytest

from benchmarks.load.servers import CHECKOUT

pytestmark = pytest.mark.postgresql


@pytest.mark.long
def test_a_few_players_and_their_gms_meet_no_fault():
    """On PostgreSQL, if DATABASE_URL names one, this is two servers."""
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
    assert "PostgreSQL" in run.stdout or "| POST /import-campaign/ |" in run.stdout
