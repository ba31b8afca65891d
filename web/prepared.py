"""Queries whose SQL is written once. For the few that every request makes, writing it costs more than running it."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)


class Prepared:
    """`build(*samples)` is a `values_list` query set. Its parameters are the samples, in order, and nothing else."""

    def __init__(self, build: Callable[..., QuerySet[Any, Any]], *samples: str | int) -> None:
        self._build, self._samples = build, samples

    @cached_property
    def _compiled(self) -> tuple[str, dict[int, Any]]:
        compiler = self._build(*self._samples).query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        assert tuple(parameters) == self._samples
        return sql, compiler.get_converters([column for column, _, _ in compiler.select])

    def first(self, *parameters: str | int) -> list[Any] | None:
        (sql, converters), connection = self._compiled, connections[DEFAULT_DB_ALIAS]
        with connection.cursor() as cursor:
            cursor.execute(sql, parameters)
            found = cursor.fetchone()
        if found is None:
            return None
        row = list(found)
        for position, (steps, column) in converters.items():
            for convert in steps:
                row[position] = convert(row[position], column, connection)
        return row


@cache
def columns(model: type[Model], through: str = "") -> tuple[str, ...]:
    return tuple(f"{through}{field.attname}" for field in model._meta.concrete_fields)


def take(model: type[M], row: list[Any]) -> M:
    """The instance whose `columns` stand first in the row, which loses them."""
    names: Sequence[str] = columns(model)
    values = row[: len(names)]
    del row[: len(names)]
    return model.from_db(DEFAULT_DB_ALIAS, names, values)


def insert(instance: Model) -> None:
    """For a model whose key the database gives out, where nobody needs to know it."""
    _write(instance, *_insertion(type(instance)))


def update(instance: Model, *names: str) -> None:
    """As `save(update_fields=names)`, without signals."""
    _write(instance, *_updating(type(instance), names))


def update_each(instances: Iterable[Model], *names: str) -> None:
    """As `bulk_update`, which takes far longer to write its SQL than to run it. Call it inside a transaction."""
    if instances := list(instances):
        (sql, fields), connection = _updating(type(instances[0]), names), connections[DEFAULT_DB_ALIAS]
        with connection.cursor() as cursor:
            cursor.executemany(sql, [_values(each, fields, connection) for each in instances])


@cache
def _insertion(model: type[Model]) -> tuple[str, list[Any]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    names, marks = ", ".join(_quoted(field.column) for field in fields), ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {_quoted(model._meta.db_table)} ({names}) VALUES ({marks})", fields


@cache
def _updating(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Any]]:
    fields: list[Any] = [*map(model._meta.get_field, names), model._meta.pk]
    *changes, key = (f"{_quoted(field.column)} = %s" for field in fields)
    return f"UPDATE {_quoted(model._meta.db_table)} SET {', '.join(changes)} WHERE {key}", fields


def _quoted(name: Any) -> str:
    return connections[DEFAULT_DB_ALIAS].ops.quote_name(name)


def _write(instance: Model, sql: str, fields: list[Any]) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        cursor.execute(sql, _values(instance, fields, connection))


def _values(instance: Model, fields: list[Any], connection: BaseDatabaseWrapper) -> list[Any]:
    return [field.get_db_prep_save(getattr(instance, field.attname), connection) for field in fields]
