"""A default is not stored, so to change one is to change everything that was stored without it."""

import pytest

from rules.engine.entries import Entry
from tests.releases.defaults import ADVICE, REQUIRED, breaches, defaults, recorded


def test_no_stored_field_has_gone_or_changed_its_default():
    found = breaches(recorded(), defaults())
    assert not found, "\n".join((*found, ADVICE, "If a model has only moved, rename its lines in defaults.json."))


def test_every_stored_field_is_recorded():
    new = sorted(name for name, default in defaults().items() if recorded().get(name, REQUIRED) != default)
    new += sorted(defaults().keys() - recorded().keys() - set(new))
    assert not new, f"Run `.venv/bin/python -m tests.releases.defaults` to record {', '.join(new)}."


@pytest.mark.parametrize("model", ["Game", "Requirement", "Basis", "Draft", "Pick", "Step", "State", "Change", "Round"])
def test_the_record_reaches(model):
    assert any(f".{model}." in name for name in recorded())


def test_a_changed_default_is_caught(monkeypatch):
    monkeypatch.setattr(Entry.model_fields["discount"], "default", False)
    expected = "The default of rules.engine.entries.Entry.discount has changed from True to False."
    assert breaches(recorded(), defaults()) == [expected]


def test_a_removed_field_and_a_new_one_without_a_default_are_caught():
    assert breaches({"a.Pick.level": 1}, {"a.Pick.rank": REQUIRED, "a.Pick.note": ""}) == [
        "a.Pick.level has been removed or renamed.",
        "a.Pick.rank is new, and needs a default.",
    ]
