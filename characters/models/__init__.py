from .authorship import Authorship
from .cast import NewcomerTerms, Succession
from .character import Character, Edit, Portrait, Review, Sharing, Standing
from .circles import Audience, Faction, Note
from .face import Face, FacePortrait
from .history import ClaimedStep, Decision, LedgerStep, Revision

__all__ = [
    "Audience",
    "Authorship",
    "Character",
    "ClaimedStep",
    "Decision",
    "Edit",
    "Face",
    "FacePortrait",
    "Faction",
    "LedgerStep",
    "NewcomerTerms",
    "Note",
    "Portrait",
    "Review",
    "Revision",
    "Sharing",
    "Standing",
    "Succession",
]
