"""The answer to a request that failed: 503 with what to do for an outage, and Django's 500 for anything else."""

import logging
import sys

from django.contrib.messages import get_messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _
from django.views import defaults

from builder.api.errors import ROOT
from builder.server.outages import Kind, outage_behind
from web.refusals import prose_in, way_back

logger = logging.getLogger(__name__)

RETRY_SECONDS = 5
HEADINGS = {
    Kind.DISK: _("The server cannot write to its disk"),
    Kind.BUSY: _("The site is too busy just now"),
    Kind.AWAY: _("The site cannot reach its database"),
}
ADVICE = {
    Kind.DISK: _("The disk may be full. Tell whoever runs this site, and try again once they have made room."),
    Kind.BUSY: _("Try again in a moment."),
    Kind.AWAY: _("It may be restarting. Try again in a moment, and tell whoever runs this site if it continues."),
}
NOT_SAVED = _("Your change was not saved.")
UNSURE = _("Your change may not have been saved.")


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this for a failure in any view or middleware. It must not need the database."""
    # A view may have queued “Saved” just before its commit failed. Reading the messages drops them.
    list(get_messages(request))
    if not (outage := outage_behind(sys.exception())):
        return defaults.server_error(request)
    changing = request.method not in ("GET", "HEAD")
    fate = (UNSURE if outage.kind is Kind.AWAY else NOT_SAVED) if changing else ""
    heading, advice = HEADINGS[outage.kind], ADVICE[outage.kind]
    if request.path_info.startswith(ROOT):
        detail = " ".join(map(str, filter(None, (f"{heading}.", fate, advice))))
        response: HttpResponse = JsonResponse({"detail": detail, "cause": outage.kind})
    else:
        context = {"heading": heading, "fate": fate, "advice": advice, "back": way_back(request)}
        sent = {"fields": _to_send_again(request), "typed": prose_in(request)} if changing else {}
        response = HttpResponse(render_to_string("503.html", context | sent))
    response.status_code = 503
    response["Retry-After"] = RETRY_SECONDS
    response["Cache-Control"] = "no-store"
    # One line in place of Django's traceback, and the route in place of an address that may hold a token.
    route = request.resolver_match.route if request.resolver_match else ""
    logger.error("%s /%s failed: %s", request.method, route, outage.cause, extra={"request": request})
    return response


def _to_send_again(request: HttpRequest) -> list[tuple[str, str]]:
    """The form as it came, with its operation id. A page cannot send a file again, and must not hold a password."""
    if request.FILES or any("password" in name for name in request.POST):
        return []
    return [(name, value) for name in request.POST for value in request.POST.getlist(name)]
