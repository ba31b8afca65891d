from datetime import timedelta

from django.utils import timezone

from play.downtime import events
from play.downtime.models import Action, Citation, Journal
from play.episodes import calendar
from play.episodes.models import Episode


def plant(table, joan, secret):
    soon = timezone.now() + timedelta(days=30)
    episode = calendar.upcoming(table.campaign.id, timezone.now())
    episode = episode or Episode.objects.create(campaign=table.campaign, name="The Long Night", starts=soon)
    said = {"text": f"Sail to {secret}", "answer": f"Wrecked off {secret}", "result": f"Lost near {secret}"}
    action = Action.objects.create(episode=episode, character=joan, slot=1, category="personal", **said)
    Journal.objects.create(episode=episode, character=joan, player=table.owner, text=f"I dream of {secret}")
    Citation.objects.create(revision=joan.revisions.earliest("number"), action=action, text=action.text)
    details = {"name": f"Rites of {secret}", "place": secret, "description": secret, "starts": soon}
    events.create(table.campaign, table.gm, joan.factions.get(secret=True), **details).attending.add(joan)
    dinner = events.create(table.campaign, table.gm, None, name="Dinner", starts=soon)
    dinner.attending.add(joan)
    return {"events": {"id": dinner.id}}
