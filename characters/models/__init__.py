from .cast import NewcomerTerms, Succession
from .character import Character, Edit, Portrait, Review, Sharing, Standing
from .face import Face, FacePortrait
from .history import ClaimedStep, Decision, LedgerStep, Revision

__all__ = [
    "Character",
    "ClaimedStep",
    "Decision",
    "Edit",
    "Face",
    "FacePortrait",
    "LedgerStep",
    "NewcomerTerms",
    "Portrait",
    "Review",
    "Revision",
    "Sharing",
    "Standing",
    "Succession",
]
