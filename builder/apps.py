import gc

from django.apps import AppConfig


class BuilderConfig(AppConfig):
    name = "builder"

    def ready(self) -> None:
        from builder import hooks

        hooks.connect()
        # A page or a printed sheet makes thousands of small objects. At Python's default of 700, each would stop to
        # collect several times.
        gc.set_threshold(50_000)
