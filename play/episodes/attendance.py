"""Who is coming to an episode, and for which periods."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from django.db import transaction
from django.db.models import BooleanField, Count, Exists, ExpressionWrapper, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import clear
from characters.models import Character
from characters.roster.summaries import Listed
from play.episodes.models import Attendee, Episode, SignUp, SignUpAnswer, SignUpQuestion
from play.episodes.services import invitation_to, lock, require_ahead
from play.episodes.sign_ups import attendees, places, questions
from play.notifications import tell_players
from web.refusals import Refused, Stale


class WouldLosePlace(Refused):
    """Says what dropping out would cost, for whoever asked to confirm."""


@dataclass
class Answer:
    episode: Episode
    character: Listed | Character
    coming: bool | None = None
    periods: set[int] = field(default_factory=set)  # Empty for all of them.
    person: places.Person = ""
    in_line: int = 0  # Its player's position on the waiting list, from 1.
    would_wait: bool = False  # The episode is full, and its player has no place.
    paid: bool = False
    charges: bool = False  # Someone has been ticked as paid, so there is something to pay.
    asks: bool = False  # The episode has questions.
    incomplete: bool = False  # A required one has no answer.

    @property
    def placed(self) -> bool:
        return bool(self.coming) and not self.in_line


def cast_of(campaign_id: str) -> QuerySet[Character]:
    """Those who can come: in play, and with a player."""
    return Character.objects.filter(Character.at_the_desk(), campaign_id=campaign_id)


def answers(episodes: Sequence[Episode], characters: Sequence[Listed | Character]) -> list[Answer]:
    """One for each pair, given or not. One query, and a few more if there are caps, questions or payments."""
    found = {(episode.id, each.id): Answer(episode, each) for episode in episodes for each in characters}
    counted = places.places_at(each for each in episodes if each.cap is not None)
    for episode in episodes:
        episode.places = counted.get(episode.id)
    given = SignUp.objects.filter(episode__in=episodes, character__in=[each.id for each in characters])
    paying = Attendee.objects.filter(episode__in=episodes, paid=True)
    given = given.annotate(
        asks=Exists(SignUpQuestion.objects.filter(episode=OuterRef("episode"))),
        charges=ExpressionWrapper(Q(episode__in=paying.values("episode")), BooleanField()),
    )
    fields = ("episode", "character", "character__owner", "character__player_name", "coming", "turn", "periods")
    rows = list(given.values(*fields, "asks", "charges"))
    paid = attendees.by_person(paying) if any(row["charges"] for row in rows) else {}
    for row in rows:
        answer, person = (
            found[row["episode"], row["character"]],
            row["character__owner"] or row["character__player_name"],
        )
        answer.coming, answer.paid, answer.person = row["coming"], (row["episode"], person) in paid, person
        answer.asks, answer.charges = row["asks"], row["charges"]
        if row["turn"] is not None:
            line = counted[row["episode"]].line if row["episode"] in counted else {}
            answer.in_line = line.get(person, len(line) + 1)
        if row["periods"]:
            answer.periods.add(row["periods"])
    _find_incomplete([each for each in found.values() if each.coming and each.asks])
    _find_who_would_wait([each for each in found.values() if each.episode.places and each.episode.places.full])
    return list(found.values())


def _find_incomplete(given: Sequence[Answer]) -> None:
    now = timezone.now()
    if not (ids := {each.episode.id for each in given if each.episode.is_ahead(now)}):
        return
    required = Counter(SignUpQuestion.objects.filter(episode__in=ids, required=True).values_list("episode", flat=True))
    known = attendees.by_person(Attendee.objects.filter(episode__in=ids))
    replies = SignUpAnswer.objects.filter(question__episode__in=ids, question__required=True)
    answered = dict(replies.values_list("attendee").annotate(Count("id")))
    for each in given:
        attendee, _paid = known.get((each.episode.id, each.person), (0, False))
        each.incomplete = answered.get(attendee, 0) < required[each.episode.id]


def _find_who_would_wait(given: Sequence[Answer]) -> None:
    """A player's second character shares the place of their first."""
    if not given:
        return
    characters = Character.objects.filter(id__in={each.character.id for each in given})
    people = {id: owner or name for id, owner, name in characters.values_list("id", "owner", "player_name")}
    for each in given:
        assert each.episode.places
        each.would_wait = people.get(each.character.id) not in each.episode.places.holders


def present_in(period: int, given: Iterable[Answer]) -> int:
    return sum(answer.placed and (not answer.periods or period in answer.periods) for answer in given)


def has_questions_first(episode: Episode, character: Character, now: datetime) -> bool:
    """Whether its player is to see the questions first. They are asked once, not for each character."""
    questions = list(episode.questions.all()) if episode.is_ahead(now) else []
    signed = episode.sign_ups.filter(places.played_by(places.person_of(character)), coming=True)
    if not questions or signed.filter(character=character).exists():
        return False
    given = attendees.answers_of(episode, character, now)
    return any(each.required and each.id not in given for each in questions) or not (given or signed.exists())


@transaction.atomic
def answer(
    episode: Episode,
    character: Character,
    by: User,
    coming: bool,
    now: datetime,
    periods: Collection[int] | None = None,
    sure: bool = True,
) -> None:
    """Without `periods`, any that were chosen before still hold. Unless `sure`, it gives up no limited place."""
    lock(episode)
    require_ahead(episode, now)
    if not cast_of(episode.campaign_id).filter(id=character.id).exists():
        raise Refused(_("%(name)s is not in play, or has no player.") % {"name": character.name})
    attendees.require_same_player(character)
    places.settle(episode, now)
    if not (coming or sure):
        _require_no_loss(episode, character)
    turn = places.turn_for(episode, places.person_of(character)) if coming else None
    sign_up, _new = episode.sign_ups.update_or_create(character=character, defaults={"coming": coming, "turn": turn})
    if not coming:
        sign_up.periods.clear()
        places.settle(episode, now)
    elif periods is not None:
        every = set(episode.periods.values_list("id", flat=True))
        if not periods:
            raise Refused(_("Choose at least one period, or say that you are not coming."))
        if not every.issuperset(periods):
            raise Stale(_("The episode’s periods have changed. Choose again."))
        sign_up.periods.set(() if set(periods) == every else periods)
    if character.owner_id:
        clear([invitation_to(episode), *([] if coming else [questions.matter_of(episode)])], [character.owner_id])
        if coming:
            # An imported campaign gives a player's records back through a character that they play.
            episode.attendees.filter(player=character.owner_id).update(character=character)
    if turn:
        text = _("A GM put %(name)s on the waiting list for %(episode)s.")
    elif coming:
        text = _("A GM put %(name)s down as coming to %(episode)s.")
    else:
        text = _("A GM put %(name)s down as not coming to %(episode)s.")
    tell_players([character], text, "episodes:character", by, episode=episode.name)


@transaction.atomic
def admit(episode: Episode, character: Character, now: datetime) -> None:
    """A GM gives its player a place, ahead of the line and over the cap."""
    lock(episode)
    require_ahead(episode, now)
    attendees.require_same_player(character)
    if not episode.sign_ups.filter(character=character, coming=True).exists():
        raise Stale(_("%(name)s has left the waiting list.") % {"name": character.name})
    places.give(episode, [places.person_of(character)])


def _require_no_loss(episode: Episode, character: Character) -> None:
    person = places.person_of(character)
    theirs = episode.sign_ups.filter(places.played_by(person), coming=True, character__in=cast_of(episode.campaign_id))
    if episode.cap is None or list(theirs.values_list("character", flat=True)) != [character.id]:
        return
    counted = places.places_of(episode)
    if person in counted.line:
        text = _("That gives up number %(number)s on the waiting list. Signing up again starts at the back.")
        raise WouldLosePlace(text % {"number": counted.line[person]})
    if len(counted.holders) > episode.cap:
        raise WouldLosePlace(_("The episode is full. Signing up again means joining the waiting list."))
    if counted.line:
        raise WouldLosePlace(_("The place goes at once to the first on the waiting list, and cannot be taken back."))
    raise WouldLosePlace(_("Places are limited, and someone else can then take this one."))
