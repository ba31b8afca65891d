"""A GM's changes to the campaign's questions. Each brings the answers' wording, order and audience up to date."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.ids import random_id
from accounts.notifications import clear
from campaigns.locks import lock_campaign
from campaigns.models import NAME_LIMIT, Campaign
from characters.locks import hold_everyone
from characters.models import CampaignQuestion, QuestionKind, TieState
from characters.questions import stored
from rules.engine.collation import fold
from rules.engine.play_schemas.guide.story import Question
from rules.games import play_under
from rules.pinning import pinned
from web.bulk_update import update_each
from web.refusals import Refused, Stale

MAX_QUESTIONS, MAX_CHOICES, MAX_ASK = 30, 40, 1_000
# Every answer of the first kind is also one of the second.
WIDER = {(QuestionKind.SHORT, QuestionKind.LONG), (QuestionKind.ONE, QuestionKind.SEVERAL)}
EDITED = ("name", "ask", "kind", "choices", "required", "for_group")


class Choice(NamedTuple):
    text: str
    id: str = ""  # That of the choice which it rewords.


class Wanted(NamedTuple):
    name: str
    ask: str = ""
    kind: str = QuestionKind.SHORT
    choices: Sequence[Choice] = ()
    required: bool = False
    for_group: bool = False


def of_the_game(campaign: Campaign) -> Sequence[Question]:
    story = play_under(pinned(campaign.rules_id)).story
    return story.questions if story else ()


@transaction.atomic
def add(campaign: Campaign, wanted: Wanted) -> CampaignQuestion:
    lock_campaign(campaign)
    others = stored.questions_in(campaign)
    question = CampaignQuestion(campaign=campaign, position=max((each.position for each in others), default=0) + 1)
    _fill(question, wanted)
    _require_room(question, others)
    question.save(force_insert=True)
    return question


@transaction.atomic
def change(question: CampaignQuestion, seen: int, wanted: Wanted) -> None:
    """Replaces the version `seen`, so that an old form cannot open to the group what another GM has closed."""
    _hold(question)
    before, kind = [getattr(question, name) for name in EDITED], question.kind
    _fill(question, wanted)
    if before == [getattr(question, name) for name in EDITED]:
        return
    if seen != question.version:
        raise Stale(_("This question was changed while you were editing it. Save again to replace that change."))
    if kind != question.kind and (kind, question.kind) not in WIDER and _is_answered(question):
        raise Refused(
            _(
                "This question has answers, so its kind can change only from short text to long, or from one choice "
                "to several. Add a new question instead, and remove this one."
            )
        )
    if not question.removed_at:
        _require_room(question, stored.questions_in(question.campaign))
    question.version += 1
    question.save()
    _follow(question.campaign)


@transaction.atomic
def move(question: CampaignQuestion, place: int) -> None:
    """To this place, from 0, among those that are asked."""
    _hold(question)
    others = [each for each in stored.questions_in(question.campaign) if each != question]
    order = [each for each in others if not each.removed_at]
    order.insert(max(place, 0), question)
    order += [each for each in others if each.removed_at]
    for position, each in enumerate(order, 1):
        each.position = position
    update_each(order, "position")
    _follow(question.campaign)


@transaction.atomic
def remove(question: CampaignQuestion) -> None:
    """Its answers stay, for their players and the GMs alone."""
    _hold(question)
    question.removed_at = question.removed_at or timezone.now()
    question.save(update_fields=["removed_at"])
    clear(tie.matter for tie in question.ties.filter(state=TieState.WAITING))
    _follow(question.campaign)


@transaction.atomic
def restore(question: CampaignQuestion) -> None:
    _hold(question)
    _require_room(question, stored.questions_in(question.campaign))
    question.removed_at = None
    question.save(update_fields=["removed_at"])
    _follow(question.campaign)


def _hold(question: CampaignQuestion) -> None:
    hold_everyone(question.campaign)
    question.refresh_from_db(fields=[*EDITED, "version", "position", "removed_at"])


def _follow(campaign: Campaign) -> None:
    questions, touched = stored.questions_in(campaign), []
    for character in campaign.characters.only("campaign", "answers"):
        if (answers := stored.followed(character.answers, questions)) != character.answers:
            character.answers = answers
            touched.append(character)
    update_each(touched, "answers")


def _is_answered(question: CampaignQuestion) -> bool:
    answers = question.campaign.characters.values_list("answers", flat=True)
    return any(question.key in each for each in answers) or question.ties.exists()


def _fill(question: CampaignQuestion, wanted: Wanted) -> None:
    question.name, question.ask, question.kind = " ".join(wanted.name.split()), wanted.ask.strip(), wanted.kind
    question.required, question.for_group = wanted.required, wanted.for_group
    if not fold(question.name):
        raise Refused(_("A question needs a name."))
    question.choices = _choices(question.choices, wanted.choices) if question.has_choices else []


def _choices(before: list[dict[str, Any]], wanted: Sequence[Choice]) -> list[dict[str, Any]]:
    """A choice is known by its text first, so that swapping two changes nobody's answer. One left out is removed."""
    tidy = [Choice(" ".join(each.text.split()), each.id) for each in wanted if each.text.strip()]
    names = [fold(each.text) for each in tidy]
    if twice := next((each.text for each in tidy if names.count(fold(each.text)) > 1), None):
        raise Refused(_("The choice “%(text)s” is there twice.") % {"text": twice})
    if long := next((each.text for each in tidy if len(each.text) > NAME_LIMIT), None):
        raise Refused(
            _("The choice “%(text)s…” is over %(most)d characters.") % {"text": long[:30], "most": NAME_LIMIT}
        )
    if not 0 < len(tidy) <= MAX_CHOICES:
        raise Refused(_("Give from 1 to %(most)d choices.") % {"most": MAX_CHOICES})
    by_text = {fold(each["text"]): each["id"] for each in before}
    free = {each["id"]: each for each in before if fold(each["text"]) not in names}
    found = []
    for text, id in tidy:
        kept = by_text.get(fold(text)) or (id if free.pop(id, None) else random_id())
        found.append({"id": kept, "text": text, "removed": False})
    return found + [each | {"removed": True} for each in free.values()]


def _require_room(question: CampaignQuestion, questions: Sequence[CampaignQuestion]) -> None:
    """A spreadsheet's column is known by its question's name."""
    others = [each.name for each in questions if each != question and not each.removed_at]
    if len(others) >= MAX_QUESTIONS:
        raise Refused(_("A campaign can ask at most %(most)d questions. Remove one first.") % {"most": MAX_QUESTIONS})
    if fold(question.name) in map(fold, [*others, *(each.name for each in of_the_game(question.campaign))]):
        raise Refused(_("There is already a question called “%(name)s”.") % {"name": question.name})
