from .character import Character, Edit, Portrait, Review, Sharing, Standing
from .history import ClaimedStep, Decision, LedgerStep, Revision

__all__ = [
    "Character",
    "ClaimedStep",
    "Decision",
    "Edit",
    "LedgerStep",
    "Portrait",
    "Review",
    "Revision",
    "Sharing",
    "Standing",
]
