"""Who is coming to an episode, and for which periods."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from characters.models import Character
from characters.roster.summaries import Listed
from play.episodes.models import Episode, SignUp
from play.episodes.services import lock, require_ahead
from play.notifications import tell_players
from web.refusals import Refused, Stale


@dataclass
class Answer:
    episode: Episode
    character: Listed | Character
    coming: bool | None = None
    periods: set[int] = field(default_factory=set)  # Empty for all of them.


def cast_of(campaign_id: str) -> QuerySet[Character]:
    """Those who can come: in play, and with a player."""
    return Character.objects.filter(Character.at_the_desk(), campaign_id=campaign_id)


def answers(episodes: Sequence[Episode], characters: Sequence[Listed | Character]) -> list[Answer]:
    """One for each pair, given or not, in one query."""
    found = {(episode.id, each.id): Answer(episode, each) for episode in episodes for each in characters}
    given = SignUp.objects.filter(episode__in=episodes, character__in=[each.id for each in characters])
    for episode_id, character_id, coming, period in given.values_list("episode", "character", "coming", "periods"):
        answer = found[episode_id, character_id]
        answer.coming = coming
        if period:
            answer.periods.add(period)
    return list(found.values())


def present_in(period: int, given: Iterable[Answer]) -> int:
    return sum(bool(answer.coming) and (not answer.periods or period in answer.periods) for answer in given)


@transaction.atomic
def answer(
    episode: Episode,
    character: Character,
    by: User,
    coming: bool,
    now: datetime,
    periods: Collection[int] | None = None,
) -> None:
    """Without `periods`, any that were chosen before still hold."""
    lock(episode)
    require_ahead(episode, now)
    if not cast_of(episode.campaign_id).filter(id=character.id).exists():
        raise Refused(_("%(name)s is not in play, or has no player.") % {"name": character.name})
    sign_up, _new = episode.sign_ups.update_or_create(character=character, defaults={"coming": coming})
    if not coming:
        sign_up.periods.clear()
    elif periods is not None:
        every = set(episode.periods.values_list("id", flat=True))
        if not periods:
            raise Refused(_("Choose at least one period, or say that you are not coming."))
        if not every.issuperset(periods):
            raise Stale(_("The episode’s periods have changed. Choose again."))
        sign_up.periods.set(() if set(periods) == every else periods)
    yes = _("A GM put %(name)s down as coming to %(episode)s.")
    no = _("A GM put %(name)s down as not coming to %(episode)s.")
    tell_players([character], yes if coming else no, "episodes:character", by, episode=episode.name)
