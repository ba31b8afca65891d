"""Writing, allowing and opening envelopes. Each locks the envelope's row first, so none sees a partial edit."""

from collections.abc import Collection, Mapping
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import clear
from campaigns.models import Campaign
from characters.models import Character
from play.envelopes import triggers
from play.envelopes.models import Copy, Envelope
from play.goods.models import Item
from play.notifications import tell_players
from web.refusals import Refused, Stale


@transaction.atomic
def write(campaign: Campaign, fields: Mapping[str, Any], holders: Collection[str]) -> Envelope:
    envelope = Envelope.objects.create(campaign=campaign, **fields)
    _hand_out(envelope, holders)
    return envelope


@transaction.atomic
def rewrite(envelope: Envelope, version: int, fields: Mapping[str, Any], holders: Collection[str]) -> Envelope:
    """Whoever has opened it keeps what they read."""
    current = _lock(envelope.id)
    if current.version != version:
        raise Stale(_("Another GM has changed this envelope. Save again to replace their version with yours."))
    Envelope.objects.filter(id=current.id).update(**fields, version=version + 1)
    dropped = current.copies.filter(opened_at=None).exclude(character__in=holders)
    _clear_for(dropped)
    dropped.delete()
    _hand_out(current, holders)
    return current


@transaction.atomic
def take_back(envelope: Envelope) -> None:
    """Every sealed copy goes, and so does the envelope if nobody has opened it."""
    current = _lock(envelope.id)
    _clear_for(current.copies.all())
    current.copies.filter(opened_at=None).delete()
    if current.copies.exists():
        Envelope.objects.filter(id=current.id).update(version=current.version + 1)
    else:
        current.delete()


@transaction.atomic
def allow(envelope: Envelope, copy: str = "", allowed: bool = True) -> None:
    """For one copy or, with none named, for all that are sealed."""
    copies = _lock(envelope.id).copies.filter(opened_at=None)
    if copy and not (copies := copies.filter(id=copy)).exists():
        raise Stale(_("That envelope has since been opened or taken back."))
    changing = copies.exclude(allowed=allowed)
    if allowed:
        holders = Character.objects.filter(id__in=changing.values("character"))
        text = _("%(name)s may open an envelope.")
        tell_players(
            holders, text, "live:page", fragment="envelopes", matter=lambda each: _matter(envelope.id, each.id)
        )
    else:
        _clear_for(changing)
    changing.update(allowed=allowed)


@transaction.atomic
def unseal(character: Character, envelope: Envelope, by: User) -> None:
    current = _lock(envelope.id)
    if not (copy := current.copies.filter(character=character).first()):
        raise Stale(_("A GM has taken this envelope back."))
    if copy.opened_at:
        return
    copy.character = character
    if not triggers.ready([copy]):
        raise Refused(_("This envelope cannot be opened yet. If you think that it should be, ask a GM."))
    copy.opened_at, copy.opened_by, copy.label, copy.contents = timezone.now(), by, current.label, current.contents
    copy.save()
    clear(_matter(current.id, character.id))


def follow_item(old: Item, new: Item) -> None:
    """An envelope takes the new name, unless another item still has the old one."""
    names = Item.objects.filter(campaign=old.campaign_id, replaced=False).values_list("name", flat=True)
    if any(triggers.same_name(name, old.name) for name in names):
        return
    envelopes = Envelope.objects.filter(campaign=old.campaign_id, trigger="item")
    waiting = [each.id for each in envelopes if triggers.same_name(each.subject, old.name)]
    envelopes.filter(id__in=waiting).update(subject=new.name, version=F("version") + 1)


def _lock(id: str) -> Envelope:
    if not (envelope := Envelope.objects.select_for_update().filter(id=id).first()):
        raise Stale(_("A GM has taken this envelope back."))
    return envelope


def _matter(envelope_id: str, character_id: str) -> str:
    return f"envelope:{envelope_id}-{character_id}"


def _clear_for(copies: QuerySet[Copy]) -> None:
    clear(_matter(*ids) for ids in copies.values_list("envelope", "character"))


def _hand_out(envelope: Envelope, holders: Collection[str]) -> None:
    characters = Character.objects.filter(campaign=envelope.campaign_id, id__in=holders)
    new = list(characters.exclude(id__in=envelope.copies.values("character")))
    Copy.objects.bulk_create(Copy(envelope=envelope, character=each) for each in new)
    tell_players(new, _("%(name)s has a sealed envelope."), "live:page", fragment="envelopes")
