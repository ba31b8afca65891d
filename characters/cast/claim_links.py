"""What a claim link opens. Its holder sees all that the character's player would see on the sheet."""

import re
import secrets
from unicodedata import normalize

from django.db.models import Q
from django.http import Http404, HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.views import join
from characters import sheets
from characters.access import FullView
from characters.models import Character
from web.addresses import whole_address
from web.refusals import Refused

# None that is easily taken for another. Twelve of them make 58 bits, against 300 tries in ten minutes.
CODE_LETTERS, CODE_LENGTH = "23456789ABCDEFGHJKMNPQRSTVWXYZ", 12


class TooManyWrongLinks(Refused):
    status = 429


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def in_groups(code: str) -> str:
    return "-".join(re.findall("....", code))


def token_in(text: str) -> str:
    """A link's token or a printed code, out of what was typed or pasted, which may be the whole address."""
    return re.sub(r"[^A-Za-z0-9_/-]", "", normalize("NFKC", text)).strip("/").rpartition("/")[2]


def opened_by(token: str) -> Q:
    return Q(claim_token=token) | Q(short_claim_token=token.replace("-", "").upper())


def character_behind(request: HttpRequest, token: str) -> Character:
    if join.too_many_wrong_links(request):
        raise TooManyWrongLinks(_("Your network has tried too many links that do not exist. Try again in ten minutes."))
    unclaimed = Character.objects.select_related("campaign").filter(owner=None, archived_at=None)
    if character := unclaimed.filter(opened_by(token), campaign__archived_at=None).first():
        return character
    join.count_wrong_link(request)
    raise Http404


def view_behind(request: HttpRequest, token: str) -> FullView:
    character = character_behind(request, token)
    return FullView(character, sheets.sheet_in_force(character), by_link=True)


def link_to(token: str | None) -> str:
    return whole_address(reverse("claim", args=[token])) if token else ""
