"""Makes `pointwright serve` serve the floor: the same processes, threads and database, and none of the site."""

from django.conf import global_settings

from builder import settings as site
from builder.settings import *  # noqa: F403

# `serve` needs allauth, which will not start without its middleware.
KEPT = ("django.contrib.sessions", "django.contrib.auth", "allauth")
MIDDLEWARE = [name for name in site.MIDDLEWARE if name.startswith(KEPT)]
ROOT_URLCONF = "benchmarks.floor"
SESSION_ENGINE = global_settings.SESSION_ENGINE
AUTHENTICATION_BACKENDS = global_settings.AUTHENTICATION_BACKENDS
