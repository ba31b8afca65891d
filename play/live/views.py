from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from characters.access import character_for
from characters.models import Character
from characters.sheets import sheet_in_play
from play.live import services
from play.live.board import board
from play.live.conditions import rules_of_play
from play.live.double_taps import Repeated
from play.live.forms import HitForm, tapped
from play.live.models import Mark
from rules.engine.table.live.apply import tracks_under
from web.forms import status_of
from web.numbers import whole_in
from web.refusals import Refused


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: SignedInRequest, id: str) -> HttpResponse:
    character = character_for(request.user, id)
    may_mark = character.editable or character.viewed_by_gm
    sheet = sheet_in_play(character)
    tracks = tracks_under(rules_of_play(character), sheet.rules)
    hit, refusal = HitForm(tracks, request.POST if request.POST.get("do") == "hit" else None), None
    if request.method == "POST":
        if not may_mark:
            raise PermissionDenied(_("You are no longer in this campaign. You can still read or copy the character."))
        try:
            act_once(request, lambda: _act(request, character, hit))
        except Refused as refused:
            refusal = refused
        else:
            if not request.htmx:
                return redirect("live:page", id)
            hit = HitForm(tracks)
    marks = list(Mark.objects.filter(character=character).select_related("by"))
    context = {
        **board(character, sheet, marks, "record" in request.GET),
        "character": character,
        "sheet": sheet,
        "hit": hit,
        "refusal": refusal,
        "repeated": refusal if isinstance(refusal, Repeated) else None,
        "may_mark": may_mark and character.in_play and not character.campaign.archived_at,
    }
    template = "play/live/board.html" if request.htmx else "play/live/page.html"
    return render(request, template, context, status=status_of(refusal))


def _act(request: SignedInRequest, character: Character, hit: HitForm) -> str:
    kind, _gap, number = request.POST.get("do", "").partition(" ")
    if kind == "undo" and (not number or whole_in(number)):
        return services.undo(character, request.user, whole_in(number)).id
    change = hit.change() if hit.is_bound else tapped(request.POST)
    seen, despite = (whole_in(request.POST.get(name, "")) for name in ("seen", "despite"))
    return services.record(character, request.user, change, seen, despite or 0).id
