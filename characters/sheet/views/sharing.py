"""The sharing page: what the group sees, the share link, and which lines are secret."""

from collections.abc import Callable

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from characters import access, sheets
from characters.factions.access import factions_of
from characters.models import Character, Sharing
from characters.sheet import alternate_identities, sharing
from rules.engine.collation import by_name
from web.addresses import whole_address
from web.refusals import Refused

MEANINGS = {
    Sharing.PRIVATE: _("Other players are not told that this character exists."),
    Sharing.SUMMARY: _("Other players see the name, portrait, description, player and answers meant for the group."),
    Sharing.SHEET: _("Other players also see and print the levels, ratings and figures, without the secret lines."),
}
LINK_MADE, LINK_REVOKED = _("The link is ready to copy."), _("The link no longer works.")


@require_safe
def page(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id)
    lines = sharing.markable_lines(character)
    context = {
        "character": character,
        "may_share": access.may_share(character),
        "choices": [(choice.value, choice.label, meaning) for choice, meaning in MEANINGS.items()],
        "factions": [] if character.campaign.solo else by_name(factions_of(request.user, character)),
        "link": link_to(character.link_token),
        "faces": alternate_identities.faces_of(character, sheets.sheet_in_force(character)).values(),
        "secret_lines": [line for line in lines if line.secret],
        "open_lines": [line for line in lines if not line.secret],
    }
    return render(request, "characters/sheet/sharing/page.html", context)


@require_POST
def share(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, share=True)
    choice, circle = chosen_sharing(request), request.POST.get("circle")
    done = _("Only players in that faction see it.") if circle and choice != Sharing.PRIVATE else MEANINGS[choice]
    return _act(request, character, lambda: sharing.share(character, choice, circle), done)


@require_POST
def open_link(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, share=True)
    return _act(request, character, lambda: sharing.open_link(character), LINK_MADE)


@require_POST
def revoke_link(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id)
    return _act(request, character, lambda: sharing.revoke_link(character), LINK_REVOKED)


@require_POST
def mark_secret(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, share=True)
    # Only an explicit request reveals a line: a garbled one must never do so.
    secret = "reveal" not in request.POST
    line = request.POST.get("line" if secret else "reveal", "")
    done = _("That line is now secret.") if secret else _("That line is no longer secret.")
    return _act(request, character, lambda: sharing.mark_secret(character, line, secret), done)


def _act(request: SignedInRequest, character: Character, action: Callable[[], None], done: object) -> HttpResponse:
    act_once(request, action, done)
    return redirect("sharing", character.id)


def link_to(token: str | None) -> str:
    return whole_address(reverse("shared", args=[token])) if token else ""


def chosen_sharing(request: SignedInRequest) -> Sharing:
    if request.POST.get("sharing") not in Sharing.values:
        raise Refused(str(_("Choose what the group sees: private, a summary or the full sheet.")))
    return Sharing(request.POST["sharing"])
