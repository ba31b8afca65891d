"""Ticking people in, and undoing it. Each says what is wanted, so that twice is once and two phones agree."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from play.episodes.attendance import cast_of
from play.episodes.models import Episode, SignUp
from play.episodes.services import lock
from play.episodes.sign_ups import places
from web.refusals import Refused, Stale

# How long before a game people queue for it.
EARLY = timedelta(hours=3)


def why_closed(episode: Episode, campaign: Campaign) -> str:
    """It stays open after the game, so that a paper list can be typed in."""
    if campaign.archived_at:
        return _("This campaign is archived, so nobody can be ticked in.")
    if episode.cancelled:
        return _("This episode is cancelled, so nobody can be ticked in.")
    if episode.checked_out_at:
        return _("This episode has been checked out, so its door is closed.")
    return ""


def opens_at(episode: Episode, campaign: Campaign) -> datetime:
    """The start of its day, or earlier for a game just after midnight."""
    midnight = episode.starts.astimezone(campaign.zone).replace(hour=0, minute=0, second=0, microsecond=0)
    return min(midnight, episode.starts - EARLY)


def todays(campaign: Campaign, now: datetime) -> Episode | None:
    """The game that people are arriving for. Of two in a day, the second takes over shortly before it starts."""
    near = campaign.episodes.filter(cancelled=False, checked_out_at=None, starts__lt=now + timedelta(days=2))
    today = [each for each in near if opens_at(each, campaign) <= now < each.over_at]
    begun = [each for each in today if each.starts - EARLY <= now]
    return begun[-1] if begun else next(iter(today), None)


@transaction.atomic
def tick_in(episode: Episode, character_id: str, now: datetime, walk_in: bool = False) -> None:
    """`walk_in` is the door's consent to someone without a place, who is given one even over the cap."""
    _lock(episode)
    # One answer for all that staff may not know of, such as an NPC or an alternate identity.
    if not (name := cast_of(episode.campaign_id).filter(id=character_id).values_list("name", flat=True).first()):
        raise Stale(_("That character is not in play, or has no player, so was not ticked in."))
    sign_up = episode.sign_ups.filter(character=character_id).first()
    sign_up = sign_up or SignUp(episode=episode, character_id=character_id, coming=False)
    if sign_up.arrived_at:
        return
    if not sign_up.coming or sign_up.turn is not None:
        if not walk_in:
            raise Stale(_("%(name)s has no place, so was not ticked in. You can still admit them.") % {"name": name})
        sign_up.former_coming, sign_up.former_turn = sign_up.coming if sign_up.pk else None, sign_up.turn
        sign_up.walked_in, sign_up.coming, sign_up.turn = True, True, None
    sign_up.arrived_at = now
    sign_up.save()


@transaction.atomic
def undo(episode: Episode, character_id: str, now: datetime) -> None:
    """A walk-in's answer, and turn on the waiting list, are put back."""
    _lock(episode)
    listed = episode.sign_ups.filter(character__in=cast_of(episode.campaign_id), character=character_id)
    if not (sign_up := listed.exclude(arrived_at=None).first()):
        return
    # Someone who has said no since then is left with that answer.
    restored = sign_up.walked_in and sign_up.coming
    if restored and sign_up.former_coming is None:
        sign_up.delete()
    else:
        if restored:
            sign_up.coming, sign_up.turn = bool(sign_up.former_coming), sign_up.former_turn
        sign_up.arrived_at, sign_up.walked_in, sign_up.former_coming, sign_up.former_turn = None, False, None, None
        sign_up.save()
    places.settle(episode, now)


def _lock(episode: Episode) -> None:
    lock(episode)
    if reason := why_closed(episode, episode.campaign):
        raise Refused(reason)
