import subprocess
import sys

import pytest

from builder.cli import main


@pytest.mark.parametrize(
    ("words", "chance"),
    [
        ("rtlb 8 17", "1/100"),
        ("rtlb 5 5", "1/2"),
        ("rtlb -1 4 --die 6", "1/36"),
        ("rtlb 0 6 --die 6", "0"),
        ("rtlb 8 4 --system flings", "7/8"),
        ("glowing-portal 5 16", "1/2"),
        ("glowing-portal 5 16 --rerolls 1", "3/4"),
        ("glowing-portal 10 16 --consistent", "215/216"),
        ("glowing-portal 0 99 --consistent", "1/216"),
    ],
)
def test_the_fraction_comes_first(capsys, words, chance):
    assert main(["odds", *words.split()]) == 0
    assert capsys.readouterr().out.split()[0] == chance


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess 1 2", "unknown ruleset"),
        ("rtlb five 2", "RATING: must be a whole number"),
        ("rtlb 5 1000001", "TARGET: must be a whole number"),
        ("rtlb 5 5 --die 1", "die: must be a whole number from 2 to 100"),
        ("rtlb 5 5 --consistent", "unknown rolling system"),
        ("rtlb 5 5 --rerolls 1", "has no rerolls"),
        ("glowing-portal 5 5 --die 6", "has no choice of die"),
    ],
)
def test_bad_input_gets_one_line(capsys, words, cause):
    assert main(["odds", *words.split()]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n"), cause in error) == ("", 1, True)


def test_it_runs_without_django():
    script = "import sys, builder.cli as c; sys.exit(c.main(['odds', 'rtlb', '5', '5']) or 'django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=False).returncode == 0
