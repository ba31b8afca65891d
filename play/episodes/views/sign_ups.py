"""Signing up and dropping out, a person's answers, and the list that GMs and staff see."""

from datetime import datetime, timedelta
from typing import Any
from urllib.parse import urlsplit, urlunsplit

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from accounts.act_once import act_once, submit_once
from accounts.sessions import SignedInRequest
from campaigns.access import GMS_ONLY
from campaigns.models import NAME_LIMIT
from characters.access import character_for
from characters.models import Character
from play.episodes import attendance
from play.episodes.access import episode_for
from play.episodes.models import Episode, Period
from play.episodes.sign_ups import attendees, places
from play.episodes.sign_ups.forms import AnswersForm
from play.episodes.sign_ups.sign_up_list import FILTERS, SignUpList
from rules.engine.collation import fold
from web.forms import status_of
from web.numbers import whole_in
from web.refusals import Refused, way_back

PAGE = 40
FOR_GMS = ("admit", "paid", "unpaid")


@require_POST
def answer(request: SignedInRequest, id: str) -> HttpResponse:
    """The pressed button is named `coming`, `absent` or one of `FOR_GMS`, and its value is the character's id."""
    episode, now = episode_for(request.user, id), timezone.now()
    button = next((name for name in ("coming", *FOR_GMS) if name in request.POST), "absent")
    if not (character_id := request.POST.get(button, "")).isalnum():
        raise Refused(_("Say which character is coming, or is not."))
    character, back = _character_at(request, episode, character_id), _way_back(request, episode)
    if button in FOR_GMS and not episode.campaign.viewed_by_gm:
        raise PermissionDenied(GMS_ONLY)
    if button == "admit":
        act_once(request, lambda: attendance.admit(episode, character, now))
    elif button in FOR_GMS:
        act_once(request, lambda: attendees.set_paid(episode, character, button == "paid"))
    elif button == "coming" and character.mine and attendance.has_questions_first(episode, character, now):
        form = reverse("episodes:answers", args=[id, character.id], query={"coming": 1, "back": back})
        return redirect(f"{form}#questions")
    else:
        try:
            act_once(request, lambda: _say(request, episode, character, button == "coming", now))
        except attendance.WouldLosePlace as loss:
            context = {"campaign": episode.campaign, "episode": episode, "character": character, "back": back}
            return render(request, "play/episodes/sign_ups/drop_out.html", context | {"loss": loss})
    return redirect(back)


def _say(request: SignedInRequest, episode: Episode, character: Character, coming: bool, now: datetime) -> None:
    periods = [whole_in(each) or 0 for each in request.POST.getlist("period")] if "choosing" in request.POST else None
    attendance.answer(episode, character, request.user, coming, now, periods, sure="sure" in request.POST)
    if periods is None and episode.sign_ups.waiting().filter(character=character).exists():
        text = _("%(episode)s is full, so %(name)s is on the waiting list.")
        messages.warning(request, text % {"episode": episode.name, "name": character.name})


@sensitive_post_parameters()
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def answers(request: SignedInRequest, id: str, character: str) -> HttpResponse:
    """Its player's answers, for them and the GMs. With `?coming`, saving them signs the character up."""
    episode, now = episode_for(request.user, id), timezone.now()
    played = _character_at(request, episode, character)
    if played.npc or not places.person_of(played):
        raise Http404
    questions, given = list(episode.questions.all()), attendees.answers_of(episode, played, now)
    form = AnswersForm(episode, questions, given, request.POST if request.method == "POST" else None, played.mine)
    back, joining = _way_back(request, episode), "coming" in request.GET

    def save() -> None:
        attendees.save_answers(episode, played, request.user, form.texts(), now, form.sensitive)
        if joining:
            _say(request, episode, played, True, now)
        if not episode.sign_ups.waiting().filter(character=played).exists() or not joining:
            done = _("%(name)s is signed up.") % {"name": played.name} if joining else _("The answers are saved.")
            messages.success(request, done)

    if submit_once(request, form, save):
        return redirect(back)
    context = {
        "campaign": episode.campaign,
        "episode": episode,
        "character": played,
        "answer": attendance.answers([episode], [played])[0],
        "form": form if episode.is_ahead(now) or form.is_bound else None,
        "given": [(question, given.get(question.id)) for question in questions],
        "erased": episode.erased_at <= now,
        "joining": joining,
        "back": back,
    }
    return render(request, "play/episodes/sign_ups/answers.html", context, status=status_of(form))


def list_for(request: SignedInRequest, episode: Episode, periods: list[Period], now: datetime) -> dict[str, Any]:
    """The episode page's context for a GM or staff. A sensitive answer shows only when its question is picked."""
    everyone, asked = SignUpList(episode, now, sensitive=episode.campaign.viewed_by_gm), request.GET
    show, query = asked.get("show", "") if asked.get("show") in FILTERS else "", asked.get("q", "")[:NAME_LIMIT]
    question = next((each for each in everyone.questions if each.id == asked.get("question")), None)
    choices = dict(enumerate(question.choices.splitlines(), 1)) if question else {}
    rows, choice = everyone.shown(show), choices.get(whole_in(asked.get("choice", "")) or 0)
    if question and choice:
        rows = [row for row in rows if row.chose(question, choice)]
    if folded := fold(query.strip()):
        rows = [row for row in rows if row.mentions(folded)]
    page = Paginator(rows, PAGE).get_page(asked.get("page"))
    lines = []
    for row in page:
        given = [
            row.answers[each.id] for each in ([question] if question else everyone.questions) if each.id in row.answers
        ]
        said = [", ".join(each.text[:500].splitlines()) for each in given if question or not each.sensitive]
        names = [period.name for period in periods if period.id in row.sign_up.periods]
        lines.append((row.sign_up, " · ".join(said), ", ".join(names)))
    counts = {name: len(everyone.shown(name)) for name in FILTERS}
    # Until someone is ticked as paid, there may be nothing to pay.
    unused = () if any(row.sign_up.paid for row in everyone.rows) else ("unpaid",)
    return {
        # Around the game itself, the door and check-out must not be below a long list.
        "sign_ups_first": episode.starts - now > timedelta(days=1),
        "places": everyone.places,
        "counts": counts,
        "filters": [
            (name, label, counts[name])
            for name, (label, _test) in FILTERS.items()
            if (counts[name] and name not in unused) or name in ("", "coming", show)
        ],
        "by_period": [
            (each, attendance.present_in(each.id, (row.sign_up for row in everyone.rows))) for each in periods
        ],
        "questions": everyone.questions,
        "any_sensitive": any(each.sensitive for each in everyone.questions)
        or any(each.sensitive for row in everyone.rows for each in row.answers.values()),
        "tallies": everyone.tallies(),
        "show": show,
        "query": query,
        "question": question,
        "choice": choice,
        "page": page,
        "lines": lines,
    }


def _character_at(request: SignedInRequest, episode: Episode, id: str) -> Character:
    character = character_for(request.user, id)
    if character.campaign_id != episode.campaign_id:
        raise Http404
    return character


def _way_back(request: SignedInRequest, episode: Episode) -> str:
    """A page that comes between, to ask or to confirm, passes on where the first button was pressed."""
    given = request.POST.get("back") or request.GET.get("back", "")
    if given.startswith("/") and given.isprintable() and url_has_allowed_host_and_scheme(given, None):
        return given
    came_from = urlsplit(way_back(request))
    ours = came_from.path.startswith("/") and not came_from.path.startswith("//")
    if not ours or way_back(request) == reverse("home") or came_from.path == request.path:
        return episode.get_absolute_url()
    return urlunsplit(("", "", came_from.path, came_from.query, ""))
