"""The GMs' page for an episode's sign-up questions."""

from django.db.models import Count, Q
from django.forms.models import model_to_dict
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once, submit_once
from accounts.sessions import SignedInRequest
from play.episodes.access import episode_for
from play.episodes.models import Episode, SignUpAnswer
from play.episodes.sign_ups import questions
from play.episodes.sign_ups.forms import QuestionForm
from web.forms import seen_for, seen_in, status_of


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: SignedInRequest, id: str) -> HttpResponse:
    """With `?question=ID` its form edits that one, and otherwise adds one."""
    episode, now, posted = episode_for(request.user, id, gm=True), timezone.now(), request.method == "POST"
    here = reverse("episodes:questions", args=[id])
    if posted and _arrange(request, episode):
        return redirect(here)
    current = Q(answers__in=SignUpAnswer.objects.current(now).filter(attendee__episode=episode))
    asked = list(episode.questions.annotate(answered=Count("answers", filter=current)).order_by("number", "id"))
    edited = next((each for each in asked if each.id == request.GET.get("question")), None)
    form = QuestionForm(request.POST if posted else None, initial=model_to_dict(edited) if edited else None)

    def save() -> None:
        if "question" in request.GET:
            questions.change(episode, request.GET["question"], seen_in(request), form.wording(), now)
        else:
            questions.add(episode, form.wording(), now)

    if submit_once(request, form, save, _("The question is saved.")):
        return redirect(here)
    context = {
        "campaign": episode.campaign,
        "episode": episode,
        "questions": asked,
        "edited": edited,
        "form": form,
        "here": here,
        "action": request.get_full_path() if edited else here,
        "seen": seen_for(form, edited.version if edited else ""),
        "last": None if asked else questions.last_to_ask(episode.campaign_id),
    }
    return render(request, "play/episodes/sign_ups/questions.html", context, status=status_of(form))


def _arrange(request: SignedInRequest, episode: Episode) -> bool:
    """Does what the pressed button asks, if it is not the form's own."""
    sent, now = request.POST, timezone.now()
    if "up" in sent:
        act_once(request, lambda: questions.move_up(episode, sent["up"]))
    elif "remove" in sent:
        done = _("The question is removed.")
        act_once(request, lambda: questions.remove(episode, sent["remove"], "with_answers" in sent, now), done)
    elif "take" in sent:
        if last := questions.last_to_ask(episode.campaign_id):
            act_once(request, lambda: questions.take_from(episode, last, now), _("The questions are copied."))
    else:
        return False
    return True
