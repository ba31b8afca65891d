"""The review queue, and approving several revisions at once."""

from functools import partial

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.access import campaign_for
from characters.gear.outfits import terms_of
from characters.models import Character, Decision, Revision
from characters.review import approval
from characters.review.rulings import needs_ruling
from characters.roster import summaries
from web.forms import status_of
from web.refusals import Refused, Stale


@require_safe
def queue(request: SignedInRequest, id: str) -> HttpResponse:
    return _queue(request, id)


@require_POST
def approve_many(request: SignedInRequest, id: str) -> HttpResponse:
    campaign, ticked = campaign_for(request.user, id, gm=True), set(request.POST.getlist("revision"))

    try:
        if not ticked:
            raise Refused(str(_("Tick those that you want to approve.")))
        ours = Revision.objects.filter(character__campaign=campaign).select_related("character__campaign")
        revisions = list(ours.filter(id__in=[each for each in ticked if each.isprintable()]))
        if len(revisions) != len(ticked):
            raise Stale(str(_("One of those is not in this queue, so nobody was approved.")))
        approved = approval.approve_each(revisions, request.user, partial(act_once, request))
    except Refused as refusal:
        return _queue(request, id, refusal)
    left = [revision.character.name for revision, done in approved.items() if not done]
    if any(approved.values()):
        count = len(revisions) - len(left)
        done = ngettext("Approved %(count)s character.", "Approved %(count)s characters.", count)
        messages.success(request, done % {"count": count})
    if left:
        text = _("Not approved, because something changed meanwhile: %(names)s.")
        messages.warning(request, text % {"names": ", ".join(left)})
    return redirect("review_queue", id)


def _queue(request: SignedInRequest, id: str, refusal: Refused | None = None) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    waiting = list(waiting_in(id).select_related("character__campaign", "character__succeeds"))
    rows = {row.id: row for row in summaries.rows_of(Character.objects.filter(campaign=campaign))}
    terms = terms_of(campaign) if any("gear" in revision.draft for revision in waiting) else None
    context = {
        "campaign": campaign,
        "waiting": [(revision, rows[revision.character_id]) for revision in waiting],
        "plain": {revision.id for revision in waiting if not needs_ruling(revision, terms)},
        "ticked": request.POST.getlist("revision"),
        "refusal": refusal,
    }
    return render(request, "characters/review/queue.html", context, status=status_of(refusal))


def waiting_in(campaign_id: str) -> QuerySet[Revision]:
    waiting = Revision.objects.filter(character__campaign_id=campaign_id, decision=Decision.WAITING)
    return waiting.order_by("submitted_at", "id")
