"""A GM's decisions about a character whose player missed an auction, or entered it with another character."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from characters.ledger import auction_lots
from characters.locks import lock
from characters.models import Character
from play.auctions import absences, locks, settlement
from play.auctions.models import Auction, Bid, Entrant, Outcome, Stage
from rules.engine import State
from rules.engine.character.picks import Lot
from web.refusals import Stale


@transaction.atomic
def clear(auction: Auction, character: str) -> None:
    """It can be played as it is, and its player's other characters keep what they have."""
    absence = _begin(auction, character)
    entrant = _place_of(auction, absence.character)
    entrant.cleared = True
    entrant.save(update_fields=["cleared"])
    locks.finish(auction, public=False)


@transaction.atomic
def bring_in(auction: Auction, character: str, by: User) -> None:
    """A latecomer joins what is under way, or draws from what is left in a closed bowl."""
    absence = _begin(auction, character)
    if absence.others or not (auction.running or auction.bowl):
        raise Stale(_("That character cannot be added to this auction now, so nothing was changed."))
    entrant = auction.entrants.create(character=absence.character, played_by_id=absence.character.owner_id)
    if auction.running:
        locks.tell(auction, _("“%(name)s” is open."), [character], asks=True)
    else:
        settlement.draw(auction, entrant, by)
        locks.tell(auction, _("A GM drew for you in “%(name)s”."), [character])
    locks.finish(auction, public=auction.aloud)


@transaction.atomic
def move(auction: Auction, character: str, former: str, by: User) -> None:
    """It changes places with its player's `former` character: bids, prize and payment all go across."""
    absence = _begin(auction, character)
    if not (place := next((each for each, _outcome in absence.others if each.character_id == former), None)):
        raise Stale(_("That has already been decided, so nothing was changed."))
    own = _place_of(auction, absence.character)
    outcomes = settlement.outcomes_of(auction).filter(entrant__in=(own, place))
    moving = [(own if each.entrant_id == place.id else place, each) for each in outcomes]
    reason = _("Moved to another character of the same player.")
    settlement.take_back(auction, outcomes, by, reason)
    _exchange(own, place)
    for entrant, outcome in moving:
        entrant.character.campaign = auction.campaign
        lock(entrant.character)
        settlement.deal_again(auction, entrant, by, outcome)
    locks.tell(auction, _("A GM has moved your part in “%(name)s” to another of your characters."), [character])
    locks.finish(auction, public=auction.aloud)


def _exchange(own: Entrant, other: Entrant) -> None:
    mine, theirs = (list(each.bids.values_list("id", flat=True)) for each in (own, other))
    Bid.objects.filter(id__in=mine).update(entrant=other)
    Bid.objects.filter(id__in=theirs).update(entrant=own)
    Entrant.objects.filter(id__in=(own.id, other.id)).update(paddle=None)
    for name in ("paddle", "luck", "excused"):
        held = getattr(own, name)
        setattr(own, name, getattr(other, name))
        setattr(other, name, held)
    own.cleared, other.cleared = not other.excused, False
    Entrant.objects.bulk_update([own, other], ["paddle", "luck", "excused", "cleared"])


def _begin(auction: Auction, character: str) -> absences.Absence:
    locks.begin(auction, Stage.OPEN, Stage.CLOSED, also=[character])
    if not (absence := next((each for each in absences.in_auction(auction) if each.character.id == character), None)):
        raise Stale(_("That has already been decided, so nothing was changed."))
    return absence


def _place_of(auction: Auction, character: Character) -> Entrant:
    """One that takes no part, if it has none."""
    outside = {"excused": True, "played_by_id": character.owner_id}
    return auction.entrants.get_or_create(character=character, defaults=outside)[0]


def deal_what_waited(character: Character, by: User) -> None:
    """A copy with a history has neither a creation nor a ledger to take a lot until then."""
    if not (outcomes := Outcome.objects.filter(entrant__character=character, taken_back=None).order_by("id")):
        return
    held = {lot.id for lot in State.model_validate(character.checkpoint).lots}
    for lot in (Lot.model_validate(outcome.lot) for outcome in outcomes):
        if lot.id not in held:
            auction_lots.deal(character, by, lot)
