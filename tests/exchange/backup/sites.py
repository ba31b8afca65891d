import json
import re
from zipfile import ZipFile

from django.apps import apps
from django.db import connection

from exchange.backup.manifest import MANIFEST, member

POSTGRESQL_PARTS = """
    SELECT table_name, concat_ws(' ', column_name, data_type, character_maximum_length, numeric_precision,
        numeric_scale, is_nullable, is_identity, column_default, collation_name, generation_expression)
    FROM information_schema.columns WHERE table_schema = 'public'
    UNION ALL SELECT tablename, regexp_replace(indexdef, '_pkey\\d*', '') FROM pg_indexes WHERE schemaname = 'public'
    UNION ALL SELECT conrelid::regclass::text, pg_get_constraintdef(oid) FROM pg_constraint WHERE conrelid <> 0
    UNION ALL SELECT tgrelid::regclass::text, pg_get_triggerdef(oid) FROM pg_trigger WHERE NOT tgisinternal
"""


def schema():
    """Each table's columns, constraints, indexes and triggers, in any order, and the migrations on record."""
    with connection.cursor() as cursor:
        found = set(cursor.execute("SELECT app, name FROM django_migrations").fetchall())
        if connection.vendor != "sqlite":
            return found | set(cursor.execute(POSTGRESQL_PARTS).fetchall())
        for table, sql in cursor.execute("SELECT tbl_name, sql FROM sqlite_master WHERE sql IS NOT NULL").fetchall():
            parts = re.fullmatch(r'CREATE TABLE "\w+" \((.*)\)', sql)
            found |= {(table, part) for part in (re.split(r', (?="\w+" |CONSTRAINT)', parts[1]) if parts else [sql])}
    return found


def everything():
    models = apps.get_models(include_auto_created=True)
    return {model._meta.label: list(model._base_manager.order_by("pk").values()) for model in models}


def rows_in(backup, table):
    with ZipFile(backup) as archive:
        columns = json.loads(archive.read(MANIFEST))["tables"][table]["columns"]
        return [dict(zip(columns, json.loads(line), strict=True)) for line in archive.read(member(table)).splitlines()]


def rewrite(backup, name, change):
    """Changes one member, and leaves a sound ZIP file."""
    with ZipFile(backup) as archive:
        members = {each: archive.read(each) for each in archive.namelist()}
    with ZipFile(backup, "w") as archive:
        for each, content in (members | {name: change(members[name])}).items():
            archive.writestr(each, content)
