"""Refuses a request whose body is incomplete or over the limit."""

from enum import IntEnum
from http import HTTPStatus
from typing import IO

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from builder.server.middleware import View

MB = 1024 * 1024
# Well above any upload's own limit, which its form reports more kindly. This one keeps the disk from filling.
LARGEST_REQUEST_MB = 100
LARGEST_CAMPAIGN_MB = 1025
# Where the server says why it has no body to give: an `Unread`, or the error that kept it from storing one.
UNREAD = "pointwright.unread"


class Unread(IntEnum):
    """With the status of its answer."""

    ASKING = HTTPStatus.CONTINUE  # It is over the usual limit, and the server asks whether to read on.
    CUT_OFF = HTTPStatus.BAD_REQUEST
    STALLED = HTTPStatus.REQUEST_TIMEOUT
    NO_LENGTH = HTTPStatus.LENGTH_REQUIRED
    TOO_LARGE = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    NO_ROOM = HTTPStatus.SERVICE_UNAVAILABLE


CAUSES = {
    Unread.CUT_OFF: _("The connection broke while it was being sent."),
    Unread.STALLED: _("The connection stalled, or was too slow, while it was being sent."),
    Unread.NO_LENGTH: _("This server needs a Content-Length header."),
    Unread.NO_ROOM: _("Too many large files are being sent to the site just now."),
}


def only_whole_bodies(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        unread, length = request.META.get(UNREAD), str(request.META.get("CONTENT_LENGTH", ""))
        size = int(length) if length.isdecimal() else 0
        if size > LARGEST_REQUEST_MB * MB:
            importing = request.path == reverse("campaign_files:upload") and request.user.is_authenticated
            limit = LARGEST_CAMPAIGN_MB if importing and unread is not Unread.TOO_LARGE else LARGEST_REQUEST_MB
            if size > limit * MB:
                return render(request, "413.html", {"limit": limit}, status=413)
        if unread is None:
            return get_response(request)
        request.META["CONTENT_LENGTH"] = "0"  # An error page would look for the form.
        if isinstance(unread, OSError):
            raise unread
        if unread is Unread.ASKING:
            return HttpResponse(status=unread)
        return render(request, "builder/server/unsent.html", {"cause": CAUSES[unread]}, status=unread)

    return middleware


class WholeBody:
    """Django never asks for more than Content-Length promised, so getting less means that the rest was lost."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream, self.readline = stream, stream.readline

    def read(self, size: int) -> bytes:
        found = self._stream.read(size)
        while len(found) < size:
            if not (more := self._stream.read(size - len(found))):
                raise BadRequest("The request was cut off.")
            found += more
        return found
