"""Who sees a character: its group, the holders of its link, and the lines that none of them see."""

from collections.abc import Callable

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from accounts.operations import key_of, once
from accounts.refusals import Refused
from campaigns.access import SignedInRequest
from characters import access
from characters.models import Character, Sharing
from characters.services import sharing

MEANINGS = {
    Sharing.PRIVATE: _("Other players are not told that this character exists."),
    Sharing.SUMMARY: _("Other players see the name, portrait, description and player, and nothing else."),
    Sharing.SHEET: _("Other players also see and print the levels, ratings and figures, without the secret lines."),
}


@login_required
@require_safe
def page(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id)
    lines, token = sharing.markable_lines(character), character.link_token
    context = {
        "character": character,
        "may_share": access.may_share(character),
        "choices": [(choice.value, choice.label, meaning) for choice, meaning in MEANINGS.items()],
        "link": request.build_absolute_uri(reverse("shared", args=[token])) if token else "",
        "secret_lines": [line for line in lines if line.secret],
        "open_lines": [line for line in lines if not line.secret],
    }
    return render(request, "characters/sharing/page.html", context)


@login_required
@require_POST
def share(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, share=True)
    if request.POST.get("sharing") not in Sharing.values:
        raise Refused(str(_("Choose what the group sees: private, a summary or the full sheet.")))
    choice = Sharing(request.POST["sharing"])
    return _act(request, character, lambda: sharing.share(character, choice), MEANINGS[choice])


@login_required
@require_POST
def open_link(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, share=True)
    return _act(request, character, lambda: sharing.open_link(character), _("The link is ready to copy."))


@login_required
@require_POST
def revoke_link(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id)
    return _act(request, character, lambda: sharing.revoke_link(character), _("The link no longer works."))


@login_required
@require_POST
def mark_secret(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, share=True)
    # Only an explicit request reveals a line: a garbled one must never do so.
    secret = "reveal" not in request.POST
    line = request.POST.get("line" if secret else "reveal", "")
    done = _("That line is now secret.") if secret else _("That line is no longer secret.")
    return _act(request, character, lambda: sharing.mark_secret(character, line, secret), done)


def _act(request: SignedInRequest, character: Character, action: Callable[[], None], done: object) -> HttpResponse:
    """Once only, so that a late repeat cannot reopen what has been closed since."""

    def act() -> str:
        action()
        messages.success(request, str(done))
        return ""

    once(request.user, key_of(request), act)
    return redirect("sharing", character.id)
