import pytest

from tests.snapshots.promises import PROMISES, recorded


@pytest.mark.parametrize("promise", PROMISES)
def test_what_users_rely_on_is_as_recorded(promise):
    advice = "If this change is meant, and breaks nothing that users rely on, run `python -m tests.snapshots`."
    assert promise() == recorded(promise.__name__), advice
