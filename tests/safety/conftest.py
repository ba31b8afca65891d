from functools import cache
from types import SimpleNamespace

import pytest
from django.urls import get_resolver


@pytest.fixture(autouse=True)
def without_recorded_contexts(monkeypatch):
    """Django's test client copies the context of every template and widget. These tests read only the answers."""
    monkeypatch.setattr("django.test.utils.template_rendered", SimpleNamespace(send=lambda **_: None))


@pytest.fixture(autouse=True)
def each_path_resolved_once(monkeypatch):
    """A walk asks for a path many times, and Django would go through all the routes each time."""
    monkeypatch.setattr(get_resolver(), "resolve", cache(get_resolver().resolve))
