from play.envelopes.models import Copy, Envelope


def plant(table, joan, secret):
    envelope = Envelope.objects.create(campaign=table.campaign, label=f"Open in {secret}", contents=f"Flee {secret}")
    Copy.objects.create(envelope=envelope, character=joan, allowed=True)
    return {"campaigns": {"envelope": envelope.id}, "characters": {"envelope": envelope.id}}
