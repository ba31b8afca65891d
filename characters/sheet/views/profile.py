"""The profile form. The page's script sends the same form, and is answered in JSON."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from accounts.sessions import SignedInRequest
from campaigns.models import NAME_LIMIT, TEXT_LIMIT
from characters import access
from characters.models import Character
from characters.sheet import portraits, profile
from web.forms import status_of
from web.refusals import Refused, Stale

WORDS = ("name", "description", "biography")


class Prose(forms.CharField):
    def __init__(self, label: Any, help_text: Any, rows: int) -> None:
        widget = forms.Textarea({"rows": rows, "dir": "auto"})
        super().__init__(label=label, help_text=help_text, widget=widget, max_length=TEXT_LIMIT, required=False)

    def to_python(self, value: Any) -> str:
        # Browsers send each line break as two characters, which would count twice toward the limit.
        return (super().to_python(value) or "").replace("\r\n", "\n")

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {}  # With `maxlength`, a browser would cut a long paste short in silence.


class ProfileForm(forms.Form):
    seen = forms.IntegerField(widget=forms.HiddenInput, required=False)
    name = forms.CharField(label=_("Name"), max_length=NAME_LIMIT, widget=forms.TextInput({"dir": "auto"}))
    description = Prose(_("Description"), _("What anyone would notice. Whoever may see the character reads it."), 4)
    biography = Prose(
        _("Biography"), _("For you and the GMs only. Markdown works: **bold**, *italic*, # Heading, - list."), 14
    )


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, edit=True)
    context: dict[str, Any] = {"character": character, "limits": portraits}
    if request.method != "POST":
        form = ProfileForm(initial={"seen": character.profile_version} | {n: getattr(character, n) for n in WORDS})
        return render(request, "characters/sheet/profile/page.html", context | {"form": form})
    form = ProfileForm(request.POST)
    # Each is tried whatever became of the other, so that a bad picture costs no words.
    stale, portrait_error = _save_words(request, character, form), _save_portrait(request, character)
    status = Stale.status if stale else Refused.status if portrait_error else status_of(form)
    if not stale and not form.errors:
        form = ProfileForm(request.POST.dict() | {"seen": character.profile_version})
    theirs = [(form[n].label, getattr(character, n)) for n in WORDS if getattr(character, n) != form[n].value()]
    context |= {"form": form, "stale": stale, "theirs": theirs, "portrait_error": portrait_error}
    if request.htmx:
        parts = {
            part: render_to_string(f"characters/sheet/profile/{part}.html", context) for part in ("trouble", "portrait")
        }
        saved = {"seen": character.profile_version, "name": character.name} if not stale and not form.errors else None
        return JsonResponse({"saved": saved, **parts}, status=status)
    if status == 200:
        messages.success(request, _("The profile is saved."))
        return redirect("profile", character.id)
    return render(request, "characters/sheet/profile/page.html", context, status=status)


def _save_words(request: SignedInRequest, character: Character, form: ProfileForm) -> str:
    """The reason, if they were meant for an older version. Any other refusal goes on the form."""
    if not form.is_valid():
        return ""
    overwrite = request.POST.get("overwrite", "")[:10]
    seen = int(overwrite) if overwrite.isdecimal() else form.cleaned_data["seen"] or 0
    try:
        profile.describe(character, seen, *(form.cleaned_data[name] for name in WORDS))
    except Stale as refusal:
        return refusal.message
    except Refused as refusal:
        form.add_error(None, refusal.message)
    return ""


def _save_portrait(request: SignedInRequest, character: Character) -> str:
    """The reason, if it was refused."""
    try:
        if "remove_portrait" in request.POST:
            profile.set_portrait(character, None)
        elif "portrait" in request.FILES:
            profile.set_portrait(character, portraits.prepared(request.FILES.getlist("portrait")[0]))
    except Refused as refusal:
        return refusal.message
    return ""
