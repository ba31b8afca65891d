"""Copies the whole site as it stood at one moment, while others go on writing."""

import hashlib
from importlib.metadata import version
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from exchange.backup import tables
from exchange.backup.atomic_file import atomic_file
from exchange.backup.manifest import FORMAT, MANIFEST, BackupManifest, Contents, Failed, member
from exchange.backup.which_database import source
from exchange.snapshots import snapshot


def take(path: Path) -> BackupManifest:
    path = path.resolve()
    _require_replaceable(path)
    with atomic_file(path) as draft, ZipFile(draft, "w", ZIP_DEFLATED) as archive, snapshot():
        taken, loader = timezone.now(), MigrationLoader(connection)
        migrations = sorted(loader.applied_migrations)
        if not migrations:
            raise Failed(f"there is no site in {source()}. Check POINTWRIGHT_DATA and DATABASE_URL.")
        if newer := tables.unknown(loader, migrations):
            raise Failed(f"a newer release has upgraded this site ({newer[0]}). Back it up with that release.")
        contents = {name: _write(archive, name, table) for name, table in tables.after(loader, migrations).items()}
        manifest = BackupManifest(
            format=FORMAT, release=version("pointwright"), taken=taken, migrations=migrations, tables=contents
        )
        archive.writestr(MANIFEST, manifest.model_dump_json(indent=1))
    return manifest


def _require_replaceable(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise Failed("that is not a file. Name the file to write, such as site.backup.")
    own = [settings.DATA_DIR / "secret-key"]
    own += [Path(f"{connection.settings_dict['NAME']}{suffix}") for suffix in ("", "-wal", "-shm")]
    if path in [each.resolve() for each in own]:
        raise Failed("that is one of the site's own files. Choose another name.")


def _write(archive: ZipFile, name: str, table: tables.Table) -> Contents:
    digest, rows = hashlib.sha256(), 0
    with archive.open(member(name), "w", force_zip64=True) as out:
        for line in tables.lines_of(table):
            out.write(line)
            digest.update(line)
            rows += 1
    return Contents(columns=tables.columns(table), rows=rows, sha256=digest.hexdigest())
