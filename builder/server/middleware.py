import secrets
from collections.abc import Callable
from gzip import GzipFile
from io import BytesIO

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

TEXT_TYPES = ("text/", "application/json", "image/svg+xml")
LONG_PAGE_BYTES = 20_000

View = Callable[[HttpRequest], HttpResponseBase]


class CompressText(GZipMiddleware):
    """Leaves alone what is packed already (pictures, fonts, PDFs) and partial answers, whose ranges count raw bytes."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.status_code == 206 or not response.get("Content-Type", "").startswith(TEXT_TYPES):
            return response
        if response.has_header("Last-Modified"):
            # Compression weakens the ETag, which WhiteNoise then never matches. The date serves as well.
            del response["ETag"]
        if (
            isinstance(response, HttpResponse)
            and len(response.content) > LONG_PAGE_BYTES
            and "gzip" in request.headers.get("Accept-Encoding", "")
            and not (response.has_header("ETag") or response.has_header("Content-Encoding"))
        ):
            return self._packed_quickly(response)
        return super().process_response(request, response)

    def _packed_quickly(self, response: HttpResponse) -> HttpResponse:
        """Django's level is fixed at 6, which takes nearly three times as long as 3 to save an eighth."""
        packed = BytesIO()
        # As in Django's, a name of random length keeps the page's size from giving away its secrets (BREACH).
        with GzipFile("a" * secrets.randbelow(self.max_random_bytes), "wb", 3, packed, mtime=0) as file:
            file.write(response.content)
        response.content = packed.getvalue()
        response["Content-Encoding"], response["Content-Length"] = "gzip", len(response.content)
        patch_vary_headers(response, ["Accept-Encoding"])
        return response


def private_by_default(get_response: View) -> View:
    """Keeps pages out of proxies' caches, unless a view says otherwise."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.setdefault("Cache-Control", "private, no-cache")
        return response

    return middleware


def guard_request_text(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        # PostgreSQL cannot even be asked about a NUL.
        if "\0" in request.path:
            raise Http404
        # Django would read a form, and the query too, in the charset that its sender names. UTF-7 can hold
        # half a surrogate pair, which no database takes.
        if request.encoding:
            request.encoding = "utf-8"
        return get_response(request)

    return middleware
