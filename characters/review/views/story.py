"""The story on a revision's page, and the page of later edits to an approved one."""

from typing import Any, NamedTuple

from django import forms
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.models import TEXT_LIMIT
from characters import access
from characters.conversation import services as conversation
from characters.models import Character, Decision, Revision, TieState
from characters.review import story_changes
from characters.review.dossier import Dossier
from characters.review.story_changes import differences
from characters.sheet import frozen_stories
from characters.sheet.authorship import ANSWER
from characters.sheet.frozen_stories import mark_of, present, withheld
from characters.sheet.views.page import PORTRAIT_SECONDS, UNLISTED
from web.forms import refusals_on, status_of
from web.numbers import whole_in
from web.refusals import Refused


class Answered(NamedTuple):
    place: str
    question: str
    text: str
    plain: bool
    unagreed: bool  # A tie that the other player has not agreed to.


def story_context(revision: Revision, dossier: Dossier) -> dict[str, Any]:
    """`edits` are those that no GM has accepted: since the submission or, after creation, since the approved story."""
    character, waiting = revision.character, revision.decision == Decision.WAITING
    change = story_changes.of(character) if waiting and not revision.first else None
    earlier = dossier.earlier.story_id if dossier.earlier and revision.first else None
    basis = change.accepted_id if change else revision.story_id if waiting and revision.first else None
    stories, now = frozen_stories.read([revision.story_id, earlier, basis]), present(character)
    frozen = stories[revision.story_id] if revision.story_id else now
    hidden = withheld(frozen, now, character)
    story = {item: each for item, each in frozen.items() if item not in hidden}
    markdown = {ANSWER + answer.id for answer in character.answered if not answer.plain}
    has_ties = any(item.startswith(ANSWER) and item.removeprefix(ANSWER) not in character.answers for item in story)
    ties = character.ties.exclude(state=TieState.AGREED).select_related("question") if has_ties and waiting else ()
    unagreed = {ANSWER + tie.question.key for tie in ties}
    revised = []
    if earlier:
        revised = differences(stories[earlier], frozen, hidden | withheld(stories[earlier], now, character))
    return {
        "story": story,
        "answers": [
            Answered(item, each.question, each.text, item not in markdown, item in unagreed)
            for item, each in story.items()
            if item.startswith(ANSWER)
        ],
        "edits": differences(stories[basis], now, withheld(stories[basis], now, character)) if basis else [],
        "story_mark": mark_of(now),
        "revised": revised,
    }


class MessageForm(forms.Form):
    message = forms.CharField(
        label=_("Message for the player"),
        help_text=_("To take it up with them. The edits stay on the sheet until the player changes them."),
        max_length=TEXT_LIMIT,
        required=False,
        widget=forms.Textarea({"rows": 3, "dir": "auto"}),
    )


@require_http_methods(["GET", "HEAD", "POST"])
def changes(request: SignedInRequest, id: str) -> HttpResponse:
    """The player may read it too, to see what the approved words were."""
    character = access.character_for(request.user, id, gm=request.method == "POST")
    form = MessageForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form):
            _decide(request, character, form.cleaned_data["message"])
            following = story_changes.waiting([character.campaign_id]).only("id").first()
            return redirect(*(("story_change", following.id) if following else ("review_queue", character.campaign_id)))
    change, now = story_changes.of(character), present(character)
    accepted = frozen_stories.read([change.accepted_id])[change.accepted_id] if change else now
    context = {
        "character": character,
        "change": change,
        "edits": differences(accepted, now, withheld(accepted, now, character)),
        "story_mark": mark_of(now),
        "form": form,
    }
    return render(request, "characters/review/story_change.html", context, status=status_of(form))


def _decide(request: SignedInRequest, character: Character, message: str) -> None:
    seen, accepts, words = request.POST.get("story", ""), "accept" in request.POST, {"name": character.name}
    if not (accepts or message):
        raise Refused(str(_("Write a message to say what the player should change.")))

    @transaction.atomic
    def decide() -> None:
        if accepts:
            story_changes.accept(character, seen)
        else:
            story_changes.take_up(character, seen)
        if message:
            player = whole_in(request.POST.get("player", ""))
            conversation.send(character, request.user, message, player)

    done = _("Accepted the edits to %(name)s.") if accepts else _("Sent your message about %(name)s.")
    act_once(request, decide, done % words)


@require_safe
def portrait(request: SignedInRequest, id: str) -> HttpResponse:
    """By its tag, `v`."""
    character, tag = access.character_for(request.user, id), request.GET.get("v", "")
    if not (tag.isprintable() and (image := frozen_stories.portrait(character, tag or character.portrait_tag))):
        raise Http404
    headers = {"Cache-Control": f"private, max-age={PORTRAIT_SECONDS}", "X-Robots-Tag": UNLISTED}
    return HttpResponse(image, content_type="image/jpeg", headers=headers)
