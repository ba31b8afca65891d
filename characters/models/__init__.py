from characters.models.cast import NewcomerTerms, Succession
from characters.models.character import Authorship, Character, Edit, Portrait, Review, Sharing, Standing
from characters.models.comments import Comment
from characters.models.conversation import Message
from characters.models.faces import Face, FacePortrait
from characters.models.factions import Faction
from characters.models.kits import CampaignKit
from characters.models.ledger import ClaimedStep, Decision, LedgerStep, Revision
from characters.models.notes import Audience, Note, PrivateNote
from characters.models.questions import CampaignQuestion, QuestionKind, Tie, TieState
from characters.models.stories import FormerPortrait, FrozenStory, FrozenText, StoryChange

__all__ = [
    "Audience",
    "Authorship",
    "CampaignKit",
    "CampaignQuestion",
    "Character",
    "ClaimedStep",
    "Comment",
    "Decision",
    "Edit",
    "Face",
    "FacePortrait",
    "Faction",
    "FormerPortrait",
    "FrozenStory",
    "FrozenText",
    "LedgerStep",
    "Message",
    "NewcomerTerms",
    "Note",
    "Portrait",
    "PrivateNote",
    "QuestionKind",
    "Review",
    "Revision",
    "Sharing",
    "Standing",
    "StoryChange",
    "Succession",
    "Tie",
    "TieState",
]
