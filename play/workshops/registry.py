"""The workshops, in the order in which they are shown."""

from play.workshops.protocol import Workshop
from play.workshops.rules_to_live_by.magic_items import MagicItems
from play.workshops.rules_to_live_by.potions import Alchemy
from play.workshops.rules_to_live_by.rituals import Effect, Ritual
from play.workshops.rules_to_live_by.weird_science import WeirdScience
from rules.engine import Rules
from rules.engine.play_schemas import Play

WORKSHOPS: list[Workshop] = [
    Alchemy(),
    Ritual(),
    Effect(),
    MagicItems(),
    WeirdScience(),
]


def offered(play: Play, rules: Rules) -> dict[str, Workshop]:
    return {workshop.id: workshop for workshop in WORKSHOPS if workshop.offered(play, rules)}
