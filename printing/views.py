import logging
import re

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.refusals import Refused
from characters import access, claims
from characters.models import Sharing
from printing import pdf, throttle
from printing.viewed import printable

logger = logging.getLogger(__name__)


@require_safe
@login_required
def sheet_pdf(request: HttpRequest, id: str) -> HttpResponse:
    view = access.view_for(request.user, id, as_player=request.GET.get("as") == "player")
    if isinstance(view, access.PublicView) and view.sharing == Sharing.PRIVATE:
        raise Refused(_("This character is private, so other players have nothing to print."))
    return _answer(request, view)


@require_safe
def shared_pdf(request: HttpRequest, token: str) -> HttpResponse:
    return _throttled(request, access.view_by_link(token))


@require_safe
@never_cache
def claim_pdf(request: HttpRequest, token: str) -> HttpResponse:
    return _throttled(request, claims.view_behind(request, token))


def _throttled(request: HttpRequest, view: access.FullView | access.PublicView) -> HttpResponse:
    if not throttle.may_print(request):
        response = render(request, "429.html", status=429)
        response["Retry-After"] = throttle.SECONDS
        return response
    return _answer(request, view)


def _answer(request: HttpRequest, view: access.FullView | access.PublicView) -> HttpResponse:
    paper = request.GET.get("paper", "").lower() or "a4"
    if paper not in pdf.PAPERS:
        raise Refused(_("The paper must be one of: %(papers)s.") % {"papers": ", ".join(pdf.PAPERS)})
    character = printable(view)
    printed = pdf.render([character], paper, "sheet" if character.sheet else "summary")
    if printed.missing:
        logger.warning("No font has U+%04X. Name a folder of fonts in POINTWRIGHT_FONTS.", ord(printed.missing[0]))
    response = HttpResponse(printed.pdf, content_type="application/pdf")
    response["Content-Disposition"] = content_disposition_header(False, _file_name(character.name)) or "inline"
    response["X-Robots-Tag"] = "noindex"
    return response


def _file_name(name: str) -> str:
    # Fifty letters of four bytes each still fit the 255 that file systems allow.
    words = "-".join(re.findall(r"\w+", name))[:50].strip("-")
    return f"{words}-sheet.pdf" if words else "sheet.pdf"
