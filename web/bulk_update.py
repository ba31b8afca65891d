"""An UPDATE in raw SQL, for where the ORM would keep the write lock while it writes the statement.

Over 200 characters `bulk_update` takes nine times as long. Even for one, `save` slows `click` and `unlocks`.
"""

from collections.abc import Iterable
from typing import Any

from django.db import connection
from django.db.models import Model


def update_each(instances: Iterable[Model], *names: str) -> None:
    """As `bulk_update`. Call it inside a transaction."""
    if instances := list(instances):
        meta = instances[0]._meta
        fields: list[Any] = [*map(meta.get_field, names), meta.pk]
        *changes, key = (f'"{field.column}" = %s' for field in fields)
        rows = [[f.get_db_prep_save(getattr(each, f.attname), connection) for f in fields] for each in instances]
        with connection.cursor() as cursor:
            cursor.executemany(f'UPDATE "{meta.db_table}" SET {", ".join(changes)} WHERE {key}', rows)
