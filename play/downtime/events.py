"""Gatherings between games. One for a faction is known to that faction's players and the GMs alone."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import notify
from campaigns.models import Campaign, Membership
from characters.factions import access
from characters.factions.services import locked
from characters.models import Character, Faction, Standing
from play.access import campaign_with
from play.downtime.models import Event
from web.refusals import Refused, Stale


def known_to(user: User, campaign: Campaign) -> QuerySet[Event]:
    events = Event.objects.filter(campaign=campaign).select_related("faction")
    if campaign.viewed_by_gm:
        return events
    return events.filter(Q(for_everyone=True) | Q(faction__in=access.joined_by(user)))


def event_for(user: User, id: str) -> Event:
    campaign_id = Event.objects.filter(id=id).values_list("campaign_id", flat=True).first()
    campaign = campaign_with("downtime", user, campaign_id or "")
    event = get_object_or_404(known_to(user, campaign), id=id)
    event.campaign = campaign
    return event


def invited(event: Event) -> QuerySet[Character]:
    characters = Character.objects.filter(campaign=event.campaign_id, archived_at=None).order_by("id")
    if event.for_everyone:
        return characters
    return characters.filter(factions=event.faction_id) if event.faction_id else characters.none()


def answered_for_by(user: User, event: Event) -> QuerySet[Character]:
    """The user's own characters and, for a GM, those with no account behind them."""
    theirs = Q(owner=user) | Q(owner=None) if event.campaign.viewed_by_gm else Q(owner=user)
    return invited(event).filter(theirs, standing=Standing.ACTIVE)


def attending(user: User, event: Event) -> QuerySet[Character]:
    """Coming to an event makes no private character known."""
    coming = event.attending.filter(id__in=access.characters_known_to(user, event.campaign))
    return (coming if event.campaign.viewed_by_gm else coming.filter(id__in=invited(event))).order_by("id")


@transaction.atomic
def create(campaign: Campaign, by: User, faction: Faction | None, **details: Any) -> Event:
    """Whom it is for never changes: opening a faction's event to all would show who is in the faction."""
    event = Event.objects.create(
        campaign=campaign, for_everyone=faction is None, faction=locked(faction) if faction else None, **details
    )
    _tell(event, by, _("There is a new between-game event in %(campaign)s."))
    return event


@transaction.atomic
def change(event: Event, by: User, seen: int, **details: Any) -> None:
    event = _locked(event)
    changed = {name for name, value in details.items() if getattr(event, name) != value}
    if not changed:
        return
    if seen != event.version:
        raise Stale(_("This event was changed while you were editing it. Save again to replace what is shown here."))
    Event.objects.filter(id=event.id).update(version=seen + 1, **details)
    if "cancelled" in changed and details["cancelled"]:
        _tell(event, by, _("A between-game event in %(campaign)s has been cancelled."))
    elif changed & {"starts", "place", "cancelled"}:
        _tell(event, by, _("The plans for a between-game event in %(campaign)s have changed."))


@transaction.atomic
def attend(event: Event, by: User, character_id: str, coming: bool, now: datetime) -> None:
    if _locked(event).cancelled:
        raise Refused(_("This event has been cancelled."))
    if event.starts <= now and not event.campaign.viewed_by_gm:
        raise Refused(_("This event has already begun."))
    if character_id not in answered_for_by(by, event).values_list("id", flat=True):
        raise Refused(_("Choose one of your characters who is invited."))
    (event.attending.add if coming else event.attending.remove)(Character.objects.only("id").get(id=character_id))


def _locked(event: Event) -> Event:
    return Event.objects.select_for_update(no_key=True).get(id=event.id)


def _tell(event: Event, by: User, text: str) -> None:
    """The text may go out by mail, so it names neither event nor faction."""
    members = Membership.objects.filter(campaign=event.campaign_id).exclude(user=by)
    if not event.for_everyone:
        members = members.filter(user__in=invited(event).values("owner"))
    notify(members.values_list("user_id", flat=True), text % {"campaign": event.campaign}, event.get_absolute_url())
