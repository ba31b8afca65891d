"""Whatever character exports also imports."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from characters.ledger import steps
from characters.models import Character
from rules.engine import parsing
from rules.engine.character_file import embedded_rules


def download(table, client_of, character):
    return client_of(table.owner).get(f"/characters/{character.id}/export/")


def test_an_export_larger_than_a_written_file_may_be_imports(table, client_of):
    joan = table.approved()
    for _ in range(15):
        steps.award(joan, table.gm, 1, "語" * 50_000)
    raw = download(table, client_of, joan).getvalue()
    assert len(raw) > parsing.MAX_BYTES
    form = {"campaign": "alone", "history": "kept", "file": SimpleUploadedFile("joan.json", raw)}
    assert client_of(table.owner).post("/import/", form).status_code == 302
    assert Character.objects.get(campaign__solo=True).claims.count() == 16


@pytest.mark.parametrize(("module", "limit"), [(parsing, "MAX_EXPORT"), (embedded_rules, "MAX_UNPACKED")])
def test_a_file_that_no_site_would_take_is_not_given(table, client_of, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 1_000)
    response = download(table, client_of, table.approved())
    assert response.status_code == 422 and "with its whole campaign" in response.text
