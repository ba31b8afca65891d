"""The ways in, for a child process that has no fixtures. Each gives a status and the words that came back."""

import io
import json
import secrets
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from builder.cli import main
from tests.characters.builder.clicking import text_of


class Said(NamedTuple):
    status: int
    markup: str
    location: str = ""

    def expect(self, status, *phrases):
        words = text_of(self.markup) if phrases or status != self.status else ""
        assert self.status == status and all(each in words for each in phrases), (self.status, words[:1500])
        return self


class Browser:
    def __init__(self, user):
        self._client = Client()
        self._client.force_login(user)

    def get(self, path):
        return self._said(self._client.get(path))

    def post(self, path, **fields):
        """Bytes are sent as a file."""
        files = {name: SimpleUploadedFile("upload", raw) for name, raw in fields.items() if isinstance(raw, bytes)}
        return self._said(self._client.post(path, {"op": secrets.token_hex(8), **fields, **files}))

    def _said(self, response):
        return Said(response.status_code, response.content.decode(errors="replace"), response.get("Location", ""))


def as_bytes(document):
    return document if isinstance(document, bytes) else json.dumps(document).encode()


def check(document):
    (path := settings.DATA_DIR / "character.json").write_bytes(as_bytes(document))
    with redirect_stdout(said := io.StringIO()), redirect_stderr(said):
        return Said(main(["check", str(path)]), said.getvalue())


def bring(browser, document):
    return browser.post("/import/", campaign="alone", history="kept", file=as_bytes(document))
