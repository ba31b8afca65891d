"""What a game says of play, from `play/*.yaml`. It is no part of a ruleset, so changing it changes no character."""

from dataclasses import dataclass

from rules.engine.play.aliases import Aliases
from rules.engine.play.brewing import Brewing
from rules.engine.play.dice import Dice
from rules.engine.play.downtime import Auctions, Blackmail, Checkout, Downtime, Envelopes
from rules.engine.play.enchanting import Enchanting
from rules.engine.play.encounters import Encounters
from rules.engine.play.gadgets import Gadgets
from rules.engine.play.generator import Generator
from rules.engine.play.live import Live
from rules.engine.play.money import Money
from rules.engine.play.printing import Printing
from rules.engine.play.rituals import Rituals
from rules.engine.play.tables import Tables

PLAY_FOLDER = "play"


@dataclass(frozen=True)
class Play:
    """One field for each file, which a game may leave out."""

    aliases: Aliases | None = None
    auctions: Auctions | None = None
    blackmail: Blackmail | None = None
    brewing: Brewing | None = None
    checkout: Checkout | None = None
    dice: Dice | None = None
    downtime: Downtime | None = None
    enchanting: Enchanting | None = None
    gadgets: Gadgets | None = None
    encounters: Encounters | None = None
    envelopes: Envelopes | None = None
    generator: Generator | None = None
    live: Live | None = None
    money: Money | None = None
    printing: Printing | None = None
    rituals: Rituals | None = None
    tables: Tables | None = None
