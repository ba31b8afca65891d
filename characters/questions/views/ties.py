"""A character's ties, and the picker that proposes one."""

from django import forms
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once, submit_once
from accounts.sessions import SignedInRequest
from campaigns.models import NAME_LIMIT
from characters import access
from characters.models import Character, QuestionKind
from characters.questions import stored, ties
from rules.engine.collation import fold
from web.forms import seen_for, status_of
from web.refusals import Refused

LISTED, PER_PAGE = 12, 30


class TieForm(forms.Form):
    named = forms.CharField(max_length=32, error_messages={"required": _("Choose a character.")})
    words = forms.CharField(
        label=_("What is the tie?"),
        help_text=_("A few words, such as “We served together, and she owes me her life.”"),
        max_length=NAME_LIMIT,
        widget=forms.TextInput({"dir": "auto", "autocomplete": "off"}),
    )


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: SignedInRequest, id: str) -> HttpResponse:
    posted, key = request.method == "POST", request.GET.get("question")
    character = access.character_for(request.user, id, edit=posted or key is not None)
    if key is not None:
        return _picker(request, character, key)
    if posted:
        _act(request, character)
        return redirect("ties", id)
    proposed = ties.proposed_by(character)
    questions = [each for each in stored.questions_in(character.campaign) if each.is_tie]
    context = {
        "character": character,
        "own": [(each, proposed.get(each.key)) for each in questions if not each.removed_at or each.key in proposed],
        "page": Paginator(ties.naming(character), PER_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "characters/questions/ties.html", context)


def _act(request: SignedInRequest, character: Character) -> None:
    key, user, told = request.POST.get("tie", ""), request.user, request.POST.get("group") == "on"
    match request.POST.get("do"):
        case "agree":
            act_once(request, lambda: ties.reply(character, key, user, True, told), _("Agreed. It is on both sheets."))
        case "decline":
            act_once(request, lambda: ties.reply(character, key, user, False), _("Declined."))
        case "end":
            act_once(request, lambda: ties.end(character, key, user), _("The tie is on neither sheet."))
        case _other:
            raise Refused(str(_("Nothing was chosen, so nothing was changed.")))


def _picker(request: SignedInRequest, character: Character, key: str) -> HttpResponse:
    question = get_object_or_404(character.campaign.questions, key=key, kind=QuestionKind.TIE)
    tie = ties.proposed_by(character).get(key)
    # Searching sends the whole form, so that the words are kept with no script.
    sent = request.POST if request.method == "POST" else None
    saved = {"named": tie.named.id, "words": tie.words} if tie else {}
    sending = request.method == "POST" and "search" not in request.POST
    form = TieForm(request.POST if sending else None, initial=saved if sent is None else sent.dict())
    seen = request.POST.get("seen", "")

    def propose() -> None:
        data, told = form.cleaned_data, request.POST.get("group") == "on"
        ties.propose(character, question, request.user, data["named"], data["words"], told, seen)

    back = reverse("ties", args=[character.id])
    if (origin := request.GET.get("from")) in ("story_step", "profile"):
        back = f"{reverse(origin, args=[character.id])}#q-{key}"
    if submit_once(request, form, propose, _("The tie is saved.")):
        return redirect(back)
    query, rows = (sent or request.GET).get("q", "").strip()[:NAME_LIMIT], ties.on_offer(request.user, character)
    words, chosen = fold(query).split(), form["named"].value()
    found = [row for row in rows if all(word in fold(f"{row.name} {row.player}") for word in words)]
    first = [row for row in rows if row.id == chosen]
    context = {
        "character": character,
        "question": question,
        "tie": tie,
        # Its character may have gone private since, and the words can still be changed.
        "former": tie.named if tie and tie.state in ties.LIVE and all(row.id != tie.named.id for row in rows) else None,
        "form": form,
        "seen": seen_for(form, tie.key if tie else "") if sending else seen or (tie.key if tie else ""),
        "query": query,
        "chosen": chosen,
        "rows": first + [row for row in found[:LISTED] if row.id != chosen],
        "found": len(found),
        "unlisted": max(len(found) - LISTED, 0),
        "searchable": len(rows) > LISTED,
        "anyone": bool(rows),
        "back": back,
    }
    return render(request, "characters/questions/picker.html", context, status=status_of(form))
