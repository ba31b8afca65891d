"""Carrying out a correction's form."""

from collections.abc import Callable

from django.contrib import messages

from accounts.acting import refusal_of
from campaigns.access import SignedInRequest
from characters import access
from characters.models import Character
from characters.views.powers.forms import ReasonForm


def carried_out(request: SignedInRequest, form: ReasonForm, service: Callable[[int, str], str]) -> int | None:
    """Runs `service(seen, reason)` once and shows its answer. Puts a refusal on the form, and gives its status."""

    def act() -> None:
        messages.success(request, service(form.cleaned_data["seen"], form.cleaned_data["reason"]))

    return refusal_of(request, form, act) or None


def afresh(request: SignedInRequest, id: str, form: ReasonForm) -> Character:
    """A refused correction leaves its marks on the instance that it was given, so the page reads another."""
    character = access.character_for(request.user, id, gm=True)
    form.catch_up(character)
    return character
