"""What must be done before a deleted campaign's rows go. Each step is a short transaction, and safe to repeat."""

import logging
from collections.abc import Iterator

from django.db import OperationalError, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.ids import random_id
from accounts.models import Notification, User
from accounts.notifications import notify
from campaigns.locks import lock_campaign
from campaigns.models import Campaign
from characters import sheets
from characters.cast.departures import keepsake
from characters.locks import lock
from characters.models import Character
from exchange.campaign_files.importer.rows import RANDOM_ID
from exchange.campaign_files.models import CampaignImport
from exchange.campaign_files.tables import belonging_to, carried
from exchange.character_files import possessions
from rules.engine.character_file.record import Possessions
from web.addresses import without_sub_path

logger = logging.getLogger(__name__)

LINKS_TO_MEND = "links_to_mend"  # In the job's bookmark.
BATCH = 500


def hand_out_copies(campaign: Campaign) -> Iterator[bool]:
    """A character that cannot be copied keeps its owner, and holds up no other."""
    for id in list(campaign.characters.exclude(owner=None).order_by("id").values_list("id", flat=True)):
        try:
            _hand_out(campaign, id)
        except OperationalError:
            raise
        except Exception:
            logger.exception("The character %s of a deleted campaign could not be copied for its player.", id)
        else:
            yield False


def _hand_out(campaign: Campaign, id: str) -> None:
    if not (character := campaign.characters.exclude(owner=None).filter(id=id).first()):
        return
    sheets.sheet_in_force(character)  # Its rules are read before the write lock is taken.
    with transaction.atomic():
        lock_campaign(campaign)
        lock(character)
        if not (owner := character.owner_id and character.owner):
            return
        kept = keepsake(character, owner)
        _equip(kept, character, owner)
        address = kept.get_absolute_url()
        # In the same transaction as the copy, so that a character with an owner is one that still needs its copy.
        Character.objects.filter(id=id).update(owner=None)
        about_it = owner.notifications.filter(url__startswith=without_sub_path(character.get_absolute_url()))
        about_it.update(url=without_sub_path(address), matter="", read=True)
        text = _("%(campaign)s has been deleted by a GM. This copy of %(name)s is yours, and is on your home page.")
        notify([owner.pk], text % {"campaign": campaign.name, "name": character.name}, address)


def _equip(kept: Character, original: Character, owner: User) -> None:
    """Gives the copy the money, items and lasting effects on the original's sheet, in place of gear to buy again."""
    held = possessions.of(original)
    held = held.model_copy(update={part: getattr(Possessions(), part) for part in held.dormant})
    if original.approved:
        kept.draft = sheets.with_gear(kept.draft, ())
        kept.save(update_fields=["draft"])
    if held.money is not None or held.items or held.effects:
        note = _("Kept from %(campaign)s") % {"campaign": original.campaign.name}
        possessions.grant(kept, owner, held.model_copy(update={"has_gear": True}), note)


def leading_into(campaign: Campaign, notifications: QuerySet[Notification]) -> list[int]:
    """The ids of those whose address names one of the campaign's rows."""
    ids = {
        id
        for table in carried()
        if table._meta.pk.default is random_id
        for id in table._base_manager.filter(belonging_to(campaign, table)).values_list("pk", flat=True)
    }
    addresses = notifications.values_list("pk", "url").iterator()
    return [pk for pk, url in addresses if not ids.isdisjoint(RANDOM_ID.findall(url))]


def mend_links(campaign: Campaign, job: CampaignImport) -> Iterator[bool]:
    """Any notification whose address names one of its rows opens the home page. They are looked for with no lock."""
    if not job.bookmark.get(LINKS_TO_MEND):
        return
    dead = leading_into(campaign, Notification.objects.all())
    for start in range(0, len(dead), BATCH):
        Notification.objects.filter(pk__in=dead[start : start + BATCH]).update(url="/", matter="", read=True)
        yield False
    CampaignImport.objects.filter(id=job.id).update(bookmark={})
