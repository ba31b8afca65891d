"""What other apps' pages show of the time between games."""

from django.http import HttpRequest
from django.template.loader import render_to_string

from campaigns.models import Campaign
from characters.models import Character, Decision, Revision
from play.downtime import action_slots, answers
from play.downtime.models import Action, Citation
from play.downtime.results import results_of
from play.episodes.models import Episode
from rules.engine.collation import by_name
from web.page_slots import once_per_request


def cite_fields(request: HttpRequest, character: Character) -> str:
    """By episode, latest first, each action and whether it is ticked; then whether that episode is unfolded."""
    if not character.approved or "downtime" not in character.campaign.features:
        return ""
    if not (results := list(results_of(Action.objects.filter(character=character), character.campaign))):
        return ""
    ticked = set(request.POST.getlist("cite")) if request.method == "POST" else _cited_last_time(character)
    groups = []
    for place, episode in enumerate(Episode.objects.filter(id__in={each.episode_id for each in results}).reverse()):
        theirs = [(each, each.id in ticked) for each in results if each.episode_id == episode.id]
        groups.append((episode, theirs, place == 0 or any(tick for _, tick in theirs)))
    return render_to_string("play/downtime/cite.html", {"groups": groups})


def _cited_last_time(character: Character) -> set[str]:
    last = character.revisions.order_by("number").only("decision", "character").last()
    if not last or last.decision == Decision.APPROVED:
        return set()
    return set(last.citations.values_list("action_id", flat=True))


def cited_actions(request: HttpRequest, revision: Revision) -> str:
    """A player is given the released answer alone."""
    character = revision.character
    if not character.role or "downtime" not in character.campaign.features:
        return ""
    gm, rules = character.viewed_by_gm, action_slots.rules_of(character.campaign)
    citations = Citation.objects.filter(revision=revision).select_related("action__episode")
    cited = [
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
    if not cited:
        return ""
    return render_to_string("play/downtime/cited.html", {"character": character, "citations": cited})


def cited_briefly(request: HttpRequest, campaign: Campaign, revision: Revision) -> str:
    cited = campaign.viewed_by_gm and once_per_request(request, _waiting_citations, campaign).get(revision.id)
    return render_to_string("play/downtime/cited_briefly.html", {"citations": cited}) if cited else ""


def _waiting_citations(campaign: Campaign) -> dict[str, list[Citation]]:
    """By revision id, what the waiting advances cite."""
    found: dict[str, list[Citation]] = {}
    if "downtime" in campaign.features:
        waiting = Citation.objects.filter(revision__character__campaign=campaign, revision__decision=Decision.WAITING)
        for citation in waiting.select_related("action").order_by("id"):
            found.setdefault(citation.revision_id, []).append(citation)
    return found


def episode_panel(request: HttpRequest, episode: Episode) -> str:
    campaign = episode.campaign
    if "downtime" not in campaign.features:
        return ""
    mine, tally = _own_actions(request, episode), answers.tally(episode) if campaign.viewed_by_gm else None
    if not (mine or campaign.viewed_by_gm):
        return ""
    context = {"campaign": campaign, "episode": episode, "mine": mine, "tally": tally}
    return render_to_string("play/downtime/episode_panel.html", context)


def _own_actions(request: HttpRequest, episode: Episode) -> list[tuple[Character, int, int]]:
    """The user's characters in play, each with how many actions it has sent and how many answers it has been given."""
    mine = Character.objects.filter(Character.at_the_desk(), campaign=episode.campaign_id, position__gt=0)
    mine = mine.filter(owner=request.user.pk).only("name").order_by("id")
    results = list(results_of(Action.objects.filter(episode=episode, character__in=mine), episode.campaign))
    sent = [(character, [each for each in results if each.character_id == character.id]) for character in by_name(mine)]
    return [(character, len(theirs), sum(bool(each.answer) for each in theirs)) for character, theirs in sent]
