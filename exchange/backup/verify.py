"""Checks a whole backup before any of it is used."""

import hashlib
import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO
from zipfile import BadZipFile, ZipFile

from django.db.migrations.loader import MigrationLoader

from exchange.backup import tables
from exchange.backup.manifest import FORMAT, MANIFEST, BackupManifest, Failed, Heading, member

MANIFEST_LIMIT = 10_000_000
# What zipfile raises depends on which byte is wrong. pydantic's error is a ValueError.
DAMAGE = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, KeyError, OSError, RuntimeError, ValueError, OverflowError)


def verified(file: BinaryIO) -> tuple[ZipFile, BackupManifest, dict[str, tables.Table]]:
    with _or_else("it is not a Pointwright backup, or it is damaged or cut short."):
        archive = ZipFile(file)
        with archive.open(MANIFEST) as source:
            text = source.read(MANIFEST_LIMIT)
        heading = Heading.model_validate_json(text)
        if heading.format > FORMAT:
            raise _too_new(heading)
        manifest = BackupManifest.model_validate_json(text)
    loader = MigrationLoader(None)
    if tables.unknown(loader, manifest.migrations):
        raise _too_new(manifest)
    for name, contents in manifest.tables.items():
        damaged = f"it is damaged: the table {name} does not match its checksum."
        with _or_else(damaged), archive.open(member(name)) as source:
            if hashlib.file_digest(source, "sha256").hexdigest() != contents.sha256:  # type: ignore[call-overload]
                raise Failed(damaged)
    expected = tables.after(loader, manifest.migrations)
    listed = {name: contents.columns for name, contents in manifest.tables.items()}
    if not listed or listed != {name: tables.columns(table) for name, table in expected.items()}:
        raise Failed("it is damaged: its tables are not those of the release that made it.")
    return archive, manifest, expected


def _too_new(heading: Heading) -> Failed:
    return Failed(f"it was made by a newer release of Pointwright ({heading.release}). Upgrade, then restore it.")


@contextmanager
def _or_else(cause: str) -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise Failed(cause) from error
