"""Lending an NPC to a helper, and taking it back."""

from typing import Any

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns import clock
from campaigns.models import Role
from characters import access
from characters.cast import loans
from characters.models import Character
from rules.engine.collation import by_name
from web.forms import refusals_on, status_of


class LoanForm(forms.Form):
    helper = forms.ChoiceField(
        label=_("Helper"), error_messages={"invalid_choice": _("That person is no longer in this campaign.")}
    )
    until = forms.DateField(
        label=_("Last day"),
        help_text=_("Optional. Without one, the loan lasts until you take it back."),
        required=False,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )

    def __init__(self, character: Character, data: Any = None) -> None:
        super().__init__(data)
        seats = character.campaign.memberships.exclude(role=Role.GM).select_related("user").order_by("id")
        self.members = {str(seat.user_id): seat.user for seat in by_name(seats, lambda seat: str(seat.user))}
        choices = [(id, f"{user} (@{user.username})") for id, user in self.members.items()]
        self.fields["helper"].choices = [("", _("Choose a member")), *choices]  # type: ignore[attr-defined]


@require_http_methods(["GET", "HEAD", "POST"])
def lend(request: SignedInRequest, id: str) -> HttpResponse:
    character, posted = access.character_for(request.user, id, gm=True), request.method == "POST"
    if not character.npc:
        raise Http404
    form = LoanForm(character, request.POST if posted else None)
    if form.is_valid():
        helper, until = form.members[form.cleaned_data["helper"]], form.cleaned_data["until"]
        with refusals_on(form):
            done = _("Lent to @%(name)s.") % {"name": helper.username}
            act_once(request, lambda: loans.lend(character, helper, until, clock.today(character.campaign)), done)
            return redirect("lend", character.id)
    borrower, hidden = loans.helper_of(character), loans.hidden_on_show(character)
    context = {"character": character, "form": form, "helper": borrower, "hidden": hidden}
    return render(request, "characters/cast/lend.html", context, status=status_of(form))


@require_POST
def take_back(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, gm=True)
    act_once(request, lambda: loans.take_back(character), _("The loan has ended."))
    return redirect(character)
