"""The review queue, a revision's page, and a GM's decision on it."""

from collections.abc import Callable
from functools import partial

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from accounts.operations import SignedInRequest, act_once
from campaigns.access import campaign_for
from campaigns.models import TEXT_LIMIT
from characters import access
from characters.cast import newcomers
from characters.corrections import waivers
from characters.ledger import past_sheets
from characters.models import Character, Decision, Revision
from characters.review import approval
from characters.review.dossier import dossier_of
from characters.review.rulings import needs_ruling
from characters.roster import summaries
from characters.rule_changes.case import figures_to_move
from rules.engine import State
from rules.engine.character.wording import joined, number_text
from rules.pinning import pinned
from web.forms import status_of
from web.refusals import Refused, Stale


class CommentForm(forms.Form):
    comment = forms.CharField(
        label=_("Comment for the player"),
        help_text=_("Optional if you approve. If you return it, say what to change."),
        max_length=TEXT_LIMIT,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )


@login_required
@require_safe
def queue(request: SignedInRequest, id: str) -> HttpResponse:
    return _queue(request, id)


@login_required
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
    waiting = list(_waiting_in(id).select_related("character__campaign", "character__succeeds"))
    rows = {row.id: row for row in summaries.rows_of(Character.objects.filter(campaign=campaign))}
    context = {
        "campaign": campaign,
        "waiting": [(revision, rows[revision.character_id]) for revision in waiting],
        "plain": {revision.id for revision in waiting if not needs_ruling(revision)},
        "ticked": request.POST.getlist("revision"),
        "refusal": refusal,
    }
    return render(request, "characters/review/queue.html", context, status=status_of(refusal))


@login_required
@require_safe
def revision(request: SignedInRequest, id: str) -> HttpResponse:
    return _page(request, id, CommentForm())


@login_required
@require_POST
def approve(request: SignedInRequest, id: str) -> HttpResponse:
    return _decide(request, id, approval.approve, str(_("Approved %(name)s.")))


@login_required
@require_POST
def send_back(request: SignedInRequest, id: str) -> HttpResponse:
    return _decide(request, id, approval.send_back, str(_("Returned %(name)s with your comment.")))


def _decide(
    request: SignedInRequest, id: str, service: Callable[[Revision, User, str], None], done: str
) -> HttpResponse:
    revision, form = access.revision_for(request.user, id, gm=True), CommentForm(request.POST)
    if not form.is_valid():
        return _page(request, id, form, status_of(form))

    done %= {"name": revision.character.name}
    try:
        act_once(request, lambda: service(revision, request.user, form.cleaned_data["comment"]), done)
    except Stale as refusal:
        return _page(request, id, form, refusal.status, refusal.message)
    except Refused as refusal:
        form.add_error("comment", refusal.message)
        return _page(request, id, form, refusal.status)
    campaign_id = revision.character.campaign_id
    following = _waiting_in(campaign_id).only("id").first()
    return redirect(following) if following else redirect("review_queue", campaign_id)


def _waiting_in(campaign_id: str) -> QuerySet[Revision]:
    waiting = Revision.objects.filter(character__campaign_id=campaign_id, decision=Decision.WAITING)
    return waiting.order_by("submitted_at", "id")


def _page(request: SignedInRequest, id: str, form: CommentForm, status: int = 200, stale: str = "") -> HttpResponse:
    """Reads the revision afresh, because a refused decision leaves its marks on the instance that it was given."""
    revision = access.revision_for(request.user, id)
    character = revision.character
    siblings = Character.objects.filter(campaign_id=character.campaign_id, owner=character.owner_id)
    dossier = dossier_of(revision)
    waiting = revision.decision == Decision.WAITING
    rework = past_sheets.rework_changes(revision) if past_sheets.is_rework(revision) else None
    earlier = f"r{dossier.earlier.number}" if dossier.earlier else ""
    context = {
        "revision": revision,
        "character": character,
        "row": next(row for row in summaries.rows_of(siblings) if row.id == character.id),
        "dossier": dossier,
        "baseline": earlier or past_sheets.moment_before(revision),
        "since": past_sheets.between(character, earlier, f"r{revision.number}") if earlier else None,
        "rework": rework,
        "kept": _kept_by_rework(character, rework[0]) if rework else "",
        "gifts": newcomers.gifts_for(character) if waiting and not character.approved else [],
        "can_decide": character.viewed_by_gm and waiting,
        "form": form,
        "stale": stale,
    }
    if waiting and not rework:
        context |= {"waived": waivers.named(character), "shifts": figures_to_move(character, dossier.sheet.rules)}
    if form.is_bound and not context["can_decide"]:
        context["unsent"] = form["comment"].value()
    return render(request, "characters/review/revision.html", context, status=status)


def _kept_by_rework(character: Character, state: State) -> str:
    pools = pinned(character.present_rules_id).pools
    kept = [f"{number_text(n)} {pools[id].name if id in pools else id}" for id, n in state.earned.items() if n]
    text = _("Points earned in play (%(points)s in all) are kept, and can be spent only in an advance.")
    return text % {"points": joined(kept)} if kept else ""
