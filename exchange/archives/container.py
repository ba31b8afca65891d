"""The file itself: a ZIP whose manifest names every other member by its SHA-256, so that any change shows."""

import hashlib
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any, Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from django.utils.translation import gettext as _

from rules.engine import Unreadable
from rules.engine.fields import Label, Model
from rules.engine.reading import MAX_BYTES, parse_json, validate

FORMAT = 1
MANIFEST = "manifest.json"
MEGABYTE = 1024 * 1024
MAX_UNPACKED = 500 * MEGABYTE
MAX_PIECE = 8 * MEGABYTE  # A row, a picture or a ruleset.
MAX_ROWS = 500_000


class Manifest(Model):
    kind: Literal["pointwright-campaign"]
    format: int
    people: Label
    tables: dict[Label, Label]


class Writer:
    def __init__(self, file: IO[bytes]) -> None:
        self._zip = ZipFile(file, "w")
        self._held: set[str] = set()

    def add(self, content: bytes) -> str:
        digest = hashlib.sha256(content).hexdigest()
        if digest not in self._held:
            self._held.add(digest)
            self._zip.writestr(ZipInfo(digest), content, ZIP_DEFLATED)
        return digest

    def add_rows(self, rows: list[dict[str, Any]]) -> str:
        return self.add(b"".join(json.dumps(row, separators=(",", ":")).encode() + b"\n" for row in rows))

    def finish(self, people: str, tables: dict[str, str]) -> None:
        manifest = Manifest(kind="pointwright-campaign", format=FORMAT, people=people, tables=tables)
        self._zip.writestr(ZipInfo(MANIFEST), manifest.model_dump_json(indent=2), ZIP_DEFLATED)
        self._zip.close()


class Reader:
    """Counts all that it unpacks, so that a member which is asked for many times counts as often."""

    def __init__(self, file: IO[bytes]) -> None:
        self._unpacked = self._rows = 0
        try:
            self._zip = ZipFile(file)
        except (BadZipFile, ValueError, NotImplementedError, OSError):
            raise Unreadable(_("it is not a campaign file, or its download was cut short")) from None
        if MANIFEST not in self._zip.namelist():
            raise Unreadable(_("it is not a campaign file; choose the one that ends in .pointwright, as it came"))
        with self._open(MANIFEST) as member:
            raw = member.read(MAX_BYTES + 1)
        try:
            document = parse_json(raw)
            version = document.get("format") if isinstance(document, dict) else None
            if isinstance(version, int) and version > FORMAT:
                raise too_new()
            self.manifest = validate(Manifest, document)
        except Unreadable as error:
            raise error.within(MANIFEST) from None

    def piece(self, digest: str) -> bytes:
        self._vouch_for(digest)
        with self._open(digest) as member:
            return _within_limit(member.read(MAX_PIECE + 1))

    def lines(self, digest: str) -> Iterator[bytes]:
        self._vouch_for(digest)
        with self._open(digest) as member:
            while line := _within_limit(member.readline(MAX_PIECE + 1)):
                self._rows += 1
                if self._rows > MAX_ROWS:
                    raise Unreadable(_("it has more than %(limit)s rows") % {"limit": f"{MAX_ROWS:,}"})
                yield line

    def _vouch_for(self, digest: str) -> None:
        with self._open(digest) as member:
            self._unpacked += self._zip.getinfo(digest).file_size
            if self._unpacked > MAX_UNPACKED:
                raise Unreadable(_("it unpacks to more than %(limit)s MB") % {"limit": MAX_UNPACKED // MEGABYTE})
            found = hashlib.sha256()
            while chunk := member.read(MEGABYTE):
                found.update(chunk)
        if found.hexdigest() != digest:
            raise _damaged()

    @contextmanager
    def _open(self, name: str) -> Iterator[IO[bytes]]:
        try:
            # Python unpacks the other methods with no bound on memory.
            if self._zip.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise _damaged()
            with self._zip.open(name) as member:
                yield member
        except Unreadable:
            raise
        except (BadZipFile, zlib.error, KeyError, EOFError, RuntimeError, ValueError, OSError):
            raise _damaged() from None


def too_new(*places: str) -> Unreadable:
    return Unreadable(_("it was made by a newer Pointwright; ask this site's operator to upgrade"), *places)


def _damaged() -> Unreadable:
    return Unreadable(_("it is damaged, or was changed after it was exported; export the campaign again"))


def _within_limit(piece: bytes) -> bytes:
    if len(piece) > MAX_PIECE:
        raise Unreadable(_("a row, picture or ruleset is over %(limit)s MB") % {"limit": MAX_PIECE // MEGABYTE})
    return piece
