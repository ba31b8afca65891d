"""The door's one page. Its script sends ticks here, and asks here for the list as it stands."""

import hashlib

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from characters.roster.listing import Listing
from play.door import arrivals, guest_list
from play.door.access import door_for
from play.episodes.models import Episode
from web.forms import status_of
from web.refusals import Refused

# Each row's sheet is evaluated, to compare it with its last print.
PAGE = 40


@require_http_methods(["GET", "HEAD", "POST"])
def door(request: SignedInRequest, id: str) -> HttpResponse:
    episode = door_for(request.user, id)
    if request.method != "POST":
        return _page(request, episode, request.GET.get("last", ""))
    verb, _colon, character = request.POST.get("do", "").replace("\0", "").partition(":")
    try:
        act_once(request, lambda: _act(episode, verb, character))
    except Refused as refusal:
        if request.htmx:
            return JsonResponse({"refusal": refusal.message}, status=refusal.status)
        return _page(request, episode, character, refusal)
    if request.htmx:
        return HttpResponse(status=204)
    kept = {name: request.GET[name] for name in ("show", "page") if name in request.GET}
    return redirect(reverse("door", args=[id], query=kept | {"last": character}))


def _act(episode: Episode, verb: str, character: str) -> None:
    if verb == "undo":
        arrivals.undo(episode, character, timezone.now())
    elif verb in ("tick", "admit"):
        arrivals.tick_in(episode, character, timezone.now(), walk_in=verb == "admit")
    else:
        raise Refused(_("Choose someone to tick in."))


def _page(request: SignedInRequest, episode: Episode, last: str, refusal: Refused | None = None) -> HttpResponse:
    """`last` is whom a tick without the script, or from a scanned sheet, was about. That row is shown on top."""
    guests, query = guest_list.guests_of(episode), request.GET.get("q", "")
    closed = arrivals.why_closed(episode, episode.campaign)
    stamp = hashlib.sha256(repr((guests, closed)).encode()).hexdigest()[:16]
    if request.htmx and request.GET.get("stamp") == stamp:
        return HttpResponse(status=204)
    show = request.GET.get("show", "")
    listing = Listing(request, guest_list.shown(guests, query, show), None, PAGE, without=("stamp", "last"))
    latest = next((guest for guest in guests if guest.id == last), None)
    guest_list.look_closer(episode, [*listing, *([latest] if latest else ())])
    context = {
        "campaign": episode.campaign,
        "episode": episode,
        "stamp": stamp,
        "closed": closed,
        "early": timezone.now() < arrivals.opens_at(episode, episode.campaign),
        "counts": guest_list.counts_of(guests),
        "fees": any(guest.paid for guest in guests),
        "listing": listing,
        "latest": latest,
        "show": show,
        "refusal": refusal,
    }
    template = "play/door/page.html#board" if request.htmx else "play/door/page.html"
    return render(request, template, context, status=status_of(refusal))
