"""A character's between-games page: its current actions and journal, and the results of earlier ones."""

from datetime import datetime
from itertools import count, islice
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from characters.models import Character
from play.access import character_with
from play.downtime import action_slots, events
from play.downtime.actions import journals_of, require_in_time, require_sender, send
from play.downtime.forms import JOURNAL, ActionBox, Box, posted_slots
from play.downtime.models import Action, mark
from play.downtime.results import results_of
from play.episodes import calendar, cutoffs
from play.episodes.models import Episode
from web.forms import status_of
from web.refusals import Refused


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: SignedInRequest, id: str) -> HttpResponse:
    posted, now = request.method == "POST", timezone.now()
    character = character_with("downtime", request.user, id, edit=posted)
    rules, episode = action_slots.require_rules(character.campaign), calendar.upcoming(character.campaign_id, now)
    typed: dict[int | str, Box] = {slot: ActionBox(rules, slot, request.POST) for slot in posted_slots(request.POST)}
    if f"{JOURNAL}-text" in request.POST:
        typed[JOURNAL] = Box(request.POST, prefix=JOURNAL)
    typed = {key: box for key, box in typed.items() if box.writing().edited}
    refusal = None
    if posted:
        try:
            act_once(request, lambda: _send(request, character, episode, typed, now), _("Saved, and sent to the GMs."))
            return redirect("downtime:character", id)
        except Refused as refused:
            refusal, character = refused, character_with("downtime", request.user, id)
    context = {"character": character, "rules": rules, "episode": episode, "refusal": refusal}
    ours = episode is not None and request.POST.get("episode") == episode.id
    if episode:
        context |= _period(character, episode, typed if ours else {}, now)
    context |= _record(character, episode if context.get("writing") else None)
    context["unsent"] = [text for box in typed.values() if (text := box.writing().text)]
    context["events"] = events.known_to(request.user, character.campaign).filter(starts__gt=now)
    return render(request, "play/downtime/character.html", context, status=status_of(refusal))


def _send(
    request: SignedInRequest, character: Character, episode: Episode | None, typed: dict[int | str, Box], now: datetime
) -> None:
    if not episode or request.POST.get("episode") != episode.id:
        raise Refused(_("The episode that you wrote for is no longer the next one, so nothing was saved."))
    if not all(box.is_valid() for box in typed.values()):
        raise Refused(_("Nothing was saved yet. Correct the marked fields below."))
    actions = {slot: box.writing() for slot, box in typed.items() if isinstance(slot, int)}
    send(character, episode, actions, typed[JOURNAL].writing() if JOURNAL in typed else None, now)


def _period(character: Character, episode: Episode, typed: dict[int | str, Box], now: datetime) -> dict[str, Any]:
    """Takes out of `typed` the boxes that it shows again."""
    rules, figure = action_slots.require_rules(character.campaign), action_slots.figure_of(character)
    sent = {action.slot: action for action in Action.objects.filter(character=character, episode=episode).sent()}
    context: dict[str, Any] = {"figure": figure, "allowed": action_slots.count_of(figure), "used": len(sent)}
    context["closes"] = cutoffs.closes_at(episode, character, "actions")
    try:
        require_sender(character)
        require_in_time(character, episode, now)
    except Refused as refused:
        context["shut"] = refused.message
    # What came too late stays in its boxes, to be sent again if the GM makes an exception.
    if not character.editable or ("shut" in context and not typed):
        return context
    taken = {*sent, *(slot for slot in typed if isinstance(slot, int))}
    free = list(islice((slot for slot in count(1) if slot not in taken), max(0, context["allowed"] - len(taken))))
    boxes = []
    for slot in sorted({*taken, *free}):
        action = sent.get(slot) or Action()
        if not action.result:
            box = ActionBox(rules, slot)
            boxes.append((_filled(box, typed.pop(slot, None), action.text, action.category), slot in free[1:]))
    journal = journals_of(character).filter(episode=episode).first()
    journal_box = _filled(Box(prefix=JOURNAL), typed.pop(JOURNAL, None), journal.text if journal else "")
    return context | {"writing": True, "boxes": boxes, "journal": journal_box}


def _filled(box: Box, typed: Box | None, text: str, category: str = "") -> Box:
    """The box with what is saved, or with what was typed. Sending that again replaces the rival that it shows."""
    saved = mark(text, category)
    if not typed:
        box.initial = {"text": text, "category": category, "seen": saved}
        return box
    if saved not in (typed.writing().seen, typed.writing().mark):
        typed.rival = text or _("(The text was deleted.)")
    typed.data = {**dict(typed.data.items()), typed.add_prefix("seen"): saved}
    return typed


def _record(character: Character, being_written: Episode | None) -> dict[str, Any]:
    """By episode, latest first, whatever is not in a box."""
    results = list(results_of(Action.objects.filter(character=character), character.campaign))
    journals = character.journals.all() if character.viewed_by_gm else journals_of(character)
    written = list(journals.exclude(text="").select_related("player"))
    if being_written:
        results = [each for each in results if each.answer or each.episode_id != being_written.id]
        written = [
            each
            for each in written
            if each.episode_id != being_written.id or each.player_id not in (None, character.owner_id)
        ]
    ids = {each.episode_id for each in results} | {each.episode_id for each in written}
    return {
        "record": [
            (
                episode,
                [each for each in results if each.episode_id == episode.id],
                [each for each in written if each.episode_id == episode.id],
            )
            for episode in Episode.objects.filter(id__in=ids).reverse()
        ],
        "answered": any(each.answer and being_written and each.episode_id == being_written.id for each in results),
    }
