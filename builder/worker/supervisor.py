"""Keeps `pointwright manage work` running for as long as the server does."""

import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from jobs.child_process import RUN_MODULE, environment

WORK = (*RUN_MODULE, "builder", "manage", "work", "--attached")
LOOK_SECONDS = 0.2
GRACE_SECONDS = 5
OWN_GROUP = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)  # Windows ignores `process_group`.


@contextmanager
def supervised(command: Sequence[str], pause: float = 5) -> Iterator[None]:
    """Starts the command again, `pause` seconds after each time that it ends."""
    stop = threading.Event()
    keeper = threading.Thread(target=_keep, args=(command, pause, stop), daemon=True)
    keeper.start()
    try:
        yield
    finally:
        stop.set()
        keeper.join()


def _keep(command: Sequence[str], pause: float, stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            cause = f"status {_run(command, stop)}"
        except OSError as error:
            cause = str(error)
        if not stop.wait(pause):
            print(f"The background worker stopped ({cause}). Starting it again.", file=sys.stderr, flush=True)


def _run(command: Sequence[str], stop: threading.Event) -> int:
    env = environment()
    # The pipe closes even if this process is killed outright, and the child then stops.
    # A group of its own keeps Ctrl-C from cutting a task short. In a session of its own, Linux would ignore `nice`.
    with subprocess.Popen(command, stdin=subprocess.PIPE, env=env, process_group=0, creationflags=OWN_GROUP) as child:
        while child.poll() is None and not stop.wait(LOOK_SECONDS):
            pass
        child.terminate()
        try:
            child.wait(GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            child.kill()
    return child.returncode
