"""Spares a walk the requests that a change has not touched: each of their queries gives the rows that it gave."""

from contextlib import contextmanager

from django.db import connection

# What these do depends on rows that they do not give back.
CHANGES = ("UPDATE", "DELETE")


class Repeats:
    """`key in repeats` if its requests would only be answered as they were."""

    def __init__(self):
        self._queries, self._sent = {}, []

    def __contains__(self, key):
        return key in self._queries

    @contextmanager
    def watching(self):
        def watch(execute, sql, params, *rest):
            self._sent.append((sql, params))
            return execute(sql, params, *rest)

        self._sent = []
        with connection.execute_wrapper(watch):
            yield

    def note(self, key):
        """The statements since the last call were sent for this key. With None, they are only dropped."""
        sent, self._sent = [(sql.lstrip("( \n"), sql, params) for sql, params in self._sent], []
        if key and not any(start.startswith(CHANGES) for start, *_ in sent):
            reads = (query for start, *query in sent if start.startswith(("SELECT", "WITH")))
            self._queries[key] = {repr(query): query for query in reads}

    @contextmanager
    def changing(self):
        """Every change to the database between two walks must be made in here."""
        before = self._rows()
        yield
        changed = {name for name, rows in self._rows().items() if rows != before[name]}
        self._queries = {key: queries for key, queries in self._queries.items() if changed.isdisjoint(queries)}

    def _rows(self):
        distinct = {name: query for queries in self._queries.values() for name, query in queries.items()}
        with connection.cursor() as cursor:
            return {name: cursor.execute(*query).fetchall() for name, query in distinct.items()}
