"""Creating factions and changing their members. A faction's row is always locked before its characters'."""

from collections.abc import Iterable

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.notifications import notify
from campaigns.locks import lock_campaign
from campaigns.models import Campaign
from characters.locks import lock
from characters.models import Character, Faction, Sharing
from web.refusals import Refused, Stale


@transaction.atomic
def create(campaign: Campaign, name: str, secret: bool) -> Faction:
    faction = Faction(campaign=campaign, name=name, secret=secret)
    _require_own_name(faction)
    faction.save(force_insert=True)
    return faction


@transaction.atomic
def change(faction: Faction, seen: int, name: str, secret: bool) -> None:
    """Replaces the version `seen`, so that an old form cannot reveal what another GM has hidden since."""
    faction = locked(faction)
    if (name, secret) == (faction.name, faction.secret):
        return
    if seen != faction.version:
        raise Stale(_("This faction was changed while you were editing it. Save again to replace what is shown above."))
    faction.name, faction.secret, faction.version = name, secret, seen + 1
    _require_own_name(faction)
    faction.save()


@transaction.atomic
def enrol(faction: Faction, ids: Iterable[str]) -> None:
    faction, wanted = locked(faction), set(ids)
    here = set(Character.objects.filter(campaign=faction.campaign_id).values_list("id", flat=True))
    if not wanted:
        raise Refused(_("Tick at least one character."))
    if wanted - here:
        raise Refused(_("A character that you ticked is not in this campaign."))
    already = set(faction.members.values_list("id", flat=True))
    faction.members.add(*Character.objects.filter(id__in=wanted).only("id"))
    tell_players(faction, wanted - already, _("%(name)s has joined a faction."))


@transaction.atomic
def expel(faction: Faction, id: str) -> None:
    faction = locked(faction)
    _release(faction, [member for member in faction.members.order_by("id") if member.id == id])


@transaction.atomic
def remove(faction: Faction) -> None:
    """It is gone for everyone but the GMs, who keep its notes and can restore it."""
    faction = locked(faction)
    members = list(faction.members.order_by("id"))
    _release(faction, members)
    faction.former_members.set(members)
    faction.removed_at = timezone.now()
    faction.save(update_fields=["removed_at"])


@transaction.atomic
def restore(faction: Faction) -> None:
    """With its members. What they had shared with it alone stays private, until their players share it again."""
    faction = Faction.objects.select_for_update(no_key=True).get(pk=faction.pk)
    if faction.removed_at:
        _require_own_name(faction)
        faction.members.set(faction.former_members.all())
        faction.former_members.clear()
        faction.removed_at = None
        faction.save(update_fields=["removed_at"])


def locked(faction: Faction) -> Faction:
    if not (current := Faction.objects.select_for_update(no_key=True).filter(pk=faction.pk, removed_at=None).first()):
        raise Stale(_("That faction has been removed."))
    return current


def tell_players(faction: Faction, ids: set[str] | None, text: str) -> None:
    """Tells the players of these members, or of all, once each. Neither text nor address says which faction."""
    members = faction.members.filter(archived_at=None, owner__memberships__campaign=faction.campaign_id)
    rows = members.order_by("-created").values_list("owner_id", "id", "name")
    for owner, (id, name) in {owner: (id, name) for owner, id, name in rows if ids is None or id in ids}.items():
        notify([owner], text % {"name": name}, reverse("notes", args=[id]))


def _release(faction: Faction, characters: list[Character]) -> None:
    for character in characters:
        lock(character)
        # What was shared with the faction alone must not fall open to the whole group.
        if character.circle_id == faction.id:
            character.circle, character.sharing = None, Sharing.PRIVATE
            character.save(update_fields=["circle", "sharing"])
    faction.members.remove(*characters)


def _require_own_name(faction: Faction) -> None:
    lock_campaign(faction.campaign)
    others = Faction.objects.filter(campaign=faction.campaign_id, removed_at=None).exclude(pk=faction.pk)
    if faction.name.casefold() in {name.casefold() for name in others.values_list("name", flat=True)}:
        raise Refused(_("There is already a faction called “%(name)s”.") % {"name": faction.name})
