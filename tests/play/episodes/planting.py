from datetime import timedelta

from django.utils import timezone

from play.episodes.models import Episode


def plant(table, joan, secret):
    """The secret is a sensitive answer, and Joan's name on a sign-up and an exception."""
    starts = timezone.now() + timedelta(days=30)
    episode = Episode.objects.create(
        campaign=table.campaign, name="The Fair", starts=starts, advances_close=starts - timedelta(days=2)
    )
    episode.periods.create(number=1, name="Evening")
    episode.sign_ups.create(character=joan, coming=True)
    question = episode.questions.create(number=1, text="Health", sensitive=True)
    attendee = episode.attendees.create(player=joan.owner, character=joan, paid=True)
    attendee.answers.create(question=question, text=secret, sensitive=True)
    episode.extensions.create(character=joan, kind="advances", until=starts)
    return {"episodes": {"id": episode.id}}
