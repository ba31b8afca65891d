"""What a character can bid. An open bid reserves its points, in other auctions and in the builder."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping

from django.db.models import OuterRef, Subquery
from django.utils.translation import gettext as _

from characters import sheets
from characters.models import Character
from play.auctions.models import FEATURE, Auction, Bid, Entrant, Kind, Stage
from play.auctions.standings import offers_in, ranked
from rules.engine import Sheet
from rules.engine.history.auction_lots import room
from web.refusals import Refused


def held(characters: Collection[str], apart_from: Auction | None = None) -> defaultdict[str, Counter[str]]:
    """By character, then by pool. Only in an open auction can a bidder know that their bid no longer counts."""
    bid_in = Auction.objects.filter(stage=Stage.OPEN, entrants__character__in=characters, entrants__bids__struck=False)
    auctions = [auction for auction in bid_in.distinct() if auction != apart_from]
    offers, found = offers_in(auctions), defaultdict[str, Counter[str]](Counter)
    for auction in auctions:
        for offer, prized, _pays in ranked(auction, offers[auction.id]):
            if offer.points and (prized or auction.kind != Kind.OPEN):
                found[offer.character][auction.pool] += offer.points
    return found


def restate(characters: Collection[str]) -> None:
    """Writes `Character.staked`, under each one's lock."""
    found = _staked(characters)
    stored = Character.objects.filter(id__in=characters).values_list("id", "staked")
    changed = [Character(id=id, staked=dict(found[id])) for id, staked in stored if staked != dict(found[id])]
    Character.objects.bulk_update(changed, ["staked"])


def rebuild(character: Character) -> None:
    character.staked = dict(_staked([character.id])[character.id])


def _staked(characters: Collection[str]) -> defaultdict[str, Counter[str]]:
    """By character, then by pool. Beaten bids count, since a rival may be excused."""
    latest = Bid.objects.filter(entrant=OuterRef("pk"), struck=False).order_by("-id").values("points")[:1]
    entrants = Entrant.objects.filter(character__in=characters, auction__stage=Stage.OPEN)
    found = defaultdict[str, Counter[str]](Counter)
    for id, pool, points in entrants.annotate(bid=Subquery(latest)).values_list("character", "auction__pool", "bid"):
        if points:
            found[id][pool] += points
    return found


def to_spend(character: Character, pool: str, promised: Mapping[str, int]) -> int:
    """Both the sheet in force and whatever is being drafted must be able to pay."""
    views = [sheets.draft_sheet(character), *([sheets.sheet_in_force(character)] if character.approved else [])]
    return max(0, min(room(sheet, pool, promised) for sheet in views))


def refuse_spending_bids(character: Character, sheet: Sheet) -> None:
    if FEATURE not in character.campaign.features:
        return
    if all(room(sheet, pool, character.staked) >= 0 for pool in character.staked):
        return
    promised = held([character.id])[character.id]
    for pool, points in promised.items():
        if (left := room(sheet, pool, promised)) >= 0 or pool not in sheet.rules.pools:
            continue
        # A draft that a GM or new rules have left short can still be mended step by step.
        stored = Character.objects.select_related("campaign").get(id=character.id)
        if left < room(sheets.draft_sheet(stored), pool, promised):
            words = {"points": points, "pool": sheet.rules.pools[pool].name, "short": -left}
            message = _(
                "%(points)s from the %(pool)s pool is reserved for your bids, and this would leave them "
                "%(short)s short."
            )
            raise Refused(message % words)
