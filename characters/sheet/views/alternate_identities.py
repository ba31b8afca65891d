"""The page where an alternate identity's owner sets its public profile. Others open it at a character's URLs."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from characters import access, sheets
from characters.models import Character, Face, Sharing
from characters.sheet import alternate_identities, portraits
from characters.sheet.views.profile import ProfileForm
from characters.sheet.views.sharing import LINK_MADE, LINK_REVOKED, chosen_sharing, link_to
from web.forms import is_stale, refusals_on, status_of

MEANINGS = {
    Sharing.PRIVATE: _("Other players are not told that this identity exists."),
    Sharing.SUMMARY: _("Other players see its name, portrait and description, like those of a character the GM runs."),
    Sharing.SHEET: _(
        "They also see its own lines, except the secret ones, and can tell that it is someone’s identity."
    ),
}


class FaceForm(ProfileForm):
    biography = None  # type: ignore[assignment]
    portrait = forms.FileField(
        label=_("Portrait"),
        required=False,
        widget=forms.FileInput({"accept": portraits.ACCEPT}),
        allow_empty_file=True,
    )
    remove_portrait = forms.BooleanField(label=_("Remove the portrait"), required=False)


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: SignedInRequest, id: str, part: str) -> HttpResponse:
    character = access.character_for(request.user, id, edit=request.method == "POST")
    face = _face(character, part)
    form = FaceForm(initial={"seen": face.profile_version, "name": face.name, "description": face.description})
    if request.method == "POST":
        form = FaceForm(request.POST.copy(), request.FILES)
        if form.is_valid():
            with refusals_on(form):
                _save(character, part, form.cleaned_data)
                messages.success(request, _("The identity is saved."))
                return redirect(face.settings_url)
            face = _face(character, part)
            # The sender has saved these words, or is shown those that are saved, and so may replace them.
            form.data["seen"] = face.profile_version
    if not face.portrait_tag:
        del form.fields["remove_portrait"]
    sheet = sheets.sheet_in_force(character)
    kind = sheet.parts[part].kind
    context = {
        "character": character,
        "face": face,
        "form": form,
        "stale": is_stale(form),
        "kind": kind,
        "told_by": [line for line in sheet.lines if kind and line.entry.id == kind.through and not line.secret],
        "may_share": access.may_share(character),
        "choices": [(choice.value, choice.label, meaning) for choice, meaning in MEANINGS.items()],
        "link": link_to(face.link_token),
    }
    return render(request, "characters/sheet/sharing/face.html", context, status=status_of(form))


def _face(character: Character, part: str) -> Face:
    if not (face := alternate_identities.faces_of(character, sheets.sheet_in_force(character)).get(part)):
        raise Http404
    return face


def _save(character: Character, part: str, sent: dict[str, Any]) -> None:
    """The words go first, so that a bad picture does not cost them."""
    alternate_identities.describe(character, part, sent["seen"] or 0, sent["name"], sent["description"])
    if sent["portrait"] is not None:
        alternate_identities.set_portrait(character, part, portraits.prepared(sent["portrait"]))
    elif sent["remove_portrait"]:
        alternate_identities.set_portrait(character, part, None)


@require_POST
def share(request: SignedInRequest, id: str, part: str) -> HttpResponse:
    character = access.character_for(request.user, id, share=True)
    choice = chosen_sharing(request)
    act_once(request, lambda: alternate_identities.share(character, part, choice), MEANINGS[choice])
    return redirect("face", id, part)


@require_POST
def open_link(request: SignedInRequest, id: str, part: str) -> HttpResponse:
    character = access.character_for(request.user, id, share=True)
    act_once(request, lambda: alternate_identities.open_link(character, part), LINK_MADE)
    return redirect("face", id, part)


@require_POST
def revoke_link(request: SignedInRequest, id: str, part: str) -> HttpResponse:
    character = access.character_for(request.user, id)
    act_once(request, lambda: alternate_identities.revoke_link(character, part), LINK_REVOKED)
    return redirect("face", id, part)
