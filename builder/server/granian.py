"""Runs the site under Granian until Ctrl-C or SIGTERM."""

import atexit
import multiprocessing
import os
import signal
import threading
import time
from importlib import import_module
from multiprocessing.process import BaseProcess

from django.conf import settings
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from builder.server.gateway import Gateway
from builder.server.welcome import announce
from printing.pdf.typst_process import press


def serve(address: str, port: int, workers: int) -> None:
    # A forked worker would inherit locks held by this process's threads.
    multiprocessing.set_start_method("spawn", force=True)
    threading.Thread(target=announce, args=(address, port), daemon=True).start()
    Granian(
        "builder.wsgi:application",
        address=address,
        port=port,
        interface=Interfaces.ASGINL,
        # Browsers use HTTP/2 only with TLS, which is the proxy's.
        http=HTTPModes.http1,
        workers=workers,
        backlog=1024 * workers,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
    ).serve(target_loader=_load_site, wrap_loader=False)


def _load_site() -> Gateway:
    from builder.wsgi import application

    press.apart = True
    # Imports every view now, so that the first visitor does not wait for it.
    import_module(settings.ROOT_URLCONF)
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_after, args=(parent,), daemon=True).start()
    # Granian's threads panic if they call Python while it is closing down. By now every request has ended.
    atexit.register(os._exit, 0)
    return Gateway(application)


def _stop_after(parent: BaseProcess) -> None:
    # A server that is killed outright must not leave workers holding its port.
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(2)
    os._exit(1)
