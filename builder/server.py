"""Runs the site under Granian until Ctrl-C or SIGTERM."""

import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from typing import Any

from django.urls import get_resolver
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server import Server

from builder.environment import THREADS

LOOPBACK_OF_WILDCARD = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def serve(address: str, port: int, workers: int) -> None:
    # A forked worker would inherit locks held by this process's threads.
    multiprocessing.set_start_method("spawn", force=True)
    threading.Thread(target=_announce, args=(LOOPBACK_OF_WILDCARD.get(address, address), port), daemon=True).start()
    Server(
        "builder.wsgi:application",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=THREADS,
        backlog=1024 * workers,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
    ).serve(target_loader=_load_site, wrap_loader=False)


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _announce(address: str, port: int) -> None:
    while True:
        try:
            socket.create_connection((address, port), timeout=1).close()
        except OSError:
            time.sleep(0.1)
        else:
            print(f"Pointwright is at http://{in_url(address)}:{port}/ (Ctrl-C stops it)", flush=True)
            return


def _load_site() -> Callable[..., Any]:
    from builder.wsgi import application

    # Imports every view now, so that the first visitor does not wait for it.
    get_resolver().url_patterns  # noqa: B018
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_after, args=(parent,), daemon=True).start()
    return application


def _stop_after(parent: BaseProcess) -> None:
    # A server that is killed outright must not leave workers holding its port.
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(2)
    os._exit(1)
