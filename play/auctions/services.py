"""What a GM does: set up an auction, run it, and correct it."""

from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.locks import lock_campaign
from campaigns.models import Campaign
from characters.models import Character, Standing
from characters.sheets import stored
from play.auctions import locks, settlement, standings
from play.auctions.models import Auction, Bid, Entrant, Kind, Stage
from play.tools import play_of
from rules.engine import Pick
from rules.engine.character.line_keys import key_of
from rules.engine.character.ratings import Build
from rules.engine.character.wording import joined, label_of
from rules.engine.points.price_terms import tariff_of
from rules.engine.ruleset.entries import Entry
from rules.engine.sheet.legality import unanswered
from rules.pinning import pinned
from web.refusals import Refused, Stale

LAST_COUNT = 3
MAX_PRIZES = 400
UNSETTLED = (Stage.PREPARING, Stage.OPEN)


def eligible(campaign: Campaign) -> QuerySet[Character]:
    """In play or on hiatus. No NPC, nor a copy whose history has yet to be accepted."""
    living = campaign.characters.filter(standing__in=(Standing.ACTIVE, Standing.HIATUS), archived_at=None)
    return living.exclude(summary__has_key="npc").exclude(position=0, checkpoint__isnull=False)


def on_offer(campaign: Campaign) -> list[Entry]:
    terms, entries = play_of(campaign).auctions, pinned(campaign.gm_rules_id).entries.values()
    return [entry for entry in entries if terms and entry.kind in terms.prizes and not entry.unavailable]


@transaction.atomic
def create(campaign: Campaign, by: User, characters: Collection[str], **terms: Any) -> Auction:
    """`terms` are the auction's own fields. Without a `pool`, bids are paid from the one that the game names."""
    lock_campaign(campaign)
    usual = play_of(campaign).auctions
    auction = Auction(campaign=campaign, host=by, **{"pool": usual.pool if usual else "", **terms})
    _check(auction)
    auction.save(force_insert=True)
    # The GM saw these and left them out, so their review need not ask again.
    _enter(auction, eligible(campaign).filter(position=0).exclude(id__in=characters), excused=True)
    admit(auction, characters)
    return auction


@transaction.atomic
def change_terms(auction: Auction, seen: int, **terms: Any) -> None:
    """Only before it opens: bids were made on the terms as they stood."""
    locks.begin(auction, Stage.PREPARING)
    if seen != auction.version:
        raise Stale(_("This has been changed elsewhere, so nothing was saved. Check it and try again."))
    for name, value in terms.items():
        setattr(auction, name, value)
    _check(auction)
    auction.save(update_fields=list(terms))
    locks.finish(auction)


def _check(auction: Auction) -> None:
    if auction.pool not in pinned(auction.campaign.rules_id).pools:
        raise Refused(_("These rules have no pool called “%(pool)s”.") % {"pool": auction.pool})
    if auction.ceiling is not None and auction.kind != Kind.OPEN:
        raise Refused(_("Only an open auction has a ceiling."))
    if auction.ceiling is not None and auction.ceiling < auction.minimum:
        raise Refused(_("The ceiling cannot be below the lowest bid."))


@transaction.atomic
def admit(auction: Auction, characters: Collection[str]) -> None:
    locks.begin(auction, *UNSETTLED)
    ids = _enter(auction, eligible(auction.campaign).filter(id__in=characters))
    if len(ids) != len(set(characters)):
        raise Stale(_("One of those characters can no longer take part, so nobody was added."))
    auction.entrants.filter(character__in=ids).update(excused=False)
    if auction.running:
        locks.tell(auction, _("“%(name)s” is open."), ids, asks=True)
    locks.finish(auction, public=auction.aloud)


def _enter(auction: Auction, characters: QuerySet[Character], excused: bool = False) -> list[str]:
    owners = dict(characters.values_list("id", "owner"))
    entrants = [Entrant(auction=auction, character_id=id, played_by_id=owners[id], excused=excused) for id in owners]
    Entrant.objects.bulk_create(entrants, ignore_conflicts=True)
    return list(owners)


@transaction.atomic
def excuse(auction: Auction, character: str, by: User) -> None:
    """It leaves with no bid and no draw."""
    locks.begin(auction, *UNSETTLED)
    entrant = locks.entrant_in(auction, character)
    locks.tell(
        auction, _("A GM has excused you from “%(name)s”."), [character] if auction.running else [], url=reverse("home")
    )
    settlement.take_back(auction, entrant.outcomes.filter(taken_back=None), by, _("Excused from the draw."))
    locks.stop_asking(auction, entrant)
    entrant.bids.update(struck=True)
    entrant.excused = True
    entrant.save(update_fields=["excused"])
    locks.finish(auction, public=auction.aloud)


@transaction.atomic
def add_prize(auction: Auction, pick: Pick) -> None:
    locks.begin(auction, *UNSETTLED)
    rules, others = pinned(auction.campaign.gm_rules_id), settlement.prizes_of(auction)
    if not (entry := next((entry for entry in on_offer(auction.campaign) if entry.id == pick.trait), None)):
        raise Refused(_("“%(trait)s” cannot be a prize in this campaign.") % {"trait": pick.trait})
    build, words = Build(rules, [pick]), {"name": label_of(rules, pick), "most": MAX_PRIZES}
    if missing := unanswered(build, entry, pick, tariff_of(build, entry, pick)):
        raise Refused(_("%(name)s needs %(what)s.") % {**words, "what": joined(what for _field, what in missing)})
    if not auction.bowl and any(key_of(rules, Pick(**other.pick)) == key_of(rules, pick) for other in others):
        raise Refused(_("%(name)s is part of the prize already.") % words)
    if len(others) >= MAX_PRIZES:
        raise Refused(_("There can be at most %(most)s prizes.") % words)
    auction.prizes.create(pick=stored(pick), label=label_of(rules, pick))
    locks.finish(auction, public=False)


@transaction.atomic
def withdraw_prize(auction: Auction, prize: int) -> None:
    locks.begin(auction, *UNSETTLED)
    if settlement.outcomes_of(auction).filter(slip=prize).exists():
        raise Stale(_("That slip has been drawn. Put it back first."))
    auction.prizes.filter(id=prize).update(withdrawn=True)
    locks.finish(auction, public=False)


@transaction.atomic
def start(auction: Auction, by: User) -> None:
    locks.begin(auction, Stage.PREPARING)
    prizes, entrants = len(settlement.prizes_of(auction)), standings.taking_part().filter(auction=auction).count()
    if not (prizes and entrants):
        raise Refused(_("It needs a prize, and someone to take part, before it can open."))
    if auction.bowl and prizes < entrants:
        raise Refused(_("The bowl needs a slip for each of the %(count)s who will draw.") % {"count": entrants})
    if auction.reverse and entrants <= auction.places:
        raise Refused(_("Everyone would lose. Add bidders, or give the prize to fewer."))
    auction.stage, auction.host = Stage.OPEN, by
    locks.tell(auction, _("“%(name)s” is open."), asks=True)
    locks.finish(auction)


@transaction.atomic
def count(auction: Auction, by: User, seen: int) -> None:
    """One step of the count to three, which any bid starts again."""
    _begin_closing(auction, seen)
    if not auction.aloud:
        raise Refused(_("Only an auction with open bidding has a count."))
    auction.count += 1
    if auction.count == LAST_COUNT:
        settlement.settle(auction, by)
    locks.finish(auction)


@transaction.atomic
def close(auction: Auction, by: User, seen: int) -> None:
    _begin_closing(auction, seen)
    settlement.settle(auction, by)
    locks.finish(auction)


def _begin_closing(auction: Auction, seen: int) -> None:
    locks.begin(auction, Stage.OPEN)
    if seen != auction.version:
        raise Stale(
            _("Something changed just before you did that, so the auction is still open. Check it and try again.")
        )


@transaction.atomic
def strike(auction: Auction, bid: int) -> None:
    """That bidder's previous bid, if any, stands again."""
    locks.begin(auction, Stage.OPEN)
    found = Bid.objects.filter(id=bid, entrant__auction=auction, struck=False)
    locks.tell(
        auction, _("A GM struck out your bid in “%(name)s”."), [*found.values_list("entrant__character", flat=True)]
    )
    found.update(struck=True)
    auction.count = 0
    locks.finish(auction, public=auction.aloud)


@transaction.atomic
def put_back(auction: Auction, outcome: int, by: User) -> None:
    """Returns a slip to the bowl, so that its character draws again."""
    locks.begin(auction, Stage.OPEN)
    found = settlement.outcomes_of(auction).filter(id=outcome)
    characters = [*found.values_list("entrant__character", flat=True)]
    settlement.take_back(auction, found, by, _("The slip went back in the bowl."))
    locks.tell(auction, _("A GM put your slip back in “%(name)s”. Draw again."), characters, asks=True)
    locks.finish(auction, public=False)


@transaction.atomic
def reopen(auction: Auction, by: User, reason: str) -> None:
    """Prizes and payments are taken back, and the bids stand. A bowl's draws stay until each is put back."""
    locks.begin(auction, Stage.CLOSED)
    _require_reason(reason)
    if not auction.bowl:
        settlement.take_back(auction, settlement.outcomes_of(auction), by, reason)
    auction.stage, auction.host = Stage.OPEN, by
    locks.tell(auction, _("A GM has reopened “%(name)s”."), asks=True)
    locks.finish(auction)


@transaction.atomic
def cancel(auction: Auction, by: User, reason: str) -> None:
    """At any stage. Whatever it dealt is taken back."""
    locks.begin(auction, *UNSETTLED, Stage.CLOSED)
    if auction.stage == Stage.PREPARING:
        auction.entrants.update(excused=True)  # They never heard of it.
    elif (outcomes := settlement.outcomes_of(auction)).exists():
        _require_reason(reason)
        settlement.take_back(auction, outcomes, by, reason)
    auction.stage, auction.count = Stage.CANCELLED, 0
    locks.stop_asking(auction)
    locks.tell(auction, _("A GM has cancelled “%(name)s”."))
    locks.finish(auction)


def _require_reason(reason: str) -> None:
    if not reason.strip():
        raise Refused(_("Give a reason. It is recorded in the ledger."))
