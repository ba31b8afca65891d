"""The tracker. Its script asks for the board alone, and gets nothing while its `stamp` is current."""

from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from pydantic import ValidationError

from accounts.act_once import act_once
from accounts.models import User
from accounts.sessions import SignedInRequest
from play.encounters import moves, turns
from play.encounters.access import encounter_for, one_round_in
from play.encounters.board import board
from play.encounters.models import Encounter
from play.encounters.scenes import scene_of, stamp_of
from rules.engine.fields import MAX_NUMBER
from rules.engine.table.live.changes import Change
from web.forms import status_of
from web.numbers import whole_in
from web.refusals import Refused


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def tracker(request: SignedInRequest, id: str, encounter: str) -> HttpResponse:
    found = encounter_for(request.user, id, encounter)
    refusal = None
    if request.method == "POST":
        try:
            place = act_once(request, lambda: _act(found, request.user, request.POST))
            if not request.htmx:
                return redirect(request.path + place)
        except Refused as refused:
            refusal = refused
    # Read before the scene, so that a move between the two is fetched again and not missed.
    stamp = stamp_of(found)
    if request.htmx and request.method != "POST" and request.GET.get("stamp") == stamp:
        return HttpResponse(status=204)
    context = board(scene_of(found), request.user) | {
        "campaign": found.campaign,
        "encounter": found,
        "stamp": stamp,
        "refusal": refusal,
        "refused": request.POST if refusal else None,
        "refused_hits": [(name[4:], text) for name, text in request.POST.items() if name.startswith("hit-")],
        "one_round": one_round_in(found.campaign),
    }
    template = "play/encounters/board.html" if request.htmx else "play/encounters/tracker.html"
    return render(request, template, context, status=status_of(refusal))


def _act(encounter: Encounter, by: User, sent: QueryDict) -> str:
    """Gives the place on the page to come back to."""
    who, seen = sent.get("who", ""), _whole(sent.get("seen") or "0")
    match sent.get("do", "").split(":"):
        case ["start"]:
            turns.start(encounter, by, seen, sent.getlist("caller"))
        case ["next"]:
            turns.advance(encounter, by, seen, sent.get("due", ""))
        case ["end"]:
            turns.end(encounter, by, seen)
        case ["undo", number]:
            moves.undo(encounter, by, _whole(number))
        case ["remove"]:
            turns.remove(encounter, by, who)
        case ["roll"]:
            turns.set_roll(encounter, by, seen, who, _whole(sent.get("number", "")))
        case ["delay"]:
            turns.delay(encounter, by, seen, who, _whole(sent.get("number", "")))
        case ["aside"]:
            turns.stand_aside(encounter, by, seen, who)
        case ["mark" | "heal" | "hit" | "pass" | "fail" | "take" | "convert" | "tend" as kind, what]:
            moves.wound(encounter, by, who, _change(kind, what, sent))
            return f"#fighter-{who}"
        case _:
            raise Refused(_("Choose something to do in the fight."))
    return ""


def _change(kind: str, what: str, sent: QueryDict) -> Change:
    amounts = {name[4:]: _whole(sent.get(name) or "0") for name in sent if name.startswith("hit-")}
    try:
        fields = {"amounts": amounts, "penetration": _whole(sent.get("penetration") or "0")}
        return Change.model_validate({"kind": kind, "what": what, **fields})
    except ValidationError:
        raise Refused(_("Damage and penetration are whole numbers, from 0 up.")) from None


def _whole(text: str) -> int:
    if (number := whole_in(text, -MAX_NUMBER, MAX_NUMBER)) is None:
        raise Refused(_("“%(text)s” is not a whole number of up to a million.") % {"text": text[:20]})
    return number
