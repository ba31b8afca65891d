"""The exceptions by which a service refuses, and the page that shows one when no view handles it."""

import logging
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth import get_user_model
from django.contrib.messages import get_messages
from django.db import DataError, IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

logger = logging.getLogger(__name__)


class Refused(Exception):
    """The change is not allowed. The message is for the user."""

    status = 422

    def __init__(self, message: str) -> None:
        self.message = str(message)
        super().__init__(self.message)


class Stale(Refused):
    """The change was meant for a state that has since moved on."""

    status = 409


class Throttled(Exception):
    """There have been too many tries."""


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        # Forms refuse a NUL themselves. One in an id reaches PostgreSQL, which cannot even be asked about it.
        if isinstance(exception, DataError) and (field := _field_with_nul(request)):
            exception = Refused(_("“%(field)s” holds a character that is not text.") % {"field": field})
        if isinstance(exception, Throttled):
            return render(request, "429.html", status=429)
        if _points_at_the_deleted(exception):
            logger.warning("A change met a deletion, and was refused: %s", " ".join(str(exception).split()))
            # The view may have queued “Saved” just before its commit failed. Reading the messages drops them.
            list(get_messages(request))
            exception = Stale(_("Something that this change depends on has just been deleted. Try again."))
        if not isinstance(exception, Refused):
            return None
        context: dict[str, object] = {
            "message": exception.message,
            "back": way_back(request),
            "typed": prose_in(request),
        }
        # A stale form needs its page afresh. Any other can be corrected as it was left.
        context["mendable"] = request.method == "POST" and exception.status == Refused.status
        return render(request, "web/refused.html", context, status=exception.status)


def _points_at_the_deleted(error: Exception) -> bool:
    """A foreign key is checked at the commit, by when a row that was read earlier can have gone."""
    if isinstance(error, IntegrityError):
        sqlite, postgresql = (getattr(error.__cause__, name, "") for name in ("sqlite_errorname", "sqlstate"))
        return sqlite == "SQLITE_CONSTRAINT_FOREIGNKEY" or postgresql == "23503"
    return isinstance(error, get_user_model().DoesNotExist)


def _field_with_nul(request: HttpRequest) -> str:
    sent = (*request.GET.lists(), *request.POST.lists())
    return next((name.replace("\0", "?") for name, values in sent if "\0" in name + "".join(values)), "")


def way_back(request: HttpRequest) -> str:
    """The page that the request came from, if it is one of ours."""
    referrer = request.headers.get("Referer", "")
    ours = {request.get_host(), urlsplit(settings.SITE_URL).netloc}
    return referrer if url_has_allowed_host_and_scheme(referrer, ours) else reverse("home")


def prose_in(request: HttpRequest) -> list[str]:
    """What the user wrote, to be copied out again. Ids, numbers and tokens have no spaces."""
    return [str(text) for name, text in request.POST.items() if "password" not in name and len(str(text).split()) > 1]
