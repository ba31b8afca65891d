"""The site for any WSGI server. `serve` puts builder/server/gateway.py in front of it."""

import os
from tempfile import SpooledTemporaryFile
from typing import IO
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.wsgi import get_wsgi_application
from django.http import HttpResponseBase

from builder.server.request_bodies import LARGEST_REQUEST_MB, MB, UNREAD, Unread, WholeBody

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builder.settings")
_site = get_wsgi_application()


def application(environ: WSGIEnvironment, start_response: StartResponse) -> HttpResponseBase:
    if "HTTP_TRANSFER_ENCODING" not in environ:
        environ["wsgi.input"] = WholeBody(environ["wsgi.input"])
        return _site(environ, start_response)
    # Django takes a body with no Content-Length for an empty one.
    with SpooledTemporaryFile(MB) as body:
        environ[UNREAD] = _copy_chunks(environ, body)
        environ.update({"CONTENT_LENGTH": str(body.tell()), "wsgi.input": body})
        body.seek(0)
        return _site(environ, start_response)


def _copy_chunks(environ: WSGIEnvironment, body: IO[bytes]) -> Unread | None:
    # Granian's WSGI interface ends a body that was cut off just as it ends a whole one.
    if not environ.get("wsgi.input_terminated") or environ.get("SERVER_SOFTWARE") == "Granian":
        return Unread.NO_LENGTH
    try:
        while body.write(environ["wsgi.input"].read(MB)):
            if body.tell() > LARGEST_REQUEST_MB * MB:
                return Unread.TOO_LARGE
    except OSError:
        return Unread.CUT_OFF
    return None


# CPython keeps its frames in blocks of 16 kB, and maps and unmaps one at every call that crosses a block's end. Where
# that falls inside a loop, `sheet` takes a third longer. A frame of just over 128 kB is given a block of 256 kB, and
# the rest of the request fits in the other half.
application.__code__ = application.__code__.replace(co_stacksize=17_000)
