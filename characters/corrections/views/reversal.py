"""The page that previews and confirms the reversal of a ledger step."""

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.sessions import SignedInRequest
from characters import access, sheets
from characters.corrections import adjustments
from characters.corrections.forms import ReasonForm, afresh, carried_out
from characters.ledger import steps
from characters.ledger.views.page import row_at
from rules.engine import apply
from rules.engine.history.corrections import flags_on
from rules.engine.history.creation import CREATIONS
from rules.engine.sheet.diff import compared
from web.forms import status_of
from web.refusals import Refused


@require_http_methods(["GET", "HEAD", "POST"])
def reverse(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, gm=True)
    position = {str(n): n for n in range(1, character.position + 1)}.get(request.GET.get("step", ""))
    if not position:
        raise Http404
    form = ReasonForm(character, request.POST if request.method == "POST" else None)

    def act(seen: int, reason: str) -> str:
        adjustments.reverse(character, request.user, seen, reason, position)
        return _("Step %(number)s is reversed.") % {"number": position}

    if form.is_bound:
        if carried_out(request, form, act):
            return redirect("ledger", id)
        character = afresh(request, id, form)
    row, now = row_at(character, position), sheets.sheet_in_force(character)
    context = {"character": character, "row": row, "form": form, "reopens": row.step.kind in CREATIONS}
    try:
        state = apply(now.rules, now.state, adjustments.reversal_of(character, position))
        context["also"] = steps.undone_with(character, position)
    except Refused as refusal:
        context["obstacle"] = refusal.message
    else:
        then = sheets.sheet_at(character, character.rules_id or "", sheets.stored(state))
        context |= {"comparisons": compared(now, then), "flags": flags_on(then)}
    return render(request, "characters/corrections/reversal.html", context, status=status_of(form))
