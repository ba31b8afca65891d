"""The required questions that a character has not answered, and when they hold up its submission."""

from django.urls import reverse
from django.utils.translation import gettext as _

from characters.models import CampaignQuestion, Character
from characters.questions import stored, ties


def unanswered(character: Character) -> list[CampaignQuestion]:
    """A tie counts from when it is proposed, and is not required while its player knows of nobody to name."""
    asked = [each for each in stored.questions_in(character.campaign) if each.required and not each.removed_at]
    missing = [each for each in asked if not is_answered(character, each)]
    if any(each.is_tie for each in missing):
        proposed = set(character.ties.filter(state__in=ties.LIVE).values_list("question_id", flat=True))
        missing = [each for each in missing if each.id not in proposed]
    if any(each.is_tie for each in missing) and character.owner and not ties.on_offer(character.owner, character):
        return [each for each in missing if not each.is_tie]
    return missing


def is_answered(character: Character, question: CampaignQuestion) -> bool:
    return bool(character.answers.get(question.key, {}).get("choices" if question.has_choices else "text"))


def holds_up(character: Character) -> bool:
    """Only a player's new character. An advance does not wait on a question, and a GM's part is not yet anyone's."""
    return bool(character.owner_id) and not character.approved


def problem(question: CampaignQuestion) -> str:
    return _("The required question “%(name)s” has no answer.") % {"name": question.name}


def address(character: Character, question: CampaignQuestion) -> str:
    """Where it is answered."""
    if question.is_tie:
        return f"{reverse('ties', args=[character.id])}?question={question.key}"
    return f"{reverse('profile' if character.checkpoint else 'story_step', args=[character.id])}#q-{question.key}"
