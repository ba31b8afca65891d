from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

TEXT_TYPES = ("text/", "application/json", "image/svg+xml")
View = Callable[[HttpRequest], HttpResponseBase]


class CompressText(GZipMiddleware):
    """Leaves alone what is packed already (pictures, fonts, PDFs) and partial answers, whose ranges count raw bytes."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.status_code != 206 and response.get("Content-Type", "").startswith(TEXT_TYPES):
            return super().process_response(request, response)
        return response


def private_by_default(get_response: View) -> View:
    """Keeps pages out of proxies' caches, unless a view says otherwise."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.setdefault("Cache-Control", "private, no-cache")
        return response

    return middleware
