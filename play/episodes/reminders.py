"""Who has yet to meet a cut-off, exceptions for them, and reminders."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.notifications import notify_each
from characters.models import Character, Review
from characters.review import notifications
from characters.roster import summaries
from play.episodes import calendar, cutoffs
from play.episodes.attendance import cast_of
from play.episodes.models import Episode, Kind, Reminder
from play.episodes.services import lock, require_ahead
from play.notifications import tell_players
from web.refusals import Refused

LONGEST_NOTICE = 7
PAUSE = timedelta(minutes=10)
PAGE_OF = {Kind.ADVANCES: "builder", Kind.ACTIONS: "downtime:character"}


@dataclass(frozen=True)
class Awaited:
    character: summaries.Row
    owner_id: int | None
    idle: bool  # No points to spend and no advance begun, so a reminder would be noise.
    closes: datetime | None

    def worth_reminding(self, now: datetime) -> bool:
        return bool(self.owner_id and not self.idle and self.closes and now < self.closes)


def matter_of(kind: Kind, character_id: str) -> str:
    """A reminder clears once the character has sent what it asks for."""
    return notifications.matter_of(character_id) if kind == Kind.ADVANCES else f"actions:{character_id}"


def awaited(episode: Episode, kind: Kind) -> list[Awaited]:
    """The approved characters in play from whom nothing has come."""
    cast, sent = cast_of(episode.campaign_id).filter(position__gt=0), cutoffs.senders(episode, kind)
    rows = [row for row in summaries.rows_of(cast) if row.id not in sent]
    owners = dict(cast.filter(owner__memberships__campaign=episode.campaign_id).values_list("id", "owner_id"))
    begun = set(cast.filter(~Q(draft={}) | Q(review=Review.RETURNED)).values_list("id", flat=True))
    later = dict(episode.extensions.filter(kind=kind).values_list("character_id", "until"))
    cutoff = episode.cutoff(kind)
    return [
        Awaited(
            character=row,
            owner_id=owners.get(row.id),
            idle=kind == Kind.ADVANCES and row.id not in begun and not any(left > 0 for left in row.left.values()),
            closes=cutoff and max(cutoff, later.get(row.id, cutoff)),
        )
        for row in rows
    ]


@transaction.atomic
def extend(episode: Episode, character: Character, kind: Kind, until: datetime, now: datetime) -> None:
    lock(episode)
    require_ahead(episode, now)
    cutoff, zone = _cutoff(episode, kind), episode.campaign.zone
    if until <= max(cutoff, now):
        earliest = calendar.written(max(cutoff, now), zone)
        raise Refused(_("An exception must end after %(when)s.") % {"when": earliest})
    episode.extensions.update_or_create(character=character, kind=kind, defaults={"until": until})
    _tell(episode, character, kind, until)


@transaction.atomic
def end_extension(episode: Episode, character: Character, kind: Kind) -> None:
    lock(episode)
    removed, _by_model = episode.extensions.filter(character=character, kind=kind).delete()
    if removed and (cutoff := episode.cutoff(kind)):
        _tell(episode, character, kind, cutoff)


def _tell(episode: Episode, character: Character, kind: Kind, closes: datetime) -> None:
    if kind == Kind.ADVANCES:
        text = _("The cut-off for %(name)s’s advance before %(episode)s is now %(when)s.")
    else:
        text = _("The cut-off for %(name)s’s actions before %(episode)s is now %(when)s.")
    when = calendar.written(closes, episode.campaign.zone)
    tell_players([character], text, PAGE_OF[kind], episode=episode.name, when=when)


def _cutoff(episode: Episode, kind: Kind) -> datetime:
    if not (cutoff := episode.cutoff(kind)):
        raise Refused(_("%(episode)s has no such cut-off. Set one first.") % {"episode": episode.name})
    return cutoff


@transaction.atomic
def remind(episode: Episode, kind: Kind, now: datetime) -> Reminder:
    """At a GM's request."""
    lock(episode)
    require_ahead(episode, now)
    if episode != calendar.upcoming(episode.campaign_id, now):
        raise Refused(_("Another episode comes first, so nothing can be sent for this one yet."))
    if episode.reminders.filter(kind=kind, sent__gt=now - PAUSE, players__gt=0).exists():
        raise Refused(_("They were reminded a few minutes ago, so nothing more was sent."))
    return _send(episode, kind, now, automatic=False)


def send_due(now: datetime) -> None:
    """The automatic reminders. Any number of servers may call this at once."""
    soon = (now, now + timedelta(days=LONGEST_NOTICE))
    closing = calendar.ahead(now).filter(Q(advances_close__range=soon) | Q(actions_close__range=soon))
    for episode in closing.filter(campaign__importing=False, campaign__archived_at=None).select_related("campaign"):
        for kind in cutoffs.kinds_in(episode.campaign):
            # Asked first without the lock, which on SQLite would hold up every other writer.
            if _is_due(episode, kind, now):
                with transaction.atomic():
                    lock(episode)
                    if _is_due(episode, kind, now):
                        _send(episode, kind, now, automatic=True)


def _is_due(episode: Episode, kind: Kind, now: datetime) -> bool:
    cutoff = episode.cutoff(kind)
    return (
        cutoff is not None
        and cutoff - timedelta(days=episode.remind_days) <= now < cutoff
        and not episode.reminders.filter(kind=kind, cutoff=cutoff, automatic=True).exists()
        and episode == calendar.upcoming(episode.campaign_id, now)
    )


def _send(episode: Episode, kind: Kind, now: datetime, automatic: bool) -> Reminder:
    cutoff, news = _cutoff(episode, kind), []
    if kind == Kind.ADVANCES:
        text = _("%(name)s has sent no advance for %(episode)s. The cut-off is %(when)s.")
    else:
        text = _("%(name)s has sent no actions for %(episode)s. The cut-off is %(when)s.")
    for each in awaited(episode, kind):
        if each.worth_reminding(now):
            when = calendar.written(each.closes or cutoff, episode.campaign.zone)
            words = {"name": each.character.name, "episode": episode.name, "when": when}
            url = reverse(PAGE_OF[kind], args=[each.character.id])
            news.append((each.owner_id, text % words, url, matter_of(kind, each.character.id)))
    notify_each(news)
    players = len({owner for owner, *_rest in news})
    return episode.reminders.create(kind=kind, cutoff=cutoff, automatic=automatic, sent=now, players=players)
