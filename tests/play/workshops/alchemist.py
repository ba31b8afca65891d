from play.workshops import services
from play.workshops.models import Design
from tests.rules.builders import pick

MODULES = ["magic", "alchemy"]
LUTHER = (*(pick(stat, 2) for stat in ("str", "dex", "iq", "will")), pick("mana", 2), pick("alchemy", 2))
STRENGTH = {"trait": "power-hitter", "level": 5, "minutes": 10}


def drawn(character, name="Potion of Strength", choices=STRENGTH, workshop="potion"):
    return services.save(Design(character=character, workshop=workshop), character.owner, 0, choices, name)


def sent(character, **fields):
    design = drawn(character, **fields)
    services.submit(design, character.owner, design.version)
    return design
