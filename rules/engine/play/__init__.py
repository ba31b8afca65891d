"""What a game says of play, from `play/*.yaml`. It is no part of a ruleset, so changing it changes no character."""

from dataclasses import dataclass

from .aliases import Aliases
from .auctions import Auctions
from .blackmail import Blackmail
from .brewing import Brewing
from .checkout import Checkout
from .dice import Dice
from .downtime import Downtime
from .enchanting import Enchanting
from .encounters import Encounters
from .envelopes import Envelopes
from .gadgets import Gadgets
from .generator import Generator
from .live import Live
from .money import Money
from .printing import Printing
from .rituals import Rituals
from .tables import Tables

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
