"""The setting of what newcomers and successors are given."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from accounts.act_once import submit_once
from accounts.sessions import SignedInRequest
from campaigns.access import group_for
from characters.cast import newcomers
from rules.engine.fields import MAX_NUMBER
from web.forms import seen_for, status_of


class TermsForm(forms.Form):
    starting = forms.IntegerField(
        label=_("XP for a new character"),
        help_text=_("For every character first approved from now on."),
        min_value=0,
        max_value=MAX_NUMBER,
    )
    share = forms.IntegerField(
        label=_("A successor’s share, in percent"),
        help_text=_("Of the XP that a retired or dead character earned, rounded down."),
        min_value=0,
        max_value=100,
    )


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = group_for(request.user, id, gm=True)
    terms = newcomers.terms_of(campaign)
    initial = {"starting": terms.starting, "share": terms.share}
    form = TermsForm(request.POST if request.method == "POST" else None, initial=initial)

    def save() -> None:
        newcomers.set_terms(campaign, request.POST.get("seen", ""), **form.cleaned_data)

    if submit_once(request, form, save, str(_("Saved. Characters that are already approved get nothing more."))):
        return redirect("all_settings", id)
    context = {"campaign": campaign, "title": _("Starting XP"), "form": form, "seen": seen_for(form, terms.mark)}
    return render(request, "campaigns/setting.html", context, status=status_of(form))
