"""The least that a signed-in request can cost: a fixed string, through sessions and authentication alone.

It uses Django's own session store and user lookup, not the site's quicker ones.
"""

from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpRequest, HttpResponse
from django.test import override_settings
from django.urls import path

from accounts.models import User
from benchmarks.visits import Visit, session_of

MIDDLEWARE = [
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
]
STOCK = override_settings(
    SESSION_ENGINE="django.contrib.sessions.backends.db",
    AUTHENTICATION_BACKENDS=["django.contrib.auth.backends.ModelBackend"],
)


def fixed_string(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok", status=200 if request.user.is_authenticated else 403)


urlpatterns = [path("", fixed_string)]


class Floor(WSGIHandler):
    def __init__(self) -> None:
        with STOCK, override_settings(MIDDLEWARE=MIDDLEWARE):
            super().__init__()
            self._visit = Visit(session_of(User.objects.get_or_create(username="floor")[0]), "/")

    def times(self) -> list[float]:
        """The first few are left out: after other work they find the processor's caches cold, and would flatter it."""
        with STOCK:
            return [self._visit.send(self).ms for _ in range(20)][10:]

    def get_response(self, request: HttpRequest) -> HttpResponse:
        request.urlconf = __name__
        return super().get_response(request)
