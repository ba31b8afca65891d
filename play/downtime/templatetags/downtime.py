"""What other apps' pages show of the time between games."""

from typing import Any

from django import template
from django.http import HttpRequest

from campaigns.models import Campaign
from characters.models import Character, Decision, Revision
from play.downtime import action_slots, actions, answers
from play.downtime.models import Action, Citation
from play.downtime.results import Result, results_of
from play.episodes.models import Episode
from rules.engine.collation import by_name
from rules.engine.play_files.season import Downtime

register = template.Library()


@register.filter
def category_in(id: str, rules: Downtime) -> str:
    return rules.category_name(id)


@register.filter
def action_mark(action: Action) -> str:
    return actions.mark(action.text, action.category)


@register.simple_tag
def citable(request: HttpRequest, character: Character) -> list[tuple[Episode, list[tuple[Result, bool]], bool]]:
    """By episode, latest first, each action and whether it is ticked; then whether that episode is unfolded."""
    if not (results := list(results_of(Action.objects.filter(character=character), character.campaign))):
        return []
    ticked = set(request.POST.getlist("cite")) if request.method == "POST" else _cited_last_time(character)
    groups = []
    for place, episode in enumerate(Episode.objects.filter(id__in={each.episode_id for each in results}).reverse()):
        theirs = [(each, each.id in ticked) for each in results if each.episode_id == episode.id]
        groups.append((episode, theirs, place == 0 or any(tick for _, tick in theirs)))
    return groups


def _cited_last_time(character: Character) -> set[str]:
    last = character.revisions.order_by("number").only("decision", "character").last()
    if not last or last.decision == Decision.APPROVED:
        return set()
    return set(last.citations.values_list("action_id", flat=True))


@register.simple_tag
def cited_by(revision: Revision) -> list[dict[str, Any]]:
    """A player is given the released answer alone."""
    gm, rules = revision.character.viewed_by_gm, action_slots.rules_of(revision.character.campaign)
    citations = Citation.objects.filter(revision=revision).select_related("action__episode")
    return [
        {
            "episode": (action := citation.action).episode,
            "category": rules.category_name(action.category) if rules else action.category,
            "text": citation.text,
            "now": action.text,
            "answer": action.answer if gm else action.result,
            "state": action.state if gm else "",
        }
        for citation in citations.order_by("action__episode__starts", "action__slot")
    ]


@register.simple_tag
def citations_in(campaign: Campaign) -> dict[str, list[Citation]]:
    """For the GMs' queue: by revision id, what the waiting advances cite."""
    found: dict[str, list[Citation]] = {}
    if "downtime" in campaign.features:
        waiting = Citation.objects.filter(revision__character__campaign=campaign, revision__decision=Decision.WAITING)
        for citation in waiting.select_related("action").order_by("id"):
            found.setdefault(citation.revision_id, []).append(citation)
    return found


@register.filter
def cited_for(citations: dict[str, list[Citation]], revision: Revision) -> list[Citation]:
    return citations.get(revision.id, [])


@register.simple_tag
def actions_tally(episode: Episode) -> dict[str, int]:
    return answers.tally(episode)


@register.simple_tag
def own_actions(request: HttpRequest, episode: Episode) -> list[tuple[Character, int, int]]:
    """The user's characters in play, each with how many actions it has sent and how many answers it has been given."""
    mine = Character.objects.filter(Character.at_the_desk(), campaign=episode.campaign_id, position__gt=0)
    mine = mine.filter(owner=request.user.pk).only("name").order_by("id")
    results = list(results_of(Action.objects.filter(episode=episode, character__in=mine), episode.campaign))
    sent = [(character, [each for each in results if each.character_id == character.id]) for character in by_name(mine)]
    return [(character, len(theirs), sum(bool(each.answer) for each in theirs)) for character, theirs in sent]
