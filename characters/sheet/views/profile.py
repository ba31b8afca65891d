"""The profile form. The page's script sends the same form, and is answered in JSON."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from accounts.sessions import SignedInRequest
from campaigns.models import NAME_LIMIT, TEXT_LIMIT
from characters import access
from characters.models import Character
from characters.questions import fields, stored
from characters.questions.fields import ANSWER
from characters.sheet import portraits, profile, story
from rules.engine.character.answers import MAX_ANSWER, Answer
from web.forms import status_of
from web.refusals import Refused, Stale

WORDS = ("name", "description", "biography")


class Prose(fields.Words):
    def __init__(self, label: Any, help_text: Any, rows: int, most: int = TEXT_LIMIT) -> None:
        widget = forms.Textarea({"rows": rows})
        super().__init__(label=label, help_text=help_text, widget=widget, max_length=most, required=False)


class ProfileForm(forms.Form):
    seen = forms.IntegerField(widget=forms.HiddenInput, required=False)
    name = forms.CharField(label=_("Name"), max_length=NAME_LIMIT, widget=forms.TextInput({"dir": "auto"}))
    description = Prose(_("Description"), _("What anyone would notice. Whoever may see the character reads it."), 4)
    biography = Prose(
        _("Biography"), _("For you and the GMs only. Markdown works: **bold**, *italic*, # Heading, - list."), 8
    )


class StoryForm(ProfileForm):
    """The profile, with the concept and a field for each question."""

    concept = forms.CharField(
        label=_("Concept"),
        help_text=_("Who they are, in a few words."),
        max_length=NAME_LIMIT,
        required=False,
        widget=forms.TextInput({"dir": "auto"}),
    )

    def __init__(self, character: Character, data: dict[str, Any] | None = None) -> None:
        gms = stored.questions_in(character.campaign)
        self.questions = {ANSWER + question.id: question for question in story.questions_for(character, gms)}
        saved = {name: getattr(character, name) for name in (*WORDS, "concept")}
        saved |= {
            ANSWER + answer.id: answer.text for answer in character.answered if ANSWER + answer.id in self.questions
        }
        # A page that does not have the concept or some question must not empty it.
        unsent = {name: text for name, text in saved.items() if name not in WORDS}
        bound = None if data is None else unsent | data
        super().__init__(bound, initial=saved | {"seen": character.profile_version})
        for name, question in self.questions.items():
            self.fields[name] = Prose(question.name, question.ask, 3, MAX_ANSWER)
            if question.example:
                self.fields[name].widget.attrs["placeholder"] = _("For example: %(text)s") % {"text": question.example}
        self.asked = fields.add_to(self, character, gms)

    @property
    def asks_for_group(self) -> bool:
        return any(each.question.open_to_group for each in self.asked)

    @property
    def asks_for_ties(self) -> bool:
        return any(each.question.is_tie for each in self.asked)

    def replies(self) -> list[stored.Reply]:
        return [each.reply() for each in self.asked if not each.question.is_tie]

    def answer_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.questions]

    def answers(self) -> list[Answer]:
        asked = ((each, self.cleaned_data[name]) for name, each in self.questions.items())
        return [Answer(id=each.id, question=each.name, text=text) for each, text in asked]

    def saved_otherwise(self) -> list[tuple[Any, str]]:
        """The label and saved text of each field that holds something else."""
        texts = {each.name: each.saved.get("text", "") for each in self.asked}
        return [
            (each.label, texts.get(each.name, each.initial or ""))
            for each in self.visible_fields()
            if (each.initial or None) != (each.field.to_python(each.value()) or None)
        ]


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, edit=True)
    return respond(request, character, "characters/sheet/profile/page.html", {})


def respond(
    request: SignedInRequest, character: Character, template: str, context: dict[str, Any], onward: str = ""
) -> HttpResponse:
    """Shows or saves the form, on any page that holds it. Once saved, it leads `onward` or else back to that page."""
    context = context | {"character": character, "limits": portraits, "address": request.path}
    if request.method != "POST":
        return render(request, template, context | {"form": StoryForm(character)})
    sent = _values_in(request.POST)
    form = StoryForm(character, sent)
    # Each is tried whatever became of the other, so that a bad picture costs no words.
    stale, portrait_error = _save_words(request, character, form), _save_portrait(request, character)
    status = Stale.status if stale else Refused.status if portrait_error else status_of(form)
    if not form.errors:
        form = StoryForm(character, sent | ({} if stale else {"seen": character.profile_version}))
    theirs = form.saved_otherwise() if stale else []
    context |= {"form": form, "stale": stale, "theirs": theirs, "portrait_error": portrait_error}
    if request.htmx:
        parts = {
            part: render_to_string(f"characters/sheet/profile/{part}.html", context) for part in ("trouble", "portrait")
        }
        saved = {"seen": character.profile_version, "name": character.name} if not stale and not form.errors else None
        return JsonResponse({"saved": saved, **parts}, status=status)
    if status == 200:
        if tie := next((each for each in form.asked if sent.get("go") == f"tie-{each.question.key}"), None):
            origin = "story_step" if context.get("step") else "profile"
            onward = f"{reverse('ties', args=[character.id])}?question={tie.question.key}&from={origin}"
        if not onward:
            messages.success(request, _("The profile is saved."))
        return redirect(onward or request.path)
    return render(request, template, context, status=status)


def _values_in(post: QueryDict) -> dict[str, Any]:
    return {name: values if name.startswith(fields.CHOICE) else values[-1] for name, values in post.lists()}


def _save_words(request: SignedInRequest, character: Character, form: StoryForm) -> str:
    """The reason, if they were meant for an older version. Any other refusal goes on the form."""
    if not form.is_valid():
        return ""
    overwrite = request.POST.get("overwrite", "")[:10]
    seen = int(overwrite) if overwrite.isdecimal() else form.cleaned_data["seen"] or 0
    try:
        name, description, biography, concept = (form.cleaned_data[name] for name in (*WORDS, "concept"))
        profile.describe(character, seen, name, description, biography, concept, form.answers(), form.replies())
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
