"""A default is not stored, so to change one is to change everything that was stored without it."""

from tests.snapshots.promises import recorded
from tests.snapshots.stored_fields import ADVICE, breaches, defaults


def test_no_stored_field_has_gone_or_changed_its_default():
    found = breaches(recorded("stored_fields"), defaults())
    assert not found, "\n".join((*found, ADVICE))
