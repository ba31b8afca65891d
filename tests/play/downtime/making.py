from datetime import timedelta

from django.utils import timezone

from play.downtime import actions, answers
from play.downtime.actions import Writing
from play.downtime.models import Action
from play.episodes.models import Episode
from tests.play.planting import switch_on


def schedule(table, days=14, name="The Long Night"):
    switch_on(table.campaign)
    starts = timezone.now() + timedelta(days=days)
    return Episode.objects.create(
        campaign=table.campaign, name=name, starts=starts, actions_close=starts - timedelta(days=3)
    )


def act(character, episode, text="Ask about the lamp", slot=1, category="information", seen=""):
    actions.send(character, episode, {slot: Writing(text, category, seen)}, None, timezone.now())
    return Action.objects.get(character=character, episode=episode, slot=slot)


def answer(action, gm, text="It burns whale oil"):
    action.refresh_from_db()
    answers.answer(action, gm, text, action.answer_version, action.mark)
    action.refresh_from_db()


def release(episode, gm):
    return answers.release(episode, gm, answers.batch_mark(episode.actions.all()))
