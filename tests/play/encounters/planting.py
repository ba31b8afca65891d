from play.encounters import turns
from play.encounters.models import Encounter


def plant(table, joan, secret):
    encounter = Encounter.objects.create(campaign=table.campaign, name=f"Ambush in {secret}")
    turns.add(encounter, table.gm, [joan.id], {"bear": 1})
    return {"campaigns": {"encounter": encounter.id}}
