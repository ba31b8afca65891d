"""Sending, correcting, pinning and withdrawing announcements."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import notifications
from accounts.models import User
from campaigns.locks import lock_as_gm
from campaigns.models import Campaign
from play.announcements.discord import posts
from play.announcements.models import Announcement, Audience
from play.announcements.reach import Audiences
from play.features import features_of
from web.refusals import Refused, Stale

# The same words to the same people within this time are a repeat, as after Back and a second Send.
REPEAT = timedelta(minutes=10)


@dataclass(frozen=True)
class Wording:
    title: str
    text: str = ""


@transaction.atomic
def send(
    campaign: Campaign,
    by: User,
    wording: Wording,
    audience: str = Audience.EVERYONE,
    to: str = "",
    *,
    pinned: bool = False,
    discord: bool = True,
) -> Announcement:
    """`to` is the id of the faction or episode. Only one for everyone goes to Discord."""
    lock_as_gm(campaign, by)
    fields = {"title": wording.title, "text": wording.text, "audience": audience, **_target(campaign, audience, to)}
    recent = campaign.announcements.filter(created__gt=timezone.now() - REPEAT, withdrawn_at=None)
    if repeated := recent.filter(**fields).first():
        return repeated
    announcement = campaign.announcements.create(by=by, pinned=pinned, **fields)
    _tell(announcement, by)
    if discord:
        posts.start(announcement)
    return announcement


@transaction.atomic
def correct(announcement: Announcement, by: User, seen: int, wording: Wording, tell_again: bool = False) -> None:
    current = _locked(announcement, by)
    if wording != Wording(current.title, current.text):
        if seen != current.version:
            raise Stale(_("Another GM has corrected this announcement. Save again to replace their words with yours."))
        current.title, current.text = wording.title, wording.text
        current.version, current.corrected_at = seen + 1, timezone.now()
        current.save()
        posts.follow(current)
    if tell_again:
        notifications.retract(current.matter, current.get_absolute_url())
        _tell(current, by)
    else:
        notifications.reword(_readers(current), current.matter, current.get_absolute_url(), *_notice(current))


@transaction.atomic
def pin(announcement: Announcement, by: User, pinned: bool) -> None:
    current = _locked(announcement, by)
    current.pinned = pinned
    current.save(update_fields=["pinned"])


@transaction.atomic
def withdraw(announcement: Announcement, by: User) -> None:
    """Only the GMs see it afterwards."""
    current = _locked(announcement, by, standing=False)
    if not current.withdrawn_at:
        current.withdrawn_at, current.pinned = timezone.now(), False
        current.save(update_fields=["withdrawn_at", "pinned"])
        notifications.retract(current.matter, current.get_absolute_url())
        posts.follow(current)


@transaction.atomic
def send_to_discord(announcement: Announcement, by: User) -> None:
    """One that was not sent there, or that failed. If it is withdrawn, this tries again to delete it there."""
    current = _locked(announcement, by, standing=False)
    if not posts.start(current):
        raise Refused(_("Only an announcement for everyone can go to Discord, and only once a webhook is set."))


def _target(campaign: Campaign, audience: str, id: str) -> dict[str, str]:
    """One that has gone is refused, and never taken to mean everyone."""
    if audience == Audience.EVERYONE:
        return {}
    if audience == Audience.FACTION and campaign.factions.filter(id=id, removed_at=None).exists():
        return {"faction_id": id}
    if (
        audience == Audience.EPISODE
        and "episodes" in features_of(campaign)
        and campaign.episodes.filter(id=id).exists()
    ):
        return {"episode_id": id}
    raise Refused(_("This campaign has no such faction or episode, so nothing was sent. Choose whom it is for."))


def _locked(announcement: Announcement, by: User, standing: bool = True) -> Announcement:
    lock_as_gm(announcement.campaign, by)
    current = Announcement.objects.select_for_update(no_key=True).get(pk=announcement.pk)
    if standing and current.withdrawn_at:
        raise Stale(_("This announcement has been withdrawn."))
    return current


def _tell(announcement: Announcement, by: User) -> None:
    text, letter = _notice(announcement)
    ids = _readers(announcement) - {by.pk}
    notifications.notify(ids, text, announcement.get_absolute_url(), announcement.matter, letter)


def _readers(announcement: Announcement) -> set[int]:
    """Those who are in its audience today."""
    to = announcement.faction_id or announcement.episode_id or ""
    return {user.pk for user in Audiences(announcement.campaign).reach(announcement.audience, to).people}


def _notice(announcement: Announcement) -> tuple[str, str]:
    """The notification, and what its mail adds. Neither holds a faction's name or words, which may be secret."""
    words = {"campaign": announcement.campaign.name, "title": announcement.title}
    if announcement.audience == Audience.FACTION:
        if announcement.corrected_at:
            return _("%(campaign)s has a corrected announcement for you.") % words, ""
        return _("%(campaign)s has an announcement for you.") % words, ""
    if announcement.corrected_at:
        return _("%(campaign)s: %(title)s (corrected)") % words, announcement.text
    return _("%(campaign)s: %(title)s") % words, announcement.text
