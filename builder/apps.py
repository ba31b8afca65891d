import atexit
import gc

from django.apps import AppConfig
from django.db import connections


class BuilderConfig(AppConfig):
    name = "builder"

    def ready(self) -> None:
        from builder import hooks

        hooks.connect()
        # A page or a printed sheet makes thousands of small objects. At Python's default of 700, each would stop to
        # collect several times.
        gc.set_threshold(50_000)
        atexit.register(_leave_quickly)


def _leave_quickly() -> None:
    """Python would collect all of Django's objects as it exits, which is a fifth of a short command's time."""
    connections.close_all()
    gc.freeze()
