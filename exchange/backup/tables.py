"""The site's tables as its migrations describe them, so that none can be forgotten and any release's can be read."""

import base64
import json
from collections.abc import Collection, Iterable, Iterator
from datetime import date, time
from itertools import islice
from typing import Any

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, JSONField, Model, TextField
from django.db.models.functions import Cast

Migration = tuple[str, str]
Table = type[Model]

# Few, as a row may hold a portrait.
BATCH = 100


def unknown(loader: MigrationLoader, migrations: Collection[Migration]) -> list[str]:
    return sorted(".".join(each) for each in migrations if each not in loader.disk_migrations)


def after(loader: MigrationLoader, migrations: Collection[Migration]) -> dict[str, Table]:
    """By name, the tables of a database that has had just these migrations."""
    state = loader.project_state([each for each in migrations if each in loader.graph.nodes])
    models = state.apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in models if model._meta.managed and not model._meta.proxy}


def create(tables: Iterable[Table], migrations: Collection[Migration]) -> None:
    """Gives an empty database the tables that these migrations end with, many times quicker than running each."""
    recorder = MigrationRecorder(connection)
    recorder.ensure_schema()
    with connection.schema_editor() as editor:
        for table in tables:
            # The table of a many-to-many field is made with its model's.
            if not table._meta.auto_created:
                editor.create_model(table)
        for migration in sorted(migrations):
            recorder.record_applied(*migration)


def create_if_new() -> None:
    if not MigrationRecorder(connection).applied_migrations():
        loader = MigrationLoader(None)
        create(after(loader, loader.disk_migrations).values(), loader.disk_migrations)


def columns(table: Table) -> list[str]:
    return [str(field.column) for field in _fields(table)]


def lines_of(table: Table) -> Iterator[bytes]:
    """A line of JSON a row. A JSON column travels as its text, which keeps its null apart from the database's."""
    wanted = [Cast(f.attname, TextField()) if isinstance(f, JSONField) else f.attname for f in _fields(table)]
    for row in table._base_manager.order_by("pk").values_list(*wanted).iterator(chunk_size=BATCH):
        yield json.dumps(row, default=_as_text, separators=(",", ":")).encode() + b"\n"


def fill(table: Table, lines: Iterable[bytes]) -> None:
    """In plain SQL, as saving a model would stamp it with the present time."""
    fields, name = _fields(table), f'"{table._meta.db_table}"'
    names = ", ".join(f'"{column}"' for column in columns(table))
    insert = f"INSERT INTO {name} ({names}) VALUES ({', '.join(['%s'] * len(fields))})"
    rows = ([_stored(*pair) for pair in zip(fields, json.loads(line), strict=True)] for line in lines)
    with connection.cursor() as cursor:
        # A migration may have put rows there.
        cursor.execute(f"DELETE FROM {name}")
        while batch := list(islice(rows, BATCH)):
            cursor.executemany(insert, batch)


def _fields(table: Table) -> list["Field[Any, Any]"]:
    # Sorted, as the order in which migrations ran can differ between two sites.
    return sorted((f for f in table._meta.local_concrete_fields if not f.generated), key=lambda f: str(f.column))


def _as_text(value: object) -> str:
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    return value.isoformat() if isinstance(value, date | time) else str(value)


def _stored(field: "Field[Any, Any]", value: Any) -> Any:
    if value is None or isinstance(field, JSONField):
        return value
    return field.get_db_prep_save(field.to_python(value), connection)
