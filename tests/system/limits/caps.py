"""Runs a test's body in a process of its own, where the system can cap its memory and its CPU time."""

import faulthandler
import os
import re
import resource
import signal
import sys
import time
from contextlib import contextmanager
from functools import wraps
from importlib import import_module
from pathlib import Path

import django
import pytest
from django.conf import settings
from django.db import connection
from django.urls import get_resolver

from tests.system.faults.sites import python

MB = 2**20


def in_a_child(test):
    """The child shares the tests' database. The test takes no fixtures."""

    @pytest.mark.long
    @pytest.mark.skipif(sys.platform != "linux", reason="Only Linux holds a process to a cap on its memory.")
    @pytest.mark.django_db(transaction=True)
    @wraps(test)
    def parent():
        url = {"DATABASE_URL": os.environ.get("DATABASE_URL", "")}
        order = (test.__module__, test.__name__, connection.settings_dict["NAME"])
        done = python("-m", __name__, *order, DJANGO_SETTINGS_MODULE="tests.settings", **url)
        print(done.stdout)
        assert done.returncode != -signal.SIGXCPU, f"It passed its cap on CPU time.\n{done.stderr}"
        assert done.returncode == 0, done.stderr

    return parent


@contextmanager
def capped(megabytes, seconds):
    """On top of what the process has used so far. Past the one there is no more memory, and past the other it dies.

    Seconds are of CPU, so a busy machine adds few. Each cap is several times what a slow machine needs.
    """
    held = int(re.search(r"VmData:\s*(\d+) kB", Path("/proc/self/status").read_text())[1]) * 1024
    began = time.process_time()
    caps = {resource.RLIMIT_DATA: held + megabytes * MB, resource.RLIMIT_CPU: int(began + seconds) + 1}
    before = {kind: resource.getrlimit(kind) for kind in caps}
    for kind, cap in caps.items():
        resource.setrlimit(kind, (cap, before[kind][1]))
    try:
        yield
    finally:
        for kind, limits in before.items():
            resource.setrlimit(kind, limits)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
        print(f"{time.process_time() - began:.1f} of {seconds} s; the process has peaked at {peak} MB", flush=True)


def quickly():
    """The cap on a refusal."""
    return capped(300, 10)


if __name__ == "__main__":
    module, name, database = sys.argv[1:]
    faulthandler.register(signal.SIGXCPU, chain=True)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    settings.DATABASES["default"]["NAME"] = database
    settings.ALLOWED_HOSTS = ["testserver"]
    django.setup()
    import_module("builder.wsgi")  # For the server's own way of collecting garbage.
    get_resolver().url_patterns  # noqa: B018 (imports every view, outside the caps)
    getattr(import_module(module), name).__wrapped__()
