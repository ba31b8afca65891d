"""Keeps what is slow to work out and often asked for."""

from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memory(dict[K, V]):
    """Starts afresh when full, so that reading it stays a plain look-up.

    Threads need no lock: each use of a dictionary is atomic, and a lost entry is only worked out again.
    """

    __slots__ = ("size",)

    def __init__(self, size: int) -> None:
        self.size = size

    def keep(self, key: K, value: V) -> V:
        if len(self) >= self.size:
            self.clear()
        self[key] = value
        return value
