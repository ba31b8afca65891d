"""The rules engine: pure functions from a ruleset and a character's choices to a sheet. It knows nothing of Django."""

from rules.engine.catalogue.descriptions import Description, described
from rules.engine.character.picks import Character, Draft, Part, PartDraft, Pick, Transfer, read_character
from rules.engine.character.problems import Problem
from rules.engine.character.ratings import Figure, Term
from rules.engine.character.ready_made import Template
from rules.engine.character_file.evaluate import evaluate
from rules.engine.editing.edits import Outcome, Remedy, attempt, edited, remedy
from rules.engine.editing.offers import Offer, offers
from rules.engine.errors import Unreadable
from rules.engine.packs.load import Pack, load_pack, load_rules
from rules.engine.points.ledger import Charge, State, Step, apply, award, replay
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.json_report import report
from rules.engine.sheet.lines import Block, Line, PublicLine
from rules.engine.sheet.propose import VERSION, propose, starting_draft
from rules.engine.sheet.public import PublicSheet
from rules.engine.sheet.sheet import Sheet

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
