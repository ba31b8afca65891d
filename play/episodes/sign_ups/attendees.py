"""A person's paid tick and answers at an episode. No answer is ever put in a notification or a message."""

from collections.abc import Collection, Mapping
from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import STAND_IN, User
from accounts.notifications import clear
from characters.models import Character
from play.episodes.models import Attendee, Episode, SignUpAnswer
from play.episodes.services import lock, require_ahead
from play.episodes.sign_ups.places import Person, person_of
from play.episodes.sign_ups.questions import matter_of
from play.notifications import tell_players
from web.refusals import Refused, Stale


def _theirs(episode: Episode, character: Character) -> QuerySet[Attendee]:
    whose = Q(player=character.owner_id) if character.owner_id else Attendee.playing(None, character.player_name)
    return episode.attendees.filter(whose).order_by("id")


def by_person(attendees: QuerySet[Attendee]) -> dict[tuple[str, Person], tuple[int, bool]]:
    """Each one's id and paid tick, by episode and person."""
    fields = ("episode", "id", "paid", "player", "player__username", "player__display_name", "character__player_name")
    found = dict[tuple[str, Person], tuple[int, bool]]()
    for episode, id, paid, player, username, imported_as, name in attendees.order_by("id").values_list(*fields):
        person = name if not player else imported_as if username.startswith(STAND_IN) else player
        found.setdefault((episode, person), (id, paid))
    return found


def answers_of(episode: Episode, character: Character, now: datetime) -> dict[str, SignUpAnswer]:
    """Those of its present player, by question, sensitive ones too."""
    answers = SignUpAnswer.objects.current(now).filter(attendee__in=_theirs(episode, character)[:1])
    return {answer.question_id: answer for answer in answers}


def require_same_player(character: Character) -> None:
    """Under the episode's lock, which a change of player takes too."""
    if person_of(Character.objects.only("owner", "player_name").get(id=character.id)) != person_of(character):
        raise Stale(_("%(name)s has just been given to another player, so nothing was saved.") % {"name": character})


def _attendee(episode: Episode, character: Character) -> Attendee:
    require_same_player(character)
    if not person_of(character) or character.npc:
        raise Refused(_("%(name)s has no player.") % {"name": character})
    found = _theirs(episode, character).first()
    return found or episode.attendees.create(player_id=character.owner_id, character=character)


@transaction.atomic
def set_paid(episode: Episode, character: Character, paid: bool) -> None:
    """At any time: people pay late."""
    lock(episode)
    Attendee.objects.filter(id=_attendee(episode, character).id).update(paid=paid)


@transaction.atomic
def save_answers(
    episode: Episode,
    character: Character,
    by: User,
    texts: Mapping[str, str],
    now: datetime,
    shown_as_sensitive: Collection[str] = (),
) -> None:
    """`texts` has those that change, by question. One stays sensitive if it was, or if its form said that it is."""
    lock(episode)
    require_ahead(episode, now)
    attendee = _attendee(episode, character)
    for question in episode.questions.filter(id__in=texts):
        if not (text := texts[question.id]):
            attendee.answers.filter(question=question).delete()
            continue
        marked = {"sensitive": True} if question.sensitive or question.id in shown_as_sensitive else {}
        attendee.answers.update_or_create(question=question, defaults={"text": text, **marked})
    if not episode.questions.filter(required=True).exclude(answers__attendee=attendee).exists():
        clear(matter_of(episode), [character.owner_id])
    if texts:
        text = _("A GM changed your answers for %(episode)s.")
        tell_players([character], text, "episodes:character", by, episode=episode.name)


def erase_expired(now: datetime) -> None:
    # Asked first, as on SQLite even an empty deletion would hold up every other writer.
    if (expired := SignUpAnswer.objects.expired(now)).exists():
        expired.delete()
