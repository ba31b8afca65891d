"""Schemas of a game's `play/*.yaml`. These files are not part of a ruleset, so changing them changes no character."""

from dataclasses import dataclass

from rules.engine.play_schemas.aliases import Aliases
from rules.engine.play_schemas.dice import Dice
from rules.engine.play_schemas.encounters import Encounters
from rules.engine.play_schemas.generator import Generator
from rules.engine.play_schemas.guide.advice import Pairings
from rules.engine.play_schemas.guide.glossary import Glossary
from rules.engine.play_schemas.guide.keywords import Keywords
from rules.engine.play_schemas.guide.kits import Kits
from rules.engine.play_schemas.guide.reference import Reference
from rules.engine.play_schemas.guide.steps import Steps
from rules.engine.play_schemas.guide.story import Story
from rules.engine.play_schemas.live import Live
from rules.engine.play_schemas.money import Money
from rules.engine.play_schemas.printing import Printing
from rules.engine.play_schemas.rules_to_live_by.brewing import Brewing
from rules.engine.play_schemas.rules_to_live_by.enchanting import Enchanting
from rules.engine.play_schemas.rules_to_live_by.gadgets import Gadgets
from rules.engine.play_schemas.rules_to_live_by.rituals import Rituals
from rules.engine.play_schemas.season import Auctions, Blackmail, Checkout, Downtime, Envelopes
from rules.engine.play_schemas.tables import Tables

PLAY_FOLDER = "play"


@dataclass(frozen=True)
class Play:
    """One field for each file, which a game may leave out."""

    advice: Pairings | None = None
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
    glossary: Glossary | None = None
    keywords: Keywords | None = None
    kits: Kits | None = None
    live: Live | None = None
    money: Money | None = None
    printing: Printing | None = None
    reference: Reference | None = None
    rituals: Rituals | None = None
    steps: Steps | None = None
    story: Story | None = None
    tables: Tables | None = None
