"""Makes the tests' own database fail."""

import sqlite3
from contextlib import contextmanager

import psycopg
from django.db import connection

WRITES = ("INSERT", "UPDATE", "DELETE")


def sqlite_error(name, message):
    error = sqlite3.OperationalError(message)
    error.sqlite_errorname = name
    return error


def disk_full():
    if connection.vendor == "postgresql":
        return psycopg.errors.DiskFull("could not extend file: No space left on device")
    return sqlite_error("SQLITE_FULL", "database or disk is full")


@contextmanager
def failing(error=disk_full, at=1, only=WRITES, once=False):
    """Fails those statements from the `at`th on, or just that one. Gives the list of those that it has failed."""
    seen, failed = [], []

    def wrapper(execute, sql, *rest):
        if sql.lstrip().startswith(only):
            seen.append(sql)
            if len(seen) == at or (len(seen) > at and not once):
                failed.append(sql)
                with connection.wrap_database_errors:
                    raise error()
        return execute(sql, *rest)

    with connection.execute_wrapper(wrapper):
        yield failed


@contextmanager
def room_for(pages):
    """SQLite itself finds the disk full, and then, unlike `failing`, may undo the whole transaction unasked."""
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        (size,) = cursor.execute("PRAGMA page_count").fetchone()
        (limit,) = cursor.execute("PRAGMA max_page_count").fetchone()
        cursor.execute(f"PRAGMA max_page_count = {size + pages}")
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute(f"PRAGMA max_page_count = {limit}")
