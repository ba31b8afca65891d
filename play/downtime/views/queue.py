"""The GMs' queue of actions, and the release of their answers. A player finds their own characters at its address."""

from itertools import groupby
from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import Count, Q
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.models import Campaign
from characters.models import Character
from characters.roster import listing
from characters.roster.listing import Listing
from play.access import campaign_with
from play.downtime import action_slots, answers, events
from play.downtime.models import RELEASED, Action, ActionQuerySet, Journal
from play.episodes import calendar
from play.episodes.access import episode_for
from play.episodes.models import Episode
from play.fields import ProseField
from rules.engine.collation import by_name
from web.forms import seen_in, status_of
from web.refusals import Refused

PAGE, JOURNALS = 60, 20


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_with("downtime", request.user, id, gm=request.method == "POST")
    context: dict[str, Any] = {"campaign": campaign, "rules": action_slots.require_rules(campaign)}
    if request.method == "POST":
        return _answer(request, campaign, context)
    upcoming = calendar.upcoming(campaign.id, timezone.now())
    if not campaign.viewed_by_gm:
        mine = campaign.characters.filter(owner=request.user, archived_at=None).order_by("id")
        sent = Count("actions", filter=Q(actions__episode=upcoming, actions__text__gt=""))
        context |= {
            "episode": upcoming,
            "characters": by_name(mine.annotate(sent=sent)),
            "events": events.known_to(request.user, campaign).filter(starts__gt=timezone.now()),
        }
        return render(request, "play/downtime/mine.html", context)
    waiting = Action.objects.filter(episode__campaign=campaign).sent().exclude(RELEASED)
    counts = dict(waiting.values_list("episode_id").annotate(Count("id")))
    episodes = {episode.id: episode for episode in campaign.episodes.reverse()}
    if episode := episodes.get(request.GET.get("episode", "")) or upcoming or next(iter(episodes.values()), None):
        context |= _queue(request, campaign, episode)
    context["episodes"] = [(each, counts.get(each.id, 0)) for each in episodes.values()]
    return render(request, "play/downtime/queue.html", context)


def _queue(request: SignedInRequest, campaign: Campaign, episode: Episode) -> dict[str, Any]:
    actions = Action.objects.filter(episode=episode).sent()
    journals = Journal.objects.filter(episode=episode).exclude(text="").select_related("player").order_by("id")
    writers = Character.objects.filter(Q(id__in=actions.values("character")) | Q(id__in=journals.values("character")))
    brief = ("name", "player_name", "owner")
    characters = {each.id: each for each in by_name(writers.select_related("owner").only(*brief).order_by("id"))}
    show, category, who = (request.GET.get(name, "") for name in ("show", "category", "character"))
    if who in characters:
        actions, journals = actions.filter(character=who), journals.filter(character=who)
    if query := request.GET.get("q", ""):
        named = [each.id for each in listing.matching(list(characters.values()), query)]
        actions, journals = actions.filter(character__in=named), journals.filter(character__in=named)
    if category in {each.id for each in action_slots.require_rules(campaign).categories}:
        actions = actions.filter(category=category)
    actions = actions.filter(answers.STATES.get(show, Q()))
    if (after := request.GET.get("after", "")) in characters:
        ids = list(characters)
        actions = actions.filter(character__in=ids[ids.index(after) + 1 :])
    shown, more = ([], 0) if show == "journals" else _first_page(actions, list(characters))
    groups = {id: list(theirs) for id, theirs in groupby(shown, lambda action: action.character_id)}
    written: dict[str, list[Journal]] = {}
    for journal in journals if show == "journals" or who in characters else journals.filter(character__in=groups):
        written.setdefault(journal.character_id, []).append(journal)
    unlisted = campaign.characters.filter(Character.at_the_desk(), owner=None, position__gt=0)
    authors = Listing(request, [id for id in characters if id in written], None, JOURNALS)
    listed = set(authors) if show == "journals" else groups.keys() | written.keys()
    return {
        "episode": episode,
        "tally": answers.tally(episode),
        "journal_count": Journal.objects.filter(episode=episode).exclude(text="").count(),
        # Too many for a menu are found by typing.
        "characters": characters.values() if len(characters) <= listing.PAGE else None,
        "query": query,
        "authors": authors,
        "groups": [
            (character, groups.get(id, ()), written.get(id, ())) for id, character in characters.items() if id in listed
        ],
        "last": shown[-1].character_id if shown else "",
        "more": more,
        "show": show,
        "category": category,
        "who": who,
        "no_account": Listing(request, by_name(unlisted.only(*brief, "campaign").order_by("id")), name="unlisted"),
    }


def _first_page(actions: ActionQuerySet, characters: list[str]) -> tuple[list[Action], int]:
    """Whole characters, and how many actions follow. Pages have no numbers, which answering would shift."""
    place = {id: number for number, id in enumerate(characters)}
    whose = sorted(actions.values_list("character_id", flat=True), key=lambda id: place.get(id, len(place)))
    first = actions.filter(character__in=place.keys() & whose[:PAGE]).select_related("answered_by")
    shown = sorted(first, key=lambda action: (place[action.character_id], action.slot))
    return shown, max(0, len(whose) - len(shown))


def _answer(request: SignedInRequest, campaign: Campaign, context: dict[str, Any]) -> HttpResponse:
    id, typed = request.POST.get("answering", ""), request.POST.get("answer", "")
    ours = Action.objects.filter(episode__campaign=campaign).select_related("answered_by", "character", "episode")
    if not id.isprintable() or not (action := ours.filter(id=id).first()):
        raise Http404

    def save() -> None:
        try:
            text = ProseField(3).clean(typed)
        except forms.ValidationError as error:
            raise Refused(_("The answer was not saved. %(cause)s") % {"cause": error.messages[0]}) from None
        answers.answer(action, request.user, text, seen_in(request), request.POST.get("mark", ""))

    status = 200
    try:
        act_once(request, save)
        if not request.htmx:
            messages.success(request, _("The answer is saved."))
            return redirect(f"{request.get_full_path()}#action-{id}")
    except Refused as refusal:
        context, status = context | {"refusal": refusal, "typed": typed}, refusal.status
    context |= {"action": ours.get(id=id), "tally": answers.tally(action.episode), "in_place": request.htmx}
    template = "play/downtime/answer.html" if request.htmx else "play/downtime/answer_refused.html"
    return render(request, template, context, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
def release(request: SignedInRequest, id: str) -> HttpResponse:
    episode, refusal = episode_for(request.user, id, gm=True), None
    if "downtime" not in episode.campaign.features:
        raise Http404
    queue = reverse("downtime:queue", args=[episode.campaign_id], query={"episode": episode.id})

    def give_out() -> None:
        count = answers.release(episode, request.user, request.POST.get("batch", ""))
        done = ngettext("Released %(count)s answer.", "Released %(count)s answers.", count)
        messages.success(request, done % {"count": count})

    if request.method == "POST":
        try:
            act_once(request, give_out)
            return redirect(queue)
        except Refused as refused:
            refusal = refused
    ready = list(Action.objects.filter(answers.STATES["ready"], episode=episode).sent())
    context = {
        "campaign": episode.campaign,
        "episode": episode,
        "queue": queue,
        "refusal": refusal,
        "tally": answers.tally(episode) | {"ready": len(ready)},
        "readers": len({action.character_id for action in ready}),
        "batch": answers.batch_mark(ready),
        "still_open": (episode.actions_close or episode.starts) > timezone.now(),
    }
    return render(request, "play/downtime/release.html", context, status=status_of(refusal))
