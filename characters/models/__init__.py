from characters.models.authorship import Authorship
from characters.models.cast import NewcomerTerms, Succession
from characters.models.character import Character, Edit, Portrait, Review, Sharing, Standing
from characters.models.circles import Audience, Faction, Note
from characters.models.face import Face, FacePortrait
from characters.models.history import ClaimedStep, Decision, LedgerStep, Revision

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
