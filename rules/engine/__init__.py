"""The rules engine: pure functions from a ruleset and a character's choices to a sheet. It knows nothing of Django."""

from rules.engine.build import Figure, Term
from rules.engine.character import Character, Draft, Part, PartDraft, Pick, Transfer, read_character
from rules.engine.describing import Description, described
from rules.engine.editing import Outcome, Remedy, attempt, edited, remedy
from rules.engine.errors import Unreadable
from rules.engine.evaluation import evaluate
from rules.engine.ledger import Charge, State, Step, apply, award, replay
from rules.engine.lines import Block, Line, PublicLine
from rules.engine.offers import Offer, offers
from rules.engine.packs import Pack, load_pack, load_rules
from rules.engine.problems import Problem
from rules.engine.propose import VERSION, propose, starting_draft
from rules.engine.public import PublicSheet
from rules.engine.readymade import Template
from rules.engine.reports import report
from rules.engine.ruleset import Rules
from rules.engine.sheet import Sheet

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
