"""What the quick run leaves to `--long`: a test's full size, its second variant, and most of a random search."""

import os

import pytest
from hypothesis import settings


def long(*values):
    """One case of a parametrized test that only the long run takes."""
    return pytest.param(*values, marks=pytest.mark.long)


def in_long_run():
    return settings.get_current_profile_name() == "long"


def examples(full):
    """How many random cases to try: half in the long run and a fifth in the quick one, times MORE_EXAMPLES."""
    return max(2, full // (2 if in_long_run() else 5)) * int(os.environ.get("MORE_EXAMPLES", "1"))
