"""Rows made ready for the database before its write lock is taken. Unlike saved models, they keep their dates."""

from collections.abc import Sequence
from typing import Any

from django.db import connection
from django.db.models import AutoField, Model

from exchange.archives.tables import Table


class Insert:
    def __init__(self, table: Table, rows: Sequence[Model]) -> None:
        quote, meta = connection.ops.quote_name, table._meta
        fields = [field for field in meta.concrete_fields if not isinstance(field, AutoField)]
        names = ", ".join(quote(str(field.column)) for field in fields)
        self._sql = f"INSERT INTO {quote(meta.db_table)} ({names}) VALUES ({', '.join(['%s'] * len(fields))})"
        self._key = quote(str(meta.pk.column))
        self._values = [[f.get_db_prep_save(getattr(row, f.attname), connection) for f in fields] for row in rows]

    def run(self) -> None:
        with connection.cursor() as cursor:
            cursor.executemany(self._sql, self._values)

    def run_for_ids(self) -> list[Any]:
        ids = []
        with connection.cursor() as cursor:
            for values in self._values:
                cursor.execute(f"{self._sql} RETURNING {self._key}", values)
                ids.append(cursor.fetchall()[0][0])
        return ids
