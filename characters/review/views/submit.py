"""The Check step: advice on a draft, sending it to the GMs, and taking it back."""

from functools import partial

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.sessions import SignedInRequest
from characters import access, hooks, sheets
from characters.builder import steps
from characters.builder.views.sidebar import is_open
from characters.cached_fragments import fragment
from characters.cast import assignment, newcomers
from characters.corrections import waivers
from characters.models import Character, Decision
from characters.review import approval
from characters.review.checklist import checklist_of
from characters.review.pool_sums import sums_of
from characters.rule_changes.case import figures_to_move
from rules.engine import Sheet
from rules.engine.fields import MAX_TEXT
from rules.engine.points.price_terms import tariff_of
from rules.engine.sheet.pools import names_on, shown_pools
from web.forms import seen_in, status_of
from web.refusals import Refused


class ReasonForm(forms.Form):
    reason = forms.CharField(max_length=MAX_TEXT, widget=forms.Textarea({"rows": 2, "dir": "auto"}))

    def __init__(self, request: HttpRequest, character: Character) -> None:
        super().__init__(request.POST or None, initial={"reason": character.reason})
        field, solo = self.fields["reason"], character.campaign.solo
        field.required = character.approved and character.advancing and not solo
        if field.required:
            field.label = _("Reason")
            field.help_text = _(
                "Tell the GM how the character earned this, such as by training, practice or something in play."
            )
            field.error_messages["required"] = _("Say how the character earned this advance: the GM needs a reason.")
        else:
            field.label = (
                _("Note for the ledger (optional)") if character.self_approved else _("Note for the GM (optional)")
            )


@require_http_methods(["GET", "HEAD", "POST"])
def submit(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, edit=True)
    form, refusal = ReasonForm(request, character), None
    if form.is_valid():
        try:
            with transaction.atomic():
                revision = assignment.hand_in(
                    character, request.user, seen_in(request, "version"), form.cleaned_data["reason"]
                )
                hooks.submit_form_sent(revision, request.POST)
        except Refused as refused:
            refusal, character = refused, access.character_for(request.user, id, edit=True)
        else:
            if not character.self_approved:
                return redirect("submit", id)
            messages.success(request, _("Finished. This sheet is ready to play."))
            return redirect(character)
    if not form.is_bound and (character.npc or not is_open(character)):
        return _sent(request, character)
    sheet, behind = sheets.draft_sheet(character), sheets.rules_are_behind(character)
    empty = character.approved and sheet.step.empty
    checklist = checklist_of(character, sheet)
    ready = is_open(character) and not (character.npc or checklist.errors or behind or empty)
    parts = [sheet.parts[each.part.id] for each in sheet.step.parts]
    context = {
        **steps.frame(character, sheet, "check"),
        "checklist": checklist,
        "pools": shown_pools(sheet),
        "sheet": sheet,
        "form": form,
        "refusal": refusal,
        "behind": behind,
        "empty": empty,
        "ready": ready,
        "waived": waivers.named(character),
        "shifts": figures_to_move(character, sheet.rules),
        "gifts": newcomers.gifts_for(character) if ready and not character.approved else [],
        "charges": _charges(sheet),
        "sums": sums_of(sheet),
        "parts": [(part, _charges(part), sums_of(part), shown_pools(part)) for part in parts],
    }
    return render(request, "characters/review/submit.html", context, status=status_of(refusal, form))


def _sent(request: HttpRequest, character: Character) -> HttpResponse:
    """The builder explains any other reason why there is nothing to check."""
    revision = character.revisions.filter(decision=Decision.WAITING).first() if character.in_play else None
    if not revision:
        return redirect("builder", character.id)
    context = {**steps.frame(character, sheets.draft_sheet(character), "check"), "revision": revision}
    return render(request, "characters/review/sent.html", context)


def _charges(sheet: Sheet) -> SafeString:
    """A table's row for everything that goes into or out of a pool."""
    names, build = names_on(sheet), sheet.build
    levelled = {pick.id for pick in build.picks if tariff_of(build, build.rules.entries[pick.trait], pick).levelled}
    row = partial(fragment("characters/review/price_list.html#charge"), creation=sheet.creation)
    rows = (
        row(charge=charge, pool=names.get(charge.pool, ""), gain=-charge.points, levelled=charge.pick in levelled)
        for charge in sheet.step.charges
    )
    return mark_safe("".join(rows))


@require_POST
def withdraw(request: SignedInRequest, id: str, revision: str) -> HttpResponse:
    character = access.character_for(request.user, id, edit=True)
    approval.withdraw(get_object_or_404(character.revisions, id=revision), request.user)
    messages.success(request, _("Withdrawn. Make your changes, then submit it again."))
    return redirect("builder", id)
