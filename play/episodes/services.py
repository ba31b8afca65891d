"""Scheduling, changing and cancelling an episode."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import datetime
from itertools import pairwise

from django.db import transaction
from django.db.models import F
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import clear, notify
from campaigns.locks import lock_campaign
from campaigns.models import NAME_LIMIT, Campaign
from characters.models import Character
from play.access import members_of
from play.episodes import calendar, hooks
from play.episodes.models import Episode, Kind, Period, SignUpAnswer
from play.episodes.sign_ups import places
from web.refusals import Refused, Stale

MOST_PERIODS = 30


class InvalidPlan(Refused):
    """Names the part of the plan that is at fault."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


@dataclass(frozen=True)
class Plan:
    name: str
    starts: datetime
    ends: datetime | None = None
    place: str = ""
    details: str = ""
    advances_close: datetime | None = None
    actions_close: datetime | None = None
    remind_days: int = 2
    cap: int | None = None


def lock(episode: Episode) -> None:
    """Brings the instance up to date, and keeps the campaign that was loaded with it."""
    current = Episode.objects.select_for_update(no_key=True).filter(id=episode.id).values().get()
    vars(episode).update(current)


def invitation_to(episode: Episode) -> str:
    """The matter of the notification that asks whether one is coming."""
    return f"sign-up:{episode.id}"


def require_ahead(episode: Episode, now: datetime) -> None:
    if not episode.is_ahead(now):
        text = _("%(episode)s has been cancelled.") if episode.cancelled else _("%(episode)s is over.")
        raise Refused(text % {"episode": episode.name})


@transaction.atomic
def schedule(campaign: Campaign, by: User, plan: Plan, periods: Sequence[str]) -> Episode:
    _check(plan, periods)
    lock_campaign(campaign)
    with _rearranging(campaign):
        episode = Episode.objects.create(campaign=campaign, **asdict(plan))
    _set_periods(episode, periods)
    _announce(episode, by, _("%(episode)s of %(campaign)s is on %(when)s. Are you coming?"), asks=True)
    return episode


@transaction.atomic
def change(episode: Episode, by: User, seen: int, plan: Plan, periods: Sequence[str]) -> None:
    lock_campaign(episode.campaign)
    lock(episode)
    changed = {field: value for field, value in asdict(plan).items() if getattr(episode, field) != value}
    same_periods = list(periods) == [period.name for period in episode.periods.all()]
    if same_periods and not changed:
        return
    if seen != episode.version:
        raise Stale(_("Another GM changed this episode while you had it open. Save again to replace their changes."))
    _check(plan, periods)
    if episode.checked_out_at and not same_periods:
        raise InvalidPlan("periods", _("The episode has been checked out, so its periods cannot change."))
    now = timezone.now()
    # Otherwise a later date would bring back any that the worker has yet to erase.
    SignUpAnswer.objects.expired(now).filter(attendee__episode=episode).delete()
    vars(episode).update(changed, version=seen + 1)
    if episode.erased_at <= now and SignUpAnswer.objects.filter(attendee__episode=episode, sensitive=True).exists():
        text = _(
            "That is so long ago that the sensitive answers would be erased. Check the date, or remove their questions."
        )
        raise InvalidPlan("starts", text)
    with _rearranging(episode.campaign):
        episode.save(update_fields=[*changed, "version"])
    lock(episode)
    if not same_periods:
        _set_periods(episode, periods)
    places.settle(episode, now)
    if "starts" in changed:
        _announce(episode, by, _("%(episode)s of %(campaign)s has moved to %(when)s."))
    elif "place" in changed:
        _announce(episode, by, _("%(episode)s of %(campaign)s has a new place."))
    elif any(f"{kind}_close" in changed for kind in Kind):
        _announce(episode, by, _("A cut-off for %(episode)s of %(campaign)s has changed."))


@transaction.atomic
def set_cancelled(episode: Episode, by: User, cancelled: bool) -> None:
    """Its answers and exceptions are kept, for it can be put back."""
    lock_campaign(episode.campaign)
    lock(episode)
    if episode.cancelled == cancelled:
        return
    if episode.checked_out_at:
        raise Refused(_("%(episode)s has been checked out, so it cannot be cancelled.") % {"episode": episode.name})
    episode.cancelled, episode.status_changes = cancelled, episode.status_changes + 1
    with _rearranging(episode.campaign):
        episode.save(update_fields=["cancelled", "status_changes"])
    lock(episode)
    off, on = _("%(episode)s of %(campaign)s is cancelled."), _("%(episode)s of %(campaign)s is back on, for %(when)s.")
    clear(invitation_to(episode))
    _announce(episode, by, off if cancelled else on)
    places.settle(episode, timezone.now())


def resume(episode: Episode) -> None:
    """Undoes the end that a check-out put to it. The caller holds the campaign's lock and the episode's."""
    episode.checked_out_at = None
    episode.save(update_fields=["checked_out_at"])
    hooks.calendar_changed(episode.campaign)


@contextmanager
def _rearranging(campaign: Campaign) -> Iterator[None]:
    """Around a change that may put one episode before another. The caller holds the campaign's lock."""
    before = {episode.id: episode for episode in campaign.episodes.all()}
    yield
    now = timezone.now()
    for earlier, episode in pairwise(campaign.episodes.filter(cancelled=False)):
        if episode.id in before and episode.is_ahead(now):
            _free_cutoffs(episode, earlier, before)
    hooks.calendar_changed(campaign)


def _is_stranded(episode: Episode, kind: Kind, earlier: Episode | None) -> bool:
    """Whether the cut-off will have passed by the time the earlier episode gives way to this one."""
    if not earlier or earlier.cancelled or earlier.starts > episode.starts or not (closes := episode.cutoff(kind)):
        return False
    return closes <= (earlier.checked_out_at or earlier.over_at)


def _free_cutoffs(episode: Episode, earlier: Episode, before: Mapping[str, Episode]) -> None:
    """One that this change has stranded keeps its distance from the start or, failing that, becomes the start.

    One that a GM has just typed, or that stood so already, is meant.
    """
    was, zone, moved = before[episode.id], episode.campaign.zone, {}
    shift = episode.starts.astimezone(zone) - was.starts.astimezone(zone)
    for kind in Kind:
        closes = episode.cutoff(kind)
        meant = closes != was.cutoff(kind) or _is_stranded(was, kind, before.get(earlier.id))
        if closes and not meant and _is_stranded(episode, kind, earlier):
            shifted = closes.astimezone(zone) + shift
            moved[f"{kind}_close"] = shifted if earlier.over_at < shifted < episode.starts else episode.starts
    if moved:
        Episode.objects.filter(id=episode.id).update(**moved, version=F("version") + 1)
        text = _("A cut-off for %(episode)s of %(campaign)s has moved, because another episode now comes first.")
        _announce(episode, None, text)


def _check(plan: Plan, periods: Sequence[str]) -> None:
    if plan.ends and plan.ends <= plan.starts:
        raise InvalidPlan("ends", _("An episode has to end after it starts."))
    if plan.cap is not None and plan.cap < 1:
        raise InvalidPlan("cap", _("An episode has at least one place. For no limit, leave this empty."))
    for kind in Kind:
        if (closes := getattr(plan, f"{kind}_close")) and closes > plan.starts:
            raise InvalidPlan(f"{kind}_close", _("A cut-off cannot be later than the start of the episode."))
    if not 1 <= len(periods) <= MOST_PERIODS:
        raise InvalidPlan("periods", _("An episode has from 1 to %(most)s periods.") % {"most": MOST_PERIODS})
    for number, name in enumerate(periods, 1):
        words = {"number": number, "most": NAME_LIMIT}
        if len(name) > NAME_LIMIT:
            raise InvalidPlan("periods", _("The name of period %(number)s is over %(most)s characters.") % words)
        if name in periods[: number - 1]:
            raise InvalidPlan("periods", _("Period %(number)s has the same name as an earlier one.") % words)


def _set_periods(episode: Episode, names: Sequence[str]) -> None:
    """A period keeps its sign-ups if it keeps its name, or if it is renamed where it stands."""
    old = list(episode.periods.all())
    kept = {period.name: period for period in old if period.name in names}
    spare = {period.number: period for period in old if period.name not in names}
    periods = []
    for number, name in enumerate(names, 1):
        period = kept.get(name) or spare.pop(number, None) or Period(episode=episode)
        period.number, period.name = number, name
        periods.append(period)
    staying = [period for period in periods if period.pk]
    if spare:
        _ask_again(episode, list(spare.values()), staying)
        episode.periods.filter(id__in=[period.id for period in spare.values()]).delete()
    Period.objects.bulk_update(staying, ["number", "name"])
    Period.objects.bulk_create(period for period in periods if not period.pk)


def _ask_again(episode: Episode, going: list[Period], staying: list[Period]) -> None:
    """Someone left with none of their periods would otherwise count as coming to all.

    With a cap they do, for the GM's edit must cost nobody a place.
    """
    stranded = episode.sign_ups.filter(periods__in=going).exclude(periods__in=staying)
    if episode.cap is None:
        text = _("The periods that you chose for %(episode)s are gone. Are you still coming?")
    else:
        text = _("The periods that you chose for %(episode)s are gone, so you are down for all of them. Choose again.")
    owners = members_of(episode.campaign_id).intersection(stranded.values_list("character__owner_id", flat=True))
    notify(owners, text % {"episode": episode.name}, _calendar_url(episode), invitation_to(episode))
    if episode.cap is None:
        stranded.delete()


def _announce(episode: Episode, by: User | None, text: str, asks: bool = False) -> None:
    campaign = episode.campaign
    if episode.checked_out_at or episode.over_at <= timezone.now():
        return
    words = {
        "episode": episode.name,
        "campaign": campaign.name,
        "when": calendar.written(episode.starts, campaign.zone),
    }
    members = set(campaign.memberships.exclude(user=by).values_list("user_id", flat=True))
    players = campaign.characters.filter(Character.at_the_desk()).values_list("owner", flat=True) if asks else ()
    asked = members.intersection(players)
    notify(asked, text % words, _calendar_url(episode), invitation_to(episode))
    notify(members - asked, text % words, _calendar_url(episode))


def _calendar_url(episode: Episode) -> str:
    # Under the campaign's address, so that it leads home for someone who has since left.
    return reverse("episodes:list", args=[episode.campaign_id])
