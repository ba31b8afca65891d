from dataclasses import replace

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from characters import access
from characters.cast import claim_links
from characters.models import Sharing
from characters.sheets import sheet_in_force
from printing.access import bare, printable
from printing.badges.wearers import identities_of
from printing.game_extras import aids_of, gear_of
from printing.pdf import sheets
from printing.pdf.cards import item_cards, items_of
from printing.views import responses
from printing.views.responses import paper_in, pdf_response
from rules.pinning import pinned
from web.refusals import Refused

LAYOUTS = (*sheets.LAYOUTS, "items")


@require_safe
def sheet_pdf(request: HttpRequest, id: str) -> HttpResponse:
    return _answer(request, _view(request, id))


@require_safe
def choices(request: HttpRequest, id: str) -> HttpResponse:
    view = _view(request, id)
    own = view.character if isinstance(view, access.FullView) else None
    context: dict[str, object] = {
        "who": own or view,
        "has_sheet": view.sheet is not None,
        "has_items": bool(view.sheet and view.sheet.inventory and view.sheet.inventory.items),
        "full": bool(own),
    }
    if own and own.role:
        context |= {"campaign": own.campaign, "aids": aids_of(pinned(own.campaign.rules_id))}
    return render(request, "printing/character.html", context)


@require_safe
def face_badge(request: HttpRequest, id: str, part: str) -> HttpResponse:
    """The badge of an alternate identity. Nothing on it says whose it is."""
    character = access.character_for(request.user, id)
    if not (identity := identities_of(character, sheet_in_force(character)).get(part)):
        raise Http404
    return pdf_response(sheets.render([identity], paper_in(request), "badge"), identity.name, "badge")


def _view(request: HttpRequest, id: str) -> access.FullView | access.PublicView:
    view = access.view_for(request.user, id, as_player=request.GET.get("as") == "player")
    if isinstance(view, access.PublicView) and view.sharing == Sharing.PRIVATE:
        raise Refused(_("This character is private, so other players have nothing to print."))
    return view


@login_not_required
@require_safe
def shared_pdf(request: HttpRequest, token: str) -> HttpResponse:
    return _throttled(request, access.view_by_link(token))


@login_not_required
@require_safe
@never_cache
def claim_pdf(request: HttpRequest, token: str) -> HttpResponse:
    return _throttled(request, claim_links.view_behind(request, token))


def _throttled(request: HttpRequest, view: access.FullView | access.PublicView) -> HttpResponse:
    if not responses.may_print(request):
        response = render(request, "429.html", status=429)
        response["Retry-After"] = responses.SECONDS
        return response
    return _answer(request, view)


def _answer(request: HttpRequest, view: access.FullView | access.PublicView) -> HttpResponse:
    paper, layout = paper_in(request), request.GET.get("layout", "").lower() or "sheet"
    if layout not in LAYOUTS:
        raise Refused(_("The layout must be one of: %(layouts)s.") % {"layouts": ", ".join(LAYOUTS)})
    character = bare(view) if layout in ("items", "badge") else printable(view, layout)
    if layout == "items":
        if not items_of(character):
            raise Refused(_("There are no items on this sheet to make cards of."))
        return pdf_response(item_cards([character], gear_of(character.game.id), paper), character.name, layout)
    if layout == "summary" and isinstance(view, access.FullView) and view.character.npc:
        character = replace(character, note="")  # The players who are handed it are not told.
    shown = layout if character.sheet or layout == "badge" else "summary"
    return pdf_response(sheets.render([character], paper, shown), character.name, layout)
