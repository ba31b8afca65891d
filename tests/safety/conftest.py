from types import SimpleNamespace

import pytest


@pytest.fixture(autouse=True)
def without_recorded_contexts(monkeypatch):
    """Django's test client copies the context of every template and widget. These tests read only the answers."""
    monkeypatch.setattr("django.test.utils.template_rendered", SimpleNamespace(send=lambda **_: None))
