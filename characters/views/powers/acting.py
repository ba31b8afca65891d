"""Carrying out a correction's form."""

from collections.abc import Callable

from django.contrib import messages

from accounts.operations import key_of, once
from accounts.refusals import Refused
from campaigns.access import SignedInRequest
from characters import access
from characters.models import Character

from .forms import ReasonForm


def carried_out(request: SignedInRequest, form: ReasonForm, service: Callable[[int, str], str]) -> int | None:
    """Runs `service(seen, reason)` once and shows its answer. Puts a refusal on the form, and gives its status."""
    if not form.is_valid():
        return 422

    def act() -> str:
        messages.success(request, service(form.cleaned_data["seen"], form.cleaned_data["reason"]))
        return ""

    try:
        once(request.user, key_of(request), act)
    except Refused as refusal:
        form.add_error(None, refusal.message)
        return refusal.status
    return None


def afresh(request: SignedInRequest, id: str, form: ReasonForm) -> Character:
    """A refused correction leaves its marks on the instance that it was given, so the page reads another."""
    character = access.character_for(request.user, id, gm=True)
    form.catch_up(character)
    return character
