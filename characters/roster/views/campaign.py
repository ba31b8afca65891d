"""A campaign's characters: all of them for a GM, and for a player their own and those that others share."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.sessions import SignedInRequest
from campaigns.access import campaign_for
from campaigns.experience import has_awards
from characters.models import Character, Standing
from characters.models.character import status_label
from characters.questions import answers
from characters.questions.filters import answer_choice
from characters.roster import filters, summaries
from characters.roster.listing import Listing

STATUSES = ("draft", "waiting", "returned", "approved", "npc", *Standing.values, "archived")
ROSTER, ASIDE = 200, 50


@require_safe
def campaign(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id)
    if not campaign.viewed_by_gm:
        rows = summaries.rows_of(Character.objects.filter(campaign=campaign, owner=request.user))
        mine = {
            "campaign": campaign,
            "characters": [row for row in rows if row.status != "archived"],
            "archived": [row for row in rows if row.status == "archived"],
            "shared": Listing(request, summaries.shared_with(request.user, campaign)),
        }
        return render(request, "characters/roster/campaign_for_players.html", mine)
    rows, query = summaries.rows_of(Character.objects.filter(campaign=campaign)), request.GET.get("q", "").strip()
    faction, pools = filters.faction_choice(request, campaign), summaries.pools_of(campaign, rows)
    status, sort = request.GET.get("status", ""), request.GET.get("sort", "")
    answer = answer_choice(campaign, request.GET.get("answer", ""))
    admitted = [row for row in rows if status in ("", row.status) and faction.admits(row.id) and answer.admits(row.id)]
    hits, ids = answers.matches(campaign, request.user, query), {row.id for row in admitted}
    named = {row.id for row in summaries.matching(admitted, query)}
    found = summaries.ordered([row for row in admitted if row.id in named or row.id in hits], sort)
    faces = [face for face in summaries.faces_in(campaign, query) if face.character_id in ids]
    kept = [row for row in found if row.status != "archived"]
    statuses = {row.status for row in rows} | ({status} & set(STATUSES))
    context = {
        "campaign": campaign,
        "query": query,
        "faces": Listing(request, faces, None, ASIDE, "faces"),
        "faction": faction,
        "answer": answer,
        "excerpts": answers.excerpts(answers.to_question(campaign, request.user, answer.question) | hits, query),
        "status": status,
        "statuses": [(each, status_label(each, False)) for each in STATUSES if each in statuses],
        "sort": sort,
        "columns": filters.columns(pools, sort),
        "narrowed": bool(query or status or faction.chosen or answer.chosen),
        "shown": len(found),
        "total": len(rows),
        "has_awards": has_awards(campaign),
        "can_award": has_awards(campaign) and any(row.approved and row.in_play for row in rows),
        "pools": pools,
        "characters": Listing(request, [row for row in kept if not row.npc], None, ROSTER),
        "npcs": Listing(request, [row for row in kept if row.npc], None, name="npcs"),
        "archived": Listing(request, [row for row in found if row.status == "archived"], None, ASIDE, "archived"),
    }
    return render(request, "characters/roster/campaign_for_gms.html", context)


@require_safe
def desk(request: SignedInRequest, id: str) -> HttpResponse:
    """The staff's list of players' characters. It shows no points."""
    campaign, query = campaign_for(request.user, id, staff=True), request.GET.get("q", "").strip()
    rows = summaries.rows_of(Character.objects.filter(Character.at_the_desk(), campaign=campaign))
    context = {
        "campaign": campaign,
        "query": query,
        "total": len(rows),
        "rows": Listing(request, summaries.matching(rows, query), None),
    }
    return render(request, "characters/roster/staff_desk.html", context)
