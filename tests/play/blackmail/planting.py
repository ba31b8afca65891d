from django.utils import timezone

from play.blackmail.models import Draw
from play.episodes.models import Episode


def plant(table, joan, secret):
    """Joan has learnt one secret, and her own has been drawn for the fellow player but not released."""
    episode = Episode.objects.create(campaign=table.campaign, name="Prologue", starts=timezone.now())
    other = table.draft(name="Mike", owner=table.fellow)
    common = {"episode": episode, "slot": 1, "line": "dark-secret", "secret": f"Was seen in {secret}", "level": 1}
    Draw.objects.create(holder=joan, victim=other, victim_name=other.name, released_at=timezone.now(), **common)
    Draw.objects.create(holder=other, victim=joan, victim_name=joan.name, **common)
    return {}
