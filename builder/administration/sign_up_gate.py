"""Who may make an account. It is kept here because the answer needs the campaigns and the characters."""

from urllib.parse import urlsplit

from django.http import Http404, HttpRequest
from django.urls import Resolver404, resolve

from accounts.adapter import AccountAdapter
from accounts.administration import is_setup_link, sign_up_mode
from accounts.models import SignUp
from campaigns.models import Invitation
from characters.cast.claim_links import TooManyWrongLinks, character_behind
from web.addresses import without_sub_path


class SignUpGate(AccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        mode = sign_up_mode()
        return mode == SignUp.OPEN or _admits(request, request.POST.get("next") or request.GET.get("next", ""), mode)


def _admits(request: HttpRequest, address: str, mode: str) -> bool:
    """Whether the page that a sign-up leads back to is a working invitation, claim link or set-up link."""
    try:
        page = resolve(without_sub_path(urlsplit(address).path))
    except (Resolver404, ValueError):
        return False
    if page.view_name == "site:setup":
        return is_setup_link(page.kwargs["token"])
    if mode == SignUp.CLOSED:
        return False
    if page.view_name == "campaigns:join":
        return Invitation.objects.live().filter(token=page.kwargs["token"], campaign__archived_at=None).exists()
    try:
        # Counted like any other try at a claim code, since the answer tells whether it works.
        return page.view_name == "claim" and bool(character_behind(request, page.kwargs["token"]))
    except (Http404, TooManyWrongLinks):
        return False
