"""The request being answered, for code that is not handed it: the site's address and the log's filter."""

from collections.abc import Callable
from contextvars import ContextVar

from django.http import HttpRequest, HttpResponseBase

View = Callable[[HttpRequest], HttpResponseBase]

current_request: ContextVar[HttpRequest | None] = ContextVar("current_request", default=None)


def remember_request(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        before = current_request.set(request)
        try:
            return get_response(request)
        finally:
            current_request.reset(before)

    return middleware
