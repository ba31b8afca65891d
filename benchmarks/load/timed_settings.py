"""The site's settings, with a backend that records who holds SQLite's write lock."""

from builder import settings as site
from builder.settings import *  # noqa: F403

DATABASES = {"default": site.DATABASES["default"] | {"ENGINE": "benchmarks.load.timed_sqlite"}}
