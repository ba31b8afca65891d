"""Narrowing the GMs' list of characters by their answers, and counting those for the list of questions."""

from collections import defaultdict
from typing import NamedTuple

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters.models import CampaignQuestion, Tie, TieState
from characters.questions import services, stored

UNANSWERED = "none"


class AnswerChoice(NamedTuple):
    groups: list[tuple[str, list[tuple[str, str]]]]  # Each question's name, with the value and label of its options.
    chosen: str
    question: str  # The id of the chosen one.
    holders: set[str]

    def admits(self, character_id: str) -> bool:
        return not self.chosen or (character_id in self.holders) != self.chosen.endswith(f".{UNANSWERED}")


def holders(campaign: Campaign, archived: bool = True) -> dict[str, set[str]]:
    """The ids of the characters that have answered, by question and by "question.choice"."""
    characters = campaign.characters.all() if archived else campaign.characters.filter(archived_at=None)
    found = defaultdict(set)
    for id, answers in characters.values_list("id", "answers"):
        for key, answer in answers.items():
            for value in (key, *(f"{key}.{choice}" for choice in answer.get("choices", ()))):
                found[value].add(id)
    ties = Tie.objects.filter(character__in=characters, state__in=(TieState.WAITING, TieState.AGREED))
    for id, key in ties.values_list("character_id", "question__key"):
        found[key].add(id)
    return found


def answer_choice(campaign: Campaign, wanted: str) -> AnswerChoice:
    """For GMs alone. A campaign that asks nothing of its own has no such filter."""
    questions = stored.questions_in(campaign)
    groups = [(each.name, _options(each.key, each)) for each in questions if not each.removed_at or each.key in wanted]
    groups += [(each.name, _options(each.id)) for each in services.of_the_game(campaign) if groups or wanted]
    if wanted not in {value for _name, options in groups for value, _label in options}:
        return AnswerChoice(groups, "", "", set())
    return AnswerChoice(
        groups, wanted, wanted.partition(".")[0], holders(campaign)[wanted.removesuffix(f".{UNANSWERED}")]
    )


def _options(id: str, question: CampaignQuestion | None = None) -> list[tuple[str, str]]:
    choices = [(f"{id}.{choice}", text) for choice, text in (question.offered if question else {}).items()]
    return [*choices, (id, _("Answered")), (f"{id}.{UNANSWERED}", _("Not answered"))]
