"""The workshops, in the order in which they are shown."""

from play.workshops.alchemy import Alchemy
from play.workshops.magic_items import MagicItems
from play.workshops.protocol import Workshop
from play.workshops.rituals import Effect, Ritual
from play.workshops.weird_science import WeirdScience
from rules.engine import Rules
from rules.engine.play_files import Play

WORKSHOPS: list[Workshop] = [
    Alchemy(),
    Ritual(),
    Effect(),
    MagicItems(),
    WeirdScience(),
]


def offered(play: Play, rules: Rules) -> dict[str, Workshop]:
    return {workshop.id: workshop for workshop in WORKSHOPS if workshop.offered(play, rules)}
