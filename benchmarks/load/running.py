"""A run: many people at once, each in a thread, until the time is up."""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from benchmarks.load import locks
from benchmarks.load.browsing import PATIENCE, Browser, Fault, Timing


class Over(Exception):
    """Raised in a person's pause once the run has ended."""


@dataclass(frozen=True)
class Measured:
    title: str
    seconds: float
    timings: list[Timing]
    holds: list[locks.Hold]


Person = tuple[Browser, Callable[["Run"], None]]


class Run:
    def __init__(self, title: str, pause: float = 0) -> None:
        self.title, self.pause = title, pause
        self.faults: list[str] = []
        self._over = threading.Event()

    def wait(self, seconds: float) -> None:
        if self._over.wait(seconds):
            raise Over

    def think(self, dice: Random) -> None:
        self.wait(dice.uniform(0, 2 * self.pause))

    def measure(
        self, people: Sequence[Person], seconds: float = 0, until: Callable[[], bool] = lambda: True
    ) -> Measured:
        """Ends when the time is up and `until` holds, or at the first fault. Requests under way are waited for."""
        gate = threading.Barrier(len(people) + 1)
        threads = [threading.Thread(target=self._play, args=(gate, *person), daemon=True) for person in people]
        for thread in threads:
            thread.start()
        locks.collect()
        gate.wait()
        start = time.monotonic()
        self._over.wait(seconds)
        while not (until() or self._over.wait(0.1)):
            if time.monotonic() > start + seconds + PATIENCE:
                self.faults.append(f"{self.title}: its work was still not done after {PATIENCE} s more.")
                break
        self._over.set()
        for thread in threads:
            thread.join()
        timings = [timing for browser, _ in people for timing in browser.timings]
        return Measured(self.title, time.monotonic() - start, timings, locks.collect())

    def _play(self, gate: threading.Barrier, browser: Browser, part: Callable[["Run"], None]) -> None:
        browser.timings.clear()
        gate.wait()
        try:
            part(self)
        except Over:
            pass
        except Exception as error:
            self.faults.append(f"{self.title}, {error if isinstance(error, Fault) else repr(error)}")
            self._over.set()
        finally:
            browser.close()
