"""The site's SQLite backend, noting each time that it holds the write lock."""

import time
from collections.abc import Callable
from typing import Any

from benchmarks.load import locks
from builder.sqlite import base


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._since: tuple[float, float] | None = None
        # After the site's own wrapper, so that waiting in line does not count.
        self.execute_wrappers.append(self._timed)

    def _timed(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if self.connection.in_transaction or not sql.startswith(base.WRITES):
            return execute(sql, *rest)
        start = time.perf_counter(), time.thread_time()
        result = execute(sql, *rest)
        self._since = start
        if not self.connection.in_transaction:
            self._release()
        return result

    def commit(self) -> None:
        super().commit()
        self._release()

    def rollback(self) -> None:
        super().rollback()
        self._release()

    def _release(self) -> None:
        if since := self._since:
            self._since = None
            locks.note(time.perf_counter() - since[0], time.thread_time() - since[1])
