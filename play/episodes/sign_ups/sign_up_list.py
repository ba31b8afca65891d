"""Everyone's sign-up for an episode, as its GMs and staff see it: rows, filters and tallies."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from characters.models import Character
from characters.roster import summaries
from play.episodes import attendance
from play.episodes.attendance import Answer
from play.episodes.models import Episode, SignUpAnswer, SignUpQuestion
from play.episodes.sign_ups import attendees, places
from play.episodes.sign_ups.places import Person
from rules.engine.collation import fold

FILTERS: dict[str, tuple[Promise, Callable[[Answer], bool]]] = {
    "": (_("All"), lambda answer: True),
    "coming": (_("Coming"), lambda answer: answer.placed),
    "waiting": (_("Waiting"), lambda answer: bool(answer.in_line)),
    "unpaid": (_("Not paid"), lambda answer: answer.placed and not answer.paid),
    "incomplete": (_("Questions left"), lambda answer: answer.incomplete),
    "absent": (_("Not coming"), lambda answer: answer.coming is False),
    "unanswered": (_("No answer"), lambda answer: answer.coming is None),
}


@dataclass
class Row:
    sign_up: Answer
    person: Person
    answers: dict[str, SignUpAnswer]  # By question.

    def chose(self, question: SignUpQuestion, choice: str) -> bool:
        return question.id in self.answers and choice in self.answers[question.id].text.splitlines()

    def mentions(self, query: str) -> bool:
        character = self.sign_up.character
        return query in fold(" ".join([character.name, character.player, *(a.text for a in self.answers.values())]))


@dataclass
class Tally:
    question: SignUpQuestion
    counts: list[tuple[str, int]]
    others: int  # Those who gave an answer that is not among its choices.


class SignUpList:
    """Unless `sensitive`, those answers are never read, so no search, count or column can give one away."""

    def __init__(self, episode: Episode, now: datetime, sensitive: bool) -> None:
        listed = Character.at_the_desk()
        if episode.campaign.viewed_by_gm and episode.starts <= now:
            listed |= Q(id__in=episode.sign_ups.placed().values("character"))
        cast = episode.campaign.characters.filter(listed)
        people = {id: owner or name for id, owner, name in cast.values_list("id", "owner", "player_name")}
        known = attendees.by_person(episode.attendees.all())
        stored = SignUpAnswer.objects.current(now).filter(attendee__episode=episode)
        given = defaultdict[int, dict[str, SignUpAnswer]](dict)
        for answer in stored if sensitive else stored.filter(sensitive=False, question__sensitive=False):
            given[answer.attendee_id][answer.question_id] = answer
        self.places = places.places_of(episode)
        self.questions = [each for each in episode.questions.all() if sensitive or not each.sensitive]
        self.rows: list[Row] = []
        for sign_up in attendance.answers([episode], summaries.named(cast)):
            person = people.get(sign_up.character.id, "")
            attendee, sign_up.paid = known.get((episode.id, person), (0, False))
            self.rows.append(Row(sign_up, person, given[attendee]))

    def shown(self, filter: str) -> list[Row]:
        rows = [row for row in self.rows if FILTERS[filter][1](row.sign_up)]
        return sorted(rows, key=lambda row: row.sign_up.in_line) if filter == "waiting" else rows

    def tallies(self) -> list[Tally]:
        """Of the people who have a place, each counted once."""
        people, found = {row.person: row.answers for row in self.shown("coming")}.values(), []
        for question in (each for each in self.questions if each.has_choices):
            choices = question.choices.splitlines()
            chosen = [set(answers[question.id].text.splitlines()) for answers in people if question.id in answers]
            counts = Counter(choice for each in chosen for choice in each)
            others = sum(not each.issubset(choices) for each in chosen)
            found.append(Tally(question, [(choice, counts[choice]) for choice in choices], others))
        return found
