"""The GMs' forms for an episode."""

from typing import Any

from django.contrib import messages
from django.forms.models import model_to_dict
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.models import Campaign
from play.access import campaign_with
from play.episodes import services
from play.episodes.access import episode_for
from play.episodes.forms import EpisodeForm
from play.episodes.models import Episode
from play.episodes.sign_ups import questions
from web.forms import refusals_on, seen_for, seen_in, status_of


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_with("episodes", request.user, id, gm=True)
    asked_at = questions.last_to_ask(id)
    form = EpisodeForm(campaign, request.POST if request.method == "POST" else None, _like_the_last(campaign), asked_at)

    def act() -> str:
        episode = services.schedule(campaign, request.user, form.plan(), form.cleaned_data["periods"])
        if asked_at and form.cleaned_data["same_questions"]:
            questions.take_from(episode, asked_at, timezone.now())
        return episode.id

    if form.is_valid():
        try:
            return _saved(request, form, act_once(request, act))
        except services.InvalidPlan as refusal:
            form.add_error(refusal.field, refusal.message)
    context = {"campaign": campaign, "form": form}
    return render(request, "play/episodes/form.html", context, status=status_of(form))


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: SignedInRequest, id: str) -> HttpResponse:
    episode, posted = episode_for(request.user, id, gm=True), request.method == "POST"
    initial = model_to_dict(episode) | {"periods": _period_lines(episode)}
    form = EpisodeForm(episode.campaign, request.POST if posted else None, initial)

    def act() -> str:
        services.change(episode, request.user, seen_in(request), form.plan(), form.cleaned_data["periods"])
        return episode.id

    if form.is_valid():
        with refusals_on(form):
            try:
                return _saved(request, form, act_once(request, act))
            except services.InvalidPlan as refusal:
                form.add_error(refusal.field, refusal.message)
    context = {"campaign": episode.campaign, "episode": episode, "form": form, "seen": seen_for(form, episode.version)}
    return render(request, "play/episodes/form.html", context, status=status_of(form))


@require_POST
def set_cancelled(request: SignedInRequest, id: str, cancelled: bool) -> HttpResponse:
    episode = episode_for(request.user, id, gm=True)
    done = _("The episode is cancelled.") if cancelled else _("The episode is back on.")
    act_once(request, lambda: services.set_cancelled(episode, request.user, cancelled), done)
    return redirect(episode)


def _saved(request: SignedInRequest, form: EpisodeForm, episode_id: str) -> HttpResponse:
    messages.success(request, _("The episode is saved."))
    for doubt in form.doubts():
        messages.warning(request, doubt)
    return redirect("episodes:episode", episode_id)


def _period_lines(episode: Episode) -> str:
    return "\n".join(period.name for period in episode.periods.all())


def _like_the_last(campaign: Campaign) -> dict[str, Any]:
    held = campaign.episodes.filter(cancelled=False)
    name = _("Episode %(number)s") % {"number": held.count() + 1}
    if last := held.last():
        same = {field: getattr(last, field) for field in ("place", "remind_days", "cap")}
        return {"name": name, "periods": _period_lines(last), **same}
    return {"name": name, "periods": _("Period 1"), "remind_days": services.Plan.remind_days}
