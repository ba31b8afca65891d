"""The GMs' pages for their campaign's own kits and ready-made characters."""

from typing import Any

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.act_once import act_once, submit_once
from accounts.sessions import SignedInRequest
from campaigns.access import group_for
from campaigns.models import NAME_LIMIT
from characters import access, sheets
from characters.kits import campaign_kits, cards, ready_made
from characters.kits.campaign_kits import Details
from characters.kits.selection import as_kit
from characters.models import CampaignKit
from characters.models.kits import SUMMARY_LIMIT
from characters.roster.listing import Listing
from rules.engine import Draft, propose, starting_draft
from rules.engine.character.wording import label_of
from rules.engine.collation import by_name
from rules.pinning import pinned
from web.forms import seen_for, seen_in, status_of


class KitForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=NAME_LIMIT, widget=forms.TextInput({"autocomplete": "off"}))
    summary = forms.CharField(
        label=_("Summary"),
        help_text=_("One sentence that says what it is for."),
        max_length=SUMMARY_LIMIT,
        required=False,
    )
    keywords = forms.CharField(
        label=_("Keywords"),
        help_text=_("Words that a player might use for it, with commas between them: guard, watchman, sentry."),
        max_length=SUMMARY_LIMIT,
        required=False,
    )
    ready_made = forms.BooleanField(
        label=_("Offer it as a ready-made character too"),
        help_text=_("For a whole character. It is then on New character and New NPC as well."),
        required=False,
    )

    @property
    def details(self) -> Details:
        return Details(**self.cleaned_data)


@require_safe
def listing(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = group_for(request.user, id, gm=True)
    characters = by_name(campaign.characters.filter(archived_at=None).only("id", "name", "campaign_id"))
    if source := next((each for each in characters if each.id == request.GET.get("character")), None):
        return redirect("save_kit", source.id)
    kits = by_name(campaign.kits.defer("draft"))
    context = {
        "campaign": campaign,
        "kits": [kit for kit in kits if not kit.removed_at],
        "removed": [kit for kit in kits if kit.removed_at],
        "characters": Listing(request, characters, lambda each: each.name),
    }
    return render(request, "characters/kits/campaign_kits.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def save(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, gm=True)
    if character.campaign.solo:
        raise Http404
    sheet, ticked = sheets.draft_sheet(character), request.POST.getlist("line")
    form = KitForm(request.POST if request.method == "POST" else None)
    saved = _("Saved. Players find it on the Concept step.")
    if submit_once(request, form, lambda: campaign_kits.save(character.campaign, sheet, ticked, form.details), saved):
        return redirect("campaign_kits", character.campaign_id)
    lines = [
        (line, secret, line.pick.id in ticked if form.is_bound else not secret)
        for line, secret in campaign_kits.choices_on(sheet)
    ]
    context = {"character": character, "form": form, "lines": lines, "any_secret": any(each[1] for each in lines)}
    return render(request, "characters/kits/save.html", context, status=status_of(form))


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: SignedInRequest, id: str) -> HttpResponse:
    kit = access.kit_to_change(request.user, id)
    form = KitForm(request.POST if request.method == "POST" else None, initial=vars(kit).copy())
    if submit_once(request, form, lambda: campaign_kits.change(kit, seen_in(request), form.details), _("Saved.")):
        return redirect("campaign_kits", kit.campaign_id)
    kit = access.kit_to_change(request.user, id) if form.is_bound else kit
    context = {"kit": kit, "campaign": kit.campaign, "form": form, "seen": seen_for(form, kit.version), **_preview(kit)}
    return render(request, "characters/kits/kit.html", context, status=status_of(form))


def _preview(saved: CampaignKit) -> dict[str, Any]:
    """What a new character gets from it under today's rules, and what is kept from players."""
    rules, whole = pinned(saved.campaign.rules_id), pinned(saved.campaign.gm_rules_id)
    picks = Draft.model_validate(saved.draft).picks
    held = [pick for pick in picks if pick.trait in whole.entries]
    kept_back = [pick for pick in held if pick.secret or not whole.hidden.isdisjoint((pick.trait, pick.base_trait))]
    return {
        "card": cards.open_card(propose(rules, None, starting_draft(rules)), as_kit(saved, rules)),
        "whole": saved.ready_made and cards.in_words(propose(rules, None, ready_made.for_player(saved, rules)).lines),
        "kept_back": [label_of(whole, pick) for pick in kept_back],
        "gone": len(picks) - len(held),
    }


@require_POST
def remove(request: SignedInRequest, id: str) -> HttpResponse:
    kit = access.kit_to_change(request.user, id)
    act_once(request, lambda: campaign_kits.remove(kit), _("Deleted. Characters that took it keep their lines."))
    return redirect("campaign_kits", kit.campaign_id)


@require_POST
def restore(request: SignedInRequest, id: str) -> HttpResponse:
    kit = access.kit_to_change(request.user, id)
    act_once(request, lambda: campaign_kits.restore(kit), _("Restored."))
    return redirect("campaign_kits", kit.campaign_id)
