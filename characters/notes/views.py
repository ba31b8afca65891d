"""A character's notes, and the GMs' forms for any note."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.act_once import act_once, submit_once
from accounts.sessions import SignedInRequest
from campaigns.models import TEXT_LIMIT
from characters import access
from characters.factions import access as factions
from characters.models import Audience, Character, Note
from characters.notes import access as notes
from characters.notes import services
from rules.engine.collation import by_name
from web.forms import is_stale, problems_in, refusals_on, seen_for, seen_in, status_of
from web.refusals import Refused, Stale

SAVED = _("The note is saved.")


class Gone(Refused):
    status = 410


class NoteForm(forms.Form):
    text = forms.CharField(
        label=_("Note"),
        max_length=TEXT_LIMIT,
        widget=forms.Textarea({"rows": 6, "dir": "auto"}),
        error_messages={"required": _("Write the note first.")},
    )


class CharacterNoteForm(NoteForm):
    audience = forms.ChoiceField(
        label=_("Who reads it"),
        initial=Audience.GMS.value,
        error_messages={"invalid_choice": _("That reader can no longer be chosen. Check who the note is for.")},
    )

    def __init__(self, character: Character, data: Any = None) -> None:
        super().__init__(data)
        choices = [(Audience.GMS.value, str(Audience.GMS.label))]
        if character.owner:
            choices.append(
                (f"player:{character.owner_id}", _("GMs and @%(name)s") % {"name": character.owner.username})
            )
        self.fields["audience"].choices = choices  # type: ignore[attr-defined]


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: SignedInRequest, id: str) -> HttpResponse:
    posted = request.method == "POST"
    character = access.character_for(request.user, id, gm=posted)
    form = CharacterNoteForm(character, request.POST if posted else None)
    if submit_once(request, form, lambda: _write(request, character, **form.cleaned_data), SAVED):
        return redirect("notes", character.id)
    context = {
        "character": character,
        "form": form,
        "notes": notes.on_character(request.user, character),
        "factions": by_name(factions.factions_of(request.user, character)),
    }
    return render(request, "characters/notes/page.html", context, status=status_of(form))


def _write(request: SignedInRequest, character: Character, text: str, audience: str) -> None:
    if reader := audience.partition(":")[2]:
        services.write_for_player(character, request.user, text, int(reader))
    else:
        services.write_for_gms(character, request.user, text)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: SignedInRequest, id: str) -> HttpResponse:
    posted = request.method == "POST"
    try:
        note = access.note_to_change(request.user, id)
    except Http404:
        # A refusal gives back what was typed. Its words are the same whether or not such a note exists.
        if posted:
            raise Gone(str(_("That note could not be found. It may have been deleted."))) from None
        raise
    form = NoteForm(request.POST if posted else None, initial={"text": note.text})
    if form.is_valid():
        with refusals_on(form):
            services.edit(note, seen_in(request), form.cleaned_data["text"])
            messages.success(request, SAVED)
            return redirect(note)
        if not (current := Note.objects.filter(pk=note.pk).first()):
            raise Stale(" ".join(problems_in(form)))
        note = current
    context = {"note": note, "form": form, "seen": seen_for(form, note.version), "stale": is_stale(form)}
    return render(request, "characters/notes/note.html", context, status=status_of(form))


@require_POST
def delete(request: SignedInRequest, id: str) -> HttpResponse:
    # Found inside, so that the twin of a double click follows the first instead of finding nothing.
    def act() -> str:
        note = access.note_to_change(request.user, id)
        services.delete(note, seen_in(request))
        messages.success(request, _("The note is deleted."))
        return note.page_url

    return redirect(act_once(request, act))
