from play.live.models import Mark


def plant(table, joan, secret):
    # Not through the service, which would refuse a retired Joan.
    Mark.objects.create(character=joan, number=1, change={"kind": "mark", "what": "red"}, text=secret, by=table.gm)
    return {}
