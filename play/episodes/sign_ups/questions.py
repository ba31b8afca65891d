"""The questions that an episode asks of those who sign up."""

from dataclasses import asdict, dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import F
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.notifications import clear, notify
from play.access import members_of
from play.episodes.models import Asks, Episode, SignUpQuestion
from play.episodes.services import lock
from web.refusals import Refused, Stale

MOST_QUESTIONS = 20


@dataclass(frozen=True)
class Wording:
    text: str
    kind: str = Asks.SHORT
    choices: str = ""
    required: bool = False
    sensitive: bool = False


def matter_of(episode: Episode) -> str:
    return f"sign-up-questions:{episode.id}"


def last_to_ask(campaign_id: str) -> Episode | None:
    """The campaign's latest episode that has questions."""
    return Episode.objects.filter(campaign=campaign_id, questions__isnull=False).last()


@transaction.atomic
def add(episode: Episode, wording: Wording, now: datetime) -> SignUpQuestion:
    lock(episode)
    question = _append(episode, wording)
    if question.required:
        _ask(episode, now)
    return question


@transaction.atomic
def take_from(episode: Episode, other: Episode, now: datetime) -> None:
    """Without their answers, and without any that it asks already."""
    lock(episode)
    asked = set(episode.questions.values_list("text", flat=True))
    wanted = [each for each in other.questions.all() if each.text not in asked]
    for each in wanted:
        _append(episode, Wording(each.text, each.kind, each.choices, each.required, each.sensitive))
    if any(each.required for each in wanted):
        _ask(episode, now)


@transaction.atomic
def change(episode: Episode, id: str, seen: int, wording: Wording, now: datetime) -> None:
    """Marking it as sensitive marks its answers. Unmarking it leaves them as they are."""
    lock(episode)
    question = _question(episode, id)
    if all(getattr(question, name) == value for name, value in asdict(wording).items()):
        return
    if seen != question.version:
        raise Stale(_("Another GM changed this question while you had it open. Save again to replace their changes."))
    episode.questions.filter(id=id).update(**asdict(wording), version=F("version") + 1)
    if wording.sensitive:
        question.answers.update(sensitive=True)
    if wording.required != question.required:
        _ask(episode, now, tell=wording.required)


@transaction.atomic
def remove(episode: Episode, id: str, with_answers: bool, now: datetime) -> None:
    lock(episode)
    if not (question := episode.questions.filter(id=id).first()):
        return
    if not with_answers and question.answers.current(now).exists():
        raise Refused(_("This question has answers. To remove it, tick “Delete its answers too”."))
    question.delete()
    _ask(episode, now, tell=False)


@transaction.atomic
def move_up(episode: Episode, id: str) -> None:
    lock(episode)
    order = list(episode.questions.all())
    if at := order.index(_question(episode, id)):
        order.insert(at - 1, order.pop(at))
    for number, question in enumerate(order, 1):
        question.number = number
    SignUpQuestion.objects.bulk_update(order, ["number"])


def _question(episode: Episode, id: str) -> SignUpQuestion:
    if not (question := episode.questions.filter(id=id).first()):
        raise Stale(_("That question has been removed."))
    return question


def _append(episode: Episode, wording: Wording) -> SignUpQuestion:
    numbers = list(episode.questions.values_list("number", flat=True))
    if len(numbers) >= MOST_QUESTIONS:
        raise Refused(_("An episode can have at most %(most)s questions.") % {"most": MOST_QUESTIONS})
    return episode.questions.create(number=max(numbers, default=0) + 1, **asdict(wording))


def _ask(episode: Episode, now: datetime, tell: bool = True) -> None:
    """Those who have signed up and owe a required answer have one notification about it, and nobody else has."""
    members, owing = members_of(episode.campaign_id), set[int]()
    signed = members.intersection(episode.sign_ups.filter(coming=True).values_list("character__owner", flat=True))
    for question in episode.questions.filter(required=True):
        owing |= signed.difference(question.answers.values_list("attendee__player", flat=True))
    clear(matter_of(episode), None if tell else members - owing)
    if tell and episode.is_ahead(now):
        text = _("The sign-up for %(episode)s has a new question for you.") % {"episode": episode.name}
        notify(owing, text, reverse("episodes:list", args=[episode.campaign_id]), matter_of(episode))
