"""Runs Typst on one piece at a time, and keeps its memory within bounds.

A server gives Typst a process of its own, which ends when it has been idle. Typst never gives memory back, and in a
worker it would come on top of the budget for rulesets.
"""

import json
import pickle
import signal
import subprocess
import sys
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from threading import Timer
from typing import NamedTuple

import typst

from jobs.child_process import RUN_MODULE, environment
from printing.pdf.typefaces import typefaces

# Typst keeps what it has laid out until ten later documents have gone without it. This is the most that they weigh.
CACHE = 65_000
IDLE_SECONDS = 300
_cached = deque[float](maxlen=10)


class Piece(NamedTuple):
    template: str
    job: str  # JSON.
    weight: float
    tagged: bool


class Press:
    def __init__(self) -> None:
        self.apart = False
        # One thread, because memory that a thread frees is kept for that thread.
        self.thread = ThreadPoolExecutor(1, "typst")
        self.process: subprocess.Popen[bytes] | None = None
        self._idle: Timer | None = None

    def print(self, piece: Piece) -> bytes:
        return self.thread.submit(self._in_its_process if self.apart else _compile, piece).result()

    def stop(self) -> None:
        self.thread.submit(self._stop).result()

    def _in_its_process(self, piece: Piece) -> bytes:
        if self._idle:
            self._idle.cancel()
        if not self.process or self.process.poll() is not None:
            self._stop()
            command = [*RUN_MODULE, __name__]
            self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment())
        assert self.process.stdin and self.process.stdout
        try:
            pickle.dump(tuple(piece), self.process.stdin)
            self.process.stdin.flush()
            pdf: bytes = pickle.load(self.process.stdout)
        except (BrokenPipeError, EOFError, pickle.UnpicklingError):
            self._stop()
            raise RuntimeError("Typst stopped. If it gave a reason, that is just above.") from None
        self._idle = Timer(IDLE_SECONDS, self.stop)
        self._idle.daemon = True
        self._idle.start()
        return pdf

    def _stop(self) -> None:
        if self.process:
            with suppress(OSError), self.process as process:
                process.kill()
            self.process = None


press = Press()


def _compile(piece: Piece) -> bytes:
    faces = typefaces(piece.job)
    while any(_cached) and sum(_cached) + piece.weight > CACHE:
        typst.compile(b"", font_paths=faces.fonts)
        _cached.append(0)
    _cached.append(piece.weight)
    inputs = {"job": piece.job, "fonts": json.dumps(faces.further)}
    pdf = _compiler(piece.template, faces.fonts).compile(sys_inputs=inputs, pdf_tags=piece.tagged)
    assert isinstance(pdf, bytes)
    return pdf


@lru_cache(maxsize=1)  # Parsing the layouts again would add a fifteenth to `pdf`.
def _compiler(template: str, fonts: typst.Fonts) -> typst.Compiler:
    return typst.Compiler(template, font_paths=fonts)


if __name__ == "__main__":
    # It ends with its input, and so with the worker.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickle.dump(_compile(Piece(*pickle.load(sys.stdin.buffer))), sys.stdout.buffer)
            sys.stdout.buffer.flush()
