"""Markers for sign-up questions and their answers."""

from datetime import timedelta

from django.utils import timezone

from play.episodes.models import CalendarFeed, Episode
from tests.safety.markers import marked, word


def plant(people):
    """At every episode, whichever of them the crawl starts from. Gives the secrets that are not free text."""
    joan, now = people.joan, timezone.now()
    for episode in people.campaign.episodes.all():
        text = marked("SignUpQuestion.text")
        choices = word("SignUpQuestion.choices") + "\n" + marked("SignUpQuestion.choices")
        episode.questions.create(number=2, text=text, kind="several", choices=choices)
        episode.sign_ups.get_or_create(character=joan, defaults={"coming": True})
        _answer(episode, joan, "SignUpAnswer.text", False, False)
        _answer(episode, joan, "SignUpAnswer.text, sensitive", True, True)
        _answer(episode, joan, "SignUpAnswer.text, sensitive until its question was unmarked", False, True)
    old = Episode.objects.create(campaign=people.campaign, name="Old", starts=now - timedelta(days=99), cancelled=True)
    _answer(old, joan, "SignUpAnswer.text, sensitive and due to be erased", True, True)
    feed = CalendarFeed.objects.create(membership=people.campaign.memberships.get(user=joan.owner))
    return {"CalendarFeed.token": feed.token}


def _answer(episode, joan, field, question_is_sensitive, sensitive):
    question = episode.questions.create(number=3, text=marked("SignUpQuestion.text"), sensitive=question_is_sensitive)
    attendee, _new = episode.attendees.get_or_create(player=joan.owner, defaults={"character": joan})
    attendee.answers.create(question=question, text=marked(field), sensitive=sensitive)
