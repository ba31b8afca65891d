"""The GMs' pages. Holders read their draws in the panels of the episodes' pages."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_safe

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.models import Campaign
from characters.roster.listing import Listing
from play.access import campaign_with
from play.blackmail import records, services
from play.blackmail.pool import pool_of, rules_for
from play.episodes.access import episode_for
from play.episodes.models import Episode
from rules.engine.play_schemas.season import Blackmail
from web.forms import status_of
from web.refusals import Refused

HANDS, KNOWN = 40, 100


@require_http_methods(["GET", "HEAD", "POST"])
def draws(request: SignedInRequest, id: str) -> HttpResponse:
    episode = episode_for(request.user, id, gm=True)
    rules, refusal = _rules(episode.campaign), None
    npcs = "npcs" in (request.POST if request.method == "POST" else request.GET)
    if request.method == "POST":
        try:
            place = act_once(request, lambda: _act(request, episode, npcs))
            kept = {key: request.GET[key] for key in ("q", "page") if key in request.GET}
            query = kept | ({"npcs": "on"} if npcs else {})
            return redirect(reverse("blackmail:draws", args=[id], query=query) + place)
        except Refused as refused:
            refusal = refused
    pool = pool_of(episode.campaign, rules)
    hands = records.hands(episode, pool)
    pending = [draw for hand in hands for draw in hand.slots.values() if draw.pending]
    lapsed = pool.lapsed(pending)
    context = {
        "episode": episode,
        "campaign": episode.campaign,
        "hands": Listing(request, hands, lambda hand: hand.holder.name, HANDS),
        "owed": sum(hand.owed for hand in hands),
        "pending": len(pending) - len(lapsed),
        "lapsed": lapsed,
        "seen": services.version_of(pending),
        "secrets": sum(not each.victim.npc for each in pool.secrets),
        "npc_secrets": sum(each.victim.npc for each in pool.secrets),
        "npcs": npcs,
        "refusal": refusal,
    }
    return render(request, "play/blackmail/draws.html", context, status=status_of(refusal))


@require_safe
def record(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_with("episodes", request.user, id, gm=True)
    _rules(campaign)
    known = records.by_secret(records.released(episode__campaign=campaign))
    rows = [(each, holder, episodes) for each in known for holder, episodes in each.learnt.items()]
    listing = Listing(
        request, rows, lambda row: f"{row[0].latest.victim.name} {row[0].latest.secret} {row[1].name}", KNOWN
    )
    return render(request, "play/blackmail/record.html", {"campaign": campaign, "listing": listing})


def _rules(campaign: Campaign) -> Blackmail:
    if not (rules := rules_for(campaign)):
        raise Http404
    return rules


def _act(request: SignedInRequest, episode: Episode, npcs: bool) -> str:
    """Gives the place on the page to come back to."""
    match request.POST.get("do", "").split(":"):
        case ["draw"]:
            count = len(services.draw(episode, npcs))
            said = ngettext("%(count)d secret drawn.", "%(count)d secrets drawn.", count)
            messages.success(request, said % {"count": count})
        case ["release"]:
            count = services.release(episode, request.POST.get("seen", ""))
            said = ngettext("%(count)d secret released.", "%(count)d secrets released.", count)
            messages.success(request, said % {"count": count})
        case ["veto", id]:
            services.veto(episode, id)
            return f"#draw-{id}"
        case ["redraw", id]:
            return f"#draw-{services.redraw(episode, id, npcs).id}"
        case _:
            raise Refused(_("Choose whether to draw, veto, redraw or release."))
    return ""
