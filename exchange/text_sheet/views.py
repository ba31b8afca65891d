"""The pages that show a sheet as text."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from characters import access
from characters.models import Sharing
from exchange.text_sheet.text import text_of
from printing.access import bare
from web.refusals import Refused


@require_safe
def page(request: HttpRequest, id: str) -> HttpResponse:
    view = access.view_for(request.user, id, as_player=request.GET.get("as") == "player")
    if isinstance(view, access.PublicView) and view.sharing == Sharing.PRIVATE:
        raise Refused(_("This character is private, so other players have nothing to copy."))
    return _page(request, view, reverse("character", args=[id]))


@login_not_required
@require_safe
def shared_page(request: HttpRequest, token: str) -> HttpResponse:
    response = _page(request, access.view_by_link(token), reverse("shared", args=[token]))
    response["X-Robots-Tag"] = "noindex, nofollow"
    return response


def _page(request: HttpRequest, view: access.FullView | access.PublicView, sheet_url: str) -> HttpResponse:
    character, insider = bare(view), isinstance(view, access.FullView)
    markdown, secrets = request.GET.get("style") == "markdown", insider and request.GET.get("secrets") == "yes"
    context = {
        "name": character.name,
        "text": text_of(character, markdown, secrets),
        "sheet_url": sheet_url,
        "markdown": markdown,
        "insider": insider,
        "secrets": secrets,
        "preview": isinstance(view, access.PublicView) and view.preview,
    }
    return render(request, "exchange/text_sheet/page.html", context)
