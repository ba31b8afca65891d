"""A character's notes, and the forms that change any note."""

from contextlib import suppress
from operator import attrgetter

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect

from accounts.act_once import act_once, submit_once
from accounts.sessions import SignedInRequest
from campaigns.models import TEXT_LIMIT
from characters import access
from characters.conversation.access import message_to_change
from characters.factions import access as factions
from characters.models import Audience, Character, PrivateNote
from characters.notes import access as notes
from characters.notes import services
from rules.engine.collation import by_name
from web.forms import is_stale, problems_in, refusals_on, seen_for, seen_in, status_of
from web.refusals import Refused, Stale

NOTES_A_PAGE = 50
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


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: SignedInRequest, id: str) -> HttpResponse:
    """A GM who plays the character has both forms, and each names its audience."""
    posted = request.method == "POST"
    private = request.POST.get("audience") == "private"
    character = access.character_for(request.user, id, gm=posted and not private)
    form = NoteForm(request.POST if posted else None)
    if submit_once(request, form, lambda: _write(request, character, form.cleaned_data["text"]), SAVED):
        return _go(request, reverse("notes", args=[id]))
    own = notes.private_on(request.user, character) if character.mine else PrivateNote.objects.none()
    written = sorted([*own, *notes.on_character(request.user, character)], key=attrgetter("created"), reverse=True)
    context = {
        "character": character,
        "private_form" if private and character.mine else "gm_form": form,
        "notes": Paginator(written, NOTES_A_PAGE).get_page(request.GET.get("page")),
        "factions": by_name(factions.factions_of(request.user, character)),
    }
    return render(request, "characters/notes/page.html", context, status=status_of(form))


def _write(request: SignedInRequest, character: Character, text: str) -> None:
    match request.POST.get("audience"):
        case "private":
            if not character.mine:
                raise PermissionDenied(_("Only this character's player can keep private notes on it."))
            services.write_private(character, request.user, text)
        case Audience.GMS:
            services.write_for_gms(character, request.user, text)
        case _other:
            raise Refused(str(_("This was not saved. To write to the player, use the character’s Messages tab.")))


def _go(request: SignedInRequest, address: str) -> HttpResponse:
    return HttpResponseClientRedirect(address) if request.htmx else redirect(address)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: SignedInRequest, id: str) -> HttpResponse:
    posted = request.method == "POST"
    try:
        note = notes.to_change(request.user, id)
    except Http404:
        # A note to one player is a message with the same id.
        with suppress(Http404):
            return redirect("message", message_to_change(request.user, id).id, preserve_request=True)
        # A refusal gives back what was typed. Its words are the same whether or not such a note exists.
        if posted:
            raise Gone(str(_("That note could not be found. It may have been deleted."))) from None
        raise
    form = NoteForm(request.POST if posted else None, initial={"text": note.text})
    if form.is_valid():
        with refusals_on(form):
            services.edit(note, seen_in(request), form.cleaned_data["text"])
            messages.success(request, SAVED)
            return _go(request, note.get_absolute_url())
        if not (current := type(note).objects.filter(pk=note.pk).first()):
            raise Stale(" ".join(problems_in(form)))
        note = current
    context = {"note": note, "form": form, "seen": seen_for(form, note.version), "stale": is_stale(form)}
    return render(request, "characters/notes/note.html", context, status=status_of(form))


@require_POST
def delete(request: SignedInRequest, id: str) -> HttpResponse:
    # Found inside, so that the twin of a double click follows the first instead of finding nothing.
    def act() -> str:
        note = notes.to_change(request.user, id)
        services.delete(note, seen_in(request))
        messages.success(request, _("The note is deleted."))
        return note.page_url

    return redirect(act_once(request, act))
