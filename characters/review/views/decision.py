"""A revision's page, where a GM approves or returns it."""

from collections.abc import Callable

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from accounts.act_once import act_once
from accounts.models import User
from accounts.sessions import SignedInRequest
from campaigns.models import TEXT_LIMIT
from characters import access
from characters.cast import newcomers
from characters.corrections import waivers
from characters.gear.outfits import outfit_of
from characters.ledger import past_sheets
from characters.models import Character, Decision, Revision
from characters.review import approval
from characters.review.dossier import dossier_of
from characters.review.views.queue import waiting_in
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


@require_safe
def revision(request: SignedInRequest, id: str) -> HttpResponse:
    return _page(request, id, CommentForm())


@require_POST
def approve(request: SignedInRequest, id: str) -> HttpResponse:
    return _decide(request, id, approval.approve, str(_("Approved %(name)s.")))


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
    following = waiting_in(campaign_id).only("id").first()
    return redirect(following) if following else redirect("review_queue", campaign_id)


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
        "outfit": outfit_of(character, dossier.sheet) if revision.first and dossier.sheet.draft.gear else None,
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
