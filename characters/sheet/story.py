"""A character's answers to its game's questions. They and its concept are as private as its biography."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from characters import sheets
from characters.models import CampaignQuestion, Character
from rules.engine.character.answers import Answer, as_markdown
from rules.engine.play_schemas.guide.story import Question
from rules.games import play_under
from rules.pinning import pinned


def has_history(character: Character) -> bool:
    """Whether it has a biography or has answered a question that asks for prose."""
    return any(not each.get("plain") for each in character.answers.values()) or bool(character.biography.strip())


def questions_for(character: Character, gms: Iterable[CampaignQuestion] = ()) -> list[Question]:
    """Its game's, then any others that it has answered apart from the GMs'."""
    story = play_under(pinned(sheets.draft_rules_id(character))).story
    asked = {question.id: question for question in (story.questions if story else ())}
    note = _("This is not asked here. Empty it to remove it.")
    known = {*asked, *(question.key for question in gms)}
    others = (each for each in character.answered if each.id not in known)
    return [*asked.values(), *(Question.model_construct(id=each.id, name=each.question, ask=note) for each in others)]


def whole_story(character: Character, answers: Iterable[Answer] | None = None) -> str:
    """With these answers, or else all that it has written."""
    answers = character.answered if answers is None else answers
    return as_markdown(character.concept, character.biography, answers, _("Concept:"))
