"""The page behind a claim link, and a GM's making and revoking of one."""

from contextlib import suppress

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.act_once import act_once
from accounts.models import User
from accounts.sessions import SignedInRequest
from characters import access
from characters.cast import assignment, claim_links
from characters.sheet.views.page import UNLISTED, masthead, picture
from characters.sheet.views.sharing import LINK_MADE, LINK_REVOKED
from web.refusals import way_back


@login_not_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def claim(request: HttpRequest, token: str) -> HttpResponse:
    try:
        response = _take_over(request, token) if request.method == "POST" else _sheet(request, token)
    except Http404:
        response = render(request, "characters/cast/claim_closed.html", status=404)
    response["X-Robots-Tag"] = UNLISTED
    return response


@login_not_required
@never_cache
@require_safe
def enter_code(request: HttpRequest, token: str = "") -> HttpResponse:
    if typed := (token or request.GET.get("code", "")).replace("\0", " "):
        token = claim_links.token_in(typed)
        with suppress(Http404):
            claim_links.character_behind(request, token)
            return redirect("claim", token)
    return render(request, "characters/cast/claim_code.html", {"typed": typed}, status=404 if typed else 200)


def _sheet(request: HttpRequest, token: str) -> HttpResponse:
    context = {
        **masthead(claim_links.view_behind(request, token)),
        "token": token,
        "pdf_url": reverse("claim_pdf", args=[token]),
        "portrait_url": reverse("claim_portrait", args=[token]),
        "come_back": True,
    }
    return render(request, "characters/cast/claim.html", context)


def _take_over(request: HttpRequest, token: str) -> HttpResponse:
    user = request.user
    if not isinstance(user, User):
        return redirect_to_login(request.path)

    # The link is looked up inside, so that the twin of the request that used it up follows that request.
    def act() -> str:
        character = claim_links.character_behind(request, token)
        assignment.claim(character, token, user)
        messages.success(request, _("%(name)s is yours.") % {"name": character})
        return character.get_absolute_url()

    return redirect(act_once(request, act))


@login_not_required
@require_safe
def portrait(request: HttpRequest, token: str) -> HttpResponse:
    return picture(request, claim_links.character_behind(request, token).id)


@require_POST
def open_link(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, gm=True)
    act_once(request, lambda: assignment.open_claim(character), LINK_MADE)
    return redirect(way_back(request))


@require_POST
def revoke_link(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, gm=True)
    act_once(request, lambda: assignment.revoke_claim(character), LINK_REVOKED)
    return redirect(way_back(request))
