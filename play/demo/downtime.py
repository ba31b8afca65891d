"""Actions, answers and an event for the demo's campaign."""

from datetime import datetime, time, timedelta

from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign
from characters.models import Character, Decision, Revision
from play.downtime import action_slots, answers, citations, events
from play.downtime.models import Action, Journal
from play.episodes import calendar
from play.episodes.models import Episode

# In the order of the pack's categories: what was done, and the GM's answer.
EARLIER = (
    ("Read the harbour log for the night the keeper vanished.", "One page is cut out. The stub is still damp."),
    ("Persuade the council to leave the lighthouse unlocked.", "They agree, by one vote. The vicar voted against."),
    ("Follow whoever leaves the inn last on Friday.", "You lose them on the cliff path. It is hearsay, no more."),
    ("Practise first aid with the lifeboat crew.", "The coxswain says that you will do. That justifies an advance."),
)
COMING = (
    ("Find out who pays for the lamp oil.", "A solicitor in town, for a client who died in 1911."),
    ("Write to the county paper about the lights.", ""),
    ("Ask the others, one at a time, where they were at midnight.", ""),
)
JOURNAL = "I no longer sleep with the curtains open. I would like the story to take me up those stairs, and soon."


def stock(campaign: Campaign, gm: User) -> None:
    """For a campaign that has its episodes and approved characters."""
    now = timezone.now()
    if not action_slots.rules_of(campaign) or not (coming := calendar.upcoming(campaign.id, now)):
        return
    cast = list(campaign.characters.filter(Character.at_the_desk(), position__gt=0).order_by("created"))
    if cast and (last := calendar.previous(coming)):
        for place, character in enumerate(cast):
            _act(character, last, gm, EARLIER, place % 2)
        answers.release(last, gm, answers.batch_mark(last.actions.all()))
        for revision in Revision.objects.filter(character__in=cast, decision=Decision.WAITING, first=False):
            training = last.actions.filter(character=revision.character_id, text=EARLIER[-1][0])
            citations.cite(revision, {action.id for action in training})
    # Every other character has sent nothing, so that the list of who is missing has someone on it.
    for character in cast[::2]:
        _act(character, coming, gm, COMING, 0)
        Journal.objects.create(episode=coming, character=character, player=character.owner, text=JOURNAL)
    evening = datetime.combine((now + timedelta(days=4)).date(), time(19, 30), campaign.zone)
    description = "The lifeboat crew are buying. Come in character; no sheets are needed."
    event = events.create(
        campaign,
        gm,
        None,
        name="A night at the Mermaid",
        starts=evening,
        place="The back room",
        description=description,
    )
    event.attending.add(*cast[:2])


def _act(character: Character, episode: Episode, gm: User, script: tuple[tuple[str, str], ...], skip: int) -> None:
    """The rows are made directly, as nobody can send actions for an episode that is over."""
    lines = list(zip(action_slots.require_rules(character.campaign).categories, script, strict=False))[skip:]
    allowed = action_slots.count_of(action_slots.figure_of(character))
    for slot, (category, (text, answer)) in enumerate(lines[:allowed], 1):
        action = Action.objects.create(episode=episode, character=character, slot=slot, category=category.id, text=text)
        answers.answer(action, gm, answer, 0, action.mark)
