import os
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.wsgi import get_wsgi_application

from builder.bodies import WholeBody

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builder.settings")
_site = get_wsgi_application()


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    environ["wsgi.input"] = WholeBody(environ["wsgi.input"])
    return _site(environ, start_response)
