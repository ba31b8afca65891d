"""Characters appear all at once. Too many for one short transaction are stored in an annex, and then moved in."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters.cast import claim_links
from characters.models import Character, Faction, LedgerStep
from characters.questions.stored import questions_in
from exchange.models import Annex
from exchange.spreadsheets.cast.store import Prepared, store
from exchange.spreadsheets.reader.spelling import name_key
from exchange.spreadsheets.uploads.plans import counted
from exchange.spreadsheets.uploads.writer import Writer, batches, overtaken
from jobs.leases import LEASE
from play.goods.holdings import economy_of
from play.goods.models import Economy, Movement
from rules.pinning import pin
from web.refusals import Refused

# In letters of JSON, and what a character's own rows cost on that scale.
BATCH, CHARACTER = 600_000, 10_000
SWEPT = 100
PAGE = 100


class CastWriter(Writer[list[Prepared]]):
    receipt_template = "exchange/spreadsheets/cast_receipt.html"
    annex: Annex | None = None

    def begin(self) -> None:
        self.terms, self.present = self._terms(), self._present()

    def _terms(self) -> tuple[object, ...]:
        asked = [(each.key, each.version, each.removed_at) for each in questions_in(self.campaign)]
        return self.campaign.rules_id, self.campaign.gm_rules_id, economy_of(self.campaign).currency, asked

    def _present(self) -> set[tuple[str, str]]:
        return set(self.campaign.characters.filter(archived_at=None).values_list("id", "name"))

    def prepare(self, work: list[Prepared]) -> None:
        self.cast, self.names = work, {name_key(each.character.name) for each in work}
        for rules in {each.rules.hash: each.rules for each in work if each.character.own_rules_id}.values():
            pin(rules, self.campaign.rules_id)
        parts = batches(work, lambda each: CHARACTER + len(each.picks), BATCH)
        if len(parts) == 1:
            return
        self.annex = _annex_of(self.campaign)
        for part in counted(parts):
            with _brief_transaction():
                _keep(self.annex)
                store(self.annex.campaign, self.by, part)

    def commit(self) -> list[str]:
        newcomers = {name_key(name) for _id, name in self._present() - self.present}
        if self._terms() != self.terms or newcomers & self.names:
            raise overtaken()
        if self.annex:
            _keep(self.annex)
            self.annex.campaign.characters.update(campaign=self.campaign)
            _remove(self.annex)
        else:
            store(self.campaign, self.by, self.cast)
        self._enrol()
        return [each.character.id for each in self.cast]

    def _enrol(self) -> None:
        """A faction that the campaign lacks is made secret, since a sheet does not say who may know of it."""
        factions = {name_key(each.name): each for each in self.campaign.factions.filter(removed_at=None)}
        members = defaultdict[Faction, list[Any]](list)
        for each in self.cast:
            for name in each.factions:
                if name_key(name) not in factions:
                    factions[name_key(name)] = self.campaign.factions.create(name=name, secret=True)
                members[factions[name_key(name)]].append(each.character.id)
        for faction, ids in members.items():
            faction.members.add(*ids)

    @classmethod
    def receipt(cls, request: HttpRequest, campaign: Campaign, result: list[str]) -> dict[str, Any]:
        shown = ("campaign", "name", "player_name", "claim_token", "owner", "summary")
        found = campaign.characters.filter(archived_at=None).select_related("owner").only(*shown).in_bulk(result)
        cast = [(found[id], claim_links.link_to(found[id].claim_token)) for id in result if id in found]
        return {"cast": cast, "page": Paginator(cast, PAGE).get_page(request.GET.get("page"))}


@contextmanager
def _brief_transaction() -> Iterator[None]:
    """With a gap as long after it. SQLite has no queue, so whoever waits for the lock could otherwise miss it."""
    with transaction.atomic():
        began = time.monotonic()
        yield
    time.sleep(time.monotonic() - began)


@transaction.atomic
def _annex_of(campaign: Campaign) -> Annex:
    """With the campaign's rules and currency, so that a character is stored there just as it would be here."""
    same = ("game", "rules_id", "whole_rules_id")
    twin = Campaign.objects.create(importing=True, **{name: getattr(campaign, name) for name in same})
    Economy.objects.create(campaign=twin, currency=economy_of(campaign).currency)
    return Annex.objects.create(campaign=twin, kept_until=timezone.now() + LEASE)


def _keep(annex: Annex) -> None:
    if not Annex.objects.filter(id=annex.id).exclude(kept_until=None).update(kept_until=timezone.now() + LEASE):
        raise Refused(_("The import stalled, so nothing was imported. Try again."))


def _remove(annex: Annex) -> None:
    Economy.objects.filter(campaign=annex.campaign).delete()
    annex.campaign.delete()


def sweep(now: datetime) -> bool:
    """Deletes a few of the characters that a cancelled, refused or interrupted import left. False if there are none."""
    if not (annex := Annex.objects.exclude(kept_until__gte=now).first()):
        return False
    with _brief_transaction():
        if Annex.objects.filter(id=annex.id).exclude(kept_until__gte=now).update(kept_until=None):
            ids = list(annex.campaign.characters.values_list("id", flat=True)[:SWEPT])
            for table in (Movement, LedgerStep):
                table._base_manager.filter(character__in=ids).delete()
            Character.objects.filter(id__in=ids).delete()
            if not ids:
                _remove(annex)
    return True
