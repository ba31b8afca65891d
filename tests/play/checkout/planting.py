from datetime import timedelta

from django.utils import timezone

from play.checkout import debriefs, effects, xp_bank
from play.checkout.models import Effect, Receipt, SavedRow
from play.episodes.models import Episode
from tests.support.table import fresh


def plant(table, joan, secret):
    played = Episode.objects.create(campaign=table.campaign, name="Pilot", starts=timezone.now() - timedelta(days=90))
    debriefs.write(played, fresh(joan), 0, f"Went to {secret}")
    effect = Effect(character=fresh(joan), episode=played, name=f"Curse of {secret}", secret=True)
    effects.add(effect, table.gm)
    xp_bank.deposit(table.campaign, table.gm, {table.owner.pk: 2}, f"Crewed in {secret}")
    for episode in Episode.objects.filter(campaign=table.campaign):
        SavedRow.objects.create(episode=episode, character=joan, typed={"debrief": f"Seen in {secret}"}, version=1)
    figures = {"periods": 1, "xp": 1, "bonus": 0, "banked": 0}
    Receipt.objects.create(episode=played, character=joan, debrief=f"Back from {secret}", **figures)
    return {"characters": {"episode": played.id, "effect": effect.id}}
