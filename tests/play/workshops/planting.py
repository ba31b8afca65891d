from play.workshops.models import Design, DesignEvent, Happening, Stage


def plant(table, joan, secret):
    design = Design.objects.create(
        character=joan, workshop="ritual", name=f"Rite of {secret}", description=secret, stage=Stage.WAITING
    )
    DesignEvent.objects.create(design=design, kind=Happening.RETURNED, text=f"Less {secret}", by=table.gm)
    return {"characters": {"design": design.id, "workshop": "ritual"}}
