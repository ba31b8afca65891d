"""A default is not stored, so to change one is to change everything that was stored without it."""

import pytest

from rules.engine.ruleset.entries import Entry
from tests.snapshots.promises import recorded
from tests.snapshots.stored_fields import ADVICE, REQUIRED, breaches, defaults


def test_no_stored_field_has_gone_or_changed_its_default():
    found = breaches(recorded("stored_fields"), defaults())
    assert not found, "\n".join((*found, ADVICE))


@pytest.mark.parametrize("model", ["Game", "Requirement", "Basis", "Draft", "Pick", "Step", "State", "Change", "Round"])
def test_the_snapshot_reaches(model):
    assert any(name.startswith(f"{model}.") for name in recorded("stored_fields"))


def test_a_changed_default_is_caught(monkeypatch):
    monkeypatch.setattr(Entry.model_fields["discount"], "default", False)
    expected = "The default of Entry.discount has changed from True to False."
    assert breaches(recorded("stored_fields"), defaults()) == [expected]


def test_a_removed_field_and_a_new_one_without_a_default_are_caught():
    assert breaches({"Pick.level": 1}, {"Pick.rank": REQUIRED, "Pick.note": ""}) == [
        "Pick.level has been removed or renamed.",
        "Pick.rank is new, and needs a default.",
    ]
