"""The rules engine: pure functions from a ruleset and a character's choices to a sheet. It knows nothing of Django."""

from .build import Figure, Term
from .character import Character, Draft, Part, PartDraft, Pick, Transfer, read_character
from .describing import Description, described
from .editing import Outcome, Remedy, attempt, edited, remedy
from .errors import Unreadable
from .evaluation import VERSION, evaluate, propose, starting_draft
from .ledger import Charge, State, Step, apply, award, replay
from .lines import Block, Line, PublicLine
from .offers import Offer, offers
from .packs import Pack, load_pack, load_rules
from .problems import Problem
from .public import PublicSheet
from .readymade import Template
from .reports import report
from .ruleset import Rules
from .sheet import Sheet

__all__ = [
    "VERSION",
    "Block",
    "Character",
    "Charge",
    "Description",
    "Draft",
    "Figure",
    "Line",
    "Offer",
    "Outcome",
    "Pack",
    "Part",
    "PartDraft",
    "Pick",
    "Problem",
    "PublicLine",
    "PublicSheet",
    "Remedy",
    "Rules",
    "Sheet",
    "State",
    "Step",
    "Template",
    "Term",
    "Transfer",
    "Unreadable",
    "apply",
    "attempt",
    "award",
    "described",
    "edited",
    "evaluate",
    "load_pack",
    "load_rules",
    "offers",
    "propose",
    "read_character",
    "remedy",
    "replay",
    "report",
    "starting_draft",
]
