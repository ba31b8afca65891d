"""A revision's page, where a GM comments on it and approves or returns it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from django import forms
from django.db.models import Q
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
from characters.review import approval, comments
from characters.review.cast_figures import figures_of
from characters.review.dossier import dossier_of
from characters.review.views import comment_boxes
from characters.review.views.queue import waiting_in
from characters.review.views.story import story_context
from characters.roster import summaries
from characters.rule_changes.case import figures_to_move
from rules.engine import State
from rules.engine.character.wording import joined, number_text
from rules.pinning import pinned
from web.refusals import Refused, Stale

Service = Callable[[Revision, User, str, Mapping[str, str]], None]


class CommentForm(forms.Form):
    comment = forms.CharField(
        label=_("Comment for the player"),
        help_text=_("Optional, unless you return it with no other comment."),
        max_length=TEXT_LIMIT,
        required=False,
        widget=forms.Textarea({"rows": 3, "dir": "auto"}),
    )


@require_safe
def revision(request: SignedInRequest, id: str) -> HttpResponse:
    return _page(request, id, CommentForm())


@require_POST
def approve(request: SignedInRequest, id: str) -> HttpResponse:
    service = partial(approval.approve, story_seen=request.POST.get("story", ""))
    return _decide(request, id, service, str(_("Approved %(name)s.")))


@require_POST
def send_back(request: SignedInRequest, id: str) -> HttpResponse:
    return _decide(request, id, approval.send_back, str(_("Returned %(name)s with your comments.")))


def _decide(request: SignedInRequest, id: str, service: Service, done: str) -> HttpResponse:
    revision, form = access.revision_for(request.user, id, gm=True), CommentForm(request.POST)
    typed = comment_boxes.typed_in(request)
    if not form.is_valid() or any(map(comments.fault_in, typed.values())):
        return _page(request, id, form, Refused.status)

    done %= {"name": revision.character.name}
    try:
        act_once(request, lambda: service(revision, request.user, form.cleaned_data["comment"], typed), done)
    except Stale as refusal:
        return _page(request, id, form, refusal.status, refusal.message)
    except Refused as refusal:
        form.add_error("comment", refusal.message)
        return _page(request, id, form, refusal.status)
    following = _after(revision)
    return redirect(following) if following else redirect("review_queue", revision.character.campaign_id)


def _after(revision: Revision) -> Revision | None:
    """The next in the queue. Those that the GM has passed over come round again at the end."""
    others = waiting_in(revision.character.campaign_id).exclude(id=revision.id).only("id")
    later = Q(submitted_at__gt=revision.submitted_at) | Q(submitted_at=revision.submitted_at, id__gt=revision.id)
    return others.alias(later=later).order_by("-later", "submitted_at", "id").first()


def _page(request: SignedInRequest, id: str, form: CommentForm, status: int = 200, stale: str = "") -> HttpResponse:
    """Reads the revision afresh, because a refused decision leaves its marks on the instance that it was given."""
    revision = access.revision_for(request.user, id)
    character = revision.character
    siblings = Character.objects.filter(campaign_id=character.campaign_id, owner=character.owner_id)
    dossier = dossier_of(revision)
    waiting = revision.decision == Decision.WAITING
    can_decide = character.viewed_by_gm and waiting
    rework = past_sheets.rework_changes(revision) if past_sheets.is_rework(revision) else None
    earlier = f"r{dossier.earlier.number}" if dossier.earlier else ""
    context: dict[str, Any] = {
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
        "can_decide": can_decide,
        "figures": figures_of(character, dossier.sheet) if can_decide else None,
        "following": _after(revision) if can_decide else None,
        "form": form,
        "accepts_edits": not form.is_bound or "story" in request.POST,
        "stale": stale,
        **story_context(revision, dossier),
    }
    if waiting and not rework:
        context |= {"waived": waivers.named(character), "shifts": figures_to_move(character, dossier.sheet.rules)}
    context |= comment_boxes.context(request, revision, comments.places_in(revision, dossier.sheet, context["story"]))
    if form.is_bound and not can_decide:
        context["unsent"] = "\n\n".join(filter(None, (form["comment"].value(), context["unsent"])))
    return render(request, "characters/review/revision.html", context, status=status)


def _kept_by_rework(character: Character, state: State) -> str:
    pools = pinned(character.present_rules_id).pools
    kept = [f"{number_text(n)} {pools[id].name if id in pools else id}" for id, n in state.earned.items() if n]
    text = _("Points earned in play (%(points)s in all) are kept, and can be spent only in an advance.")
    return text % {"points": joined(kept)} if kept else ""
