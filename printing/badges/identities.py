"""The badges of alternate identities. Nothing on one says whose it is."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpResponse
from django.views.decorators.http import require_safe

from accounts.operations import SignedInRequest
from characters import access, sheets
from characters.models import Character
from characters.sheet.faces import faces_of
from printing.game_extras import aids_of
from printing.pdf.cards import badges
from printing.pdf.content import Printable
from printing.views.responses import paper_in, pdf_response
from rules.engine import Sheet


def identities_of(character: Character, sheet: Sheet) -> dict[str, Printable]:
    """By part. One whose face has never been saved goes by its name in the builder."""
    game, campaign = sheet.rules.game, "" if character.campaign.solo else character.campaign.name
    return {
        part: Printable(game=game, name=face.name, campaign=campaign, aids=aids_of(sheet.rules))
        for part, face in faces_of(character, sheet).items()
    }


@login_required
@require_safe
def badge(request: SignedInRequest, id: str, part: str) -> HttpResponse:
    character = access.character_for(request.user, id)
    if not (identity := identities_of(character, sheets.sheet_in_force(character)).get(part)):
        raise Http404
    return pdf_response(badges([identity], paper_in(request)), identity.name, "badge")
