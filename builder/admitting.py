"""Who may make an account. It is kept here because the answer needs the campaigns and the characters."""

from urllib.parse import urlsplit

from allauth.utils import get_request_param
from django.conf import settings
from django.http import Http404, HttpRequest
from django.urls import Resolver404, resolve

from accounts.adapter import AccountAdapter
from accounts.addresses import without_sub_path
from campaigns.models import Invitation
from characters.claims import TooManyWrongLinks, character_behind


class AdmittingAdapter(AccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return not settings.INVITED_ONLY or _is_invitation(request, get_request_param(request, "next") or "")


def _is_invitation(request: HttpRequest, address: str) -> bool:
    """Whether the page that a sign-up leads back to is a working invitation or claim link."""
    try:
        page = resolve(without_sub_path(urlsplit(address).path))
    except (Resolver404, ValueError):
        return False
    if page.view_name == "campaigns:join":
        return Invitation.objects.live().filter(token=page.kwargs["token"]).exists()
    try:
        # Counted like any other try at a claim code, since the answer tells whether it works.
        return page.view_name == "claim" and bool(character_behind(request, page.kwargs["token"]))
    except (Http404, TooManyWrongLinks):
        return False
