"""The GMs' list of questions, and the form for one."""

from typing import Any

from django import forms
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once, submit_once
from accounts.sessions import SignedInRequest
from campaigns.access import group_for
from campaigns.models import NAME_LIMIT, TEXT_LIMIT, Campaign
from characters.models import CampaignQuestion, QuestionKind
from characters.questions import filters, services, stored
from characters.questions.fields import CHOICE
from web.forms import seen_for, seen_in, status_of
from web.refusals import Refused

NEW = "new"


class QuestionForm(forms.Form):
    name = forms.CharField(
        label=_("Question"),
        help_text=_("It heads the answer on the sheet, such as “Home town” or “What do you fear?”"),
        max_length=NAME_LIMIT,
        widget=forms.TextInput({"dir": "auto", "autocomplete": "off"}),
    )
    ask = forms.CharField(
        label=_("Guidance (optional)"),
        help_text=_("Shown under the question while the player answers it."),
        max_length=services.MAX_ASK,
        required=False,
        widget=forms.Textarea({"rows": 2, "dir": "auto"}),
    )
    kind = forms.ChoiceField(
        label=_("Kind of answer"), choices=QuestionKind, initial=QuestionKind.SHORT, widget=forms.RadioSelect
    )
    more = forms.CharField(
        label=_("Choices"),
        help_text=_("One on each line."),
        max_length=TEXT_LIMIT,
        required=False,
        widget=forms.Textarea({"rows": 4, "dir": "auto"}),
    )
    readers = forms.ChoiceField(
        label=_("Who reads the answers"),
        choices={"private": _("The player and the GMs"), "group": _("The group: members who can see the character")},
        initial="private",
        widget=forms.RadioSelect,
    )
    required = forms.BooleanField(
        label=_("Required"),
        help_text=_("A player cannot submit a new character without it. Approved characters are only reminded."),
        required=False,
    )

    def __init__(self, question: CampaignQuestion | None, data: QueryDict | None) -> None:
        saved: dict[str, Any] = {}
        if question:
            saved = {name: getattr(question, name) for name in ("name", "ask", "kind", "required")}
            saved["readers"] = "group" if question.for_group else "private"
        super().__init__(data, initial=saved)
        self.choices = question.offered if question else {}
        for number, (id, text) in enumerate(self.choices.items(), 1):
            self.fields[CHOICE + id] = forms.CharField(
                label=_("Choice %(number)d") % {"number": number},
                initial=text,
                max_length=NAME_LIMIT,
                required=False,
                widget=forms.TextInput({"dir": "auto"}),
            )
        if self.choices:
            self.fields["more"].label = _("More choices")

    def wanted(self) -> services.Wanted:
        data = self.cleaned_data
        # A choice that another GM has added since is not in the post, and stays.
        choices = [
            services.Choice(data[CHOICE + id] if CHOICE + id in self.data else text, id)
            for id, text in self.choices.items()
        ]
        choices += map(services.Choice, data["more"].splitlines())
        ask = data["ask"].replace("\r\n", "\n")
        return services.Wanted(data["name"], ask, data["kind"], choices, data["required"], data["readers"] == "group")


@require_http_methods(["GET", "HEAD", "POST"])
def listing(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = group_for(request.user, id, gm=True)
    if request.method == "POST":
        return _act(request, campaign)
    questions = stored.questions_in(campaign)
    holders = filters.holders(campaign, archived=False)
    rows = [(each, len(holders[each.key])) for each in questions]
    context = {
        "campaign": campaign,
        "asked": [row for row in rows if not row[0].removed_at],
        "removed": [row for row in rows if row[0].removed_at],
        "games": services.of_the_game(campaign),
    }
    return render(request, "characters/questions/list.html", context)


def _act(request: SignedInRequest, campaign: Campaign) -> HttpResponse:
    question = get_object_or_404(campaign.questions, key=request.POST.get("question", ""))
    here = reverse("questions", args=[campaign.id])
    if "place" in request.POST:
        act_once(request, lambda: services.move(question, seen_in(request, "place") - 1))
        return redirect(f"{here}#q-{question.key}")
    if "remove" in request.POST:
        done = _("“%(name)s” is no longer asked. Its answers are kept, and you can restore it below.")
        act_once(request, lambda: services.remove(question), done % {"name": question.name})
    elif "restore" in request.POST:
        act_once(request, lambda: services.restore(question), _("“%(name)s” is asked again.") % {"name": question.name})
    else:
        raise Refused(str(_("Nothing was chosen, so nothing was changed.")))
    return redirect(here)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: SignedInRequest, id: str, key: str) -> HttpResponse:
    campaign = group_for(request.user, id, gm=True)
    question = campaign.questions.filter(key=key).first()
    if not question and key != NEW:
        raise Http404
    form = QuestionForm(question, request.POST if request.method == "POST" else None)

    def save() -> None:
        if question:
            services.change(question, seen_in(request), form.wanted())
        else:
            services.add(campaign, form.wanted())

    if submit_once(request, form, save, _("The question is saved.")):
        return redirect("questions", campaign.id)
    context: dict[str, Any] = {"campaign": campaign, "form": form}
    if question:
        question.refresh_from_db()
        holders = filters.holders(campaign, archived=False)
        context |= {
            "question": question,
            "seen": seen_for(form, question.version),
            "answered": len(holders[key]),
            "choices": [(form[CHOICE + id], len(holders[f"{key}.{id}"])) for id in form.choices],
        }
    return render(request, "characters/questions/form.html", context, status=status_of(form))
