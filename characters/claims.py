"""What a claim link opens. Its holder sees all that the character's player would see on the sheet."""

from django.http import Http404, HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.refusals import Refused
from campaigns import throttle
from characters import sheets
from characters.access import FullView
from characters.models import Character


class TooManyWrongLinks(Refused):
    status = 429


def claimable_by(token: str) -> Character | None:
    return Character.objects.select_related("campaign").filter(owner=None, archived_at=None, claim_token=token).first()


def character_behind(request: HttpRequest, token: str) -> Character:
    if throttle.too_many_wrong_links(request):
        raise TooManyWrongLinks(_("Your network has tried too many links that do not exist. Try again in ten minutes."))
    if character := claimable_by(token):
        return character
    throttle.count_wrong_link(request)
    raise Http404


def view_behind(request: HttpRequest, token: str) -> FullView:
    character = character_behind(request, token)
    return FullView(character, sheets.sheet_in_force(character))


def link_to(request: HttpRequest, token: str | None) -> str:
    return request.build_absolute_uri(reverse("claim", args=[token])) if token else ""
