"""Applies an auction's outcomes to characters, or undoes them. The caller holds the auction's locks."""

import secrets
from collections.abc import Sequence

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.ids import random_id
from accounts.models import User
from characters import sheets
from characters.ledger import auction_lots
from characters.models import Character
from characters.rule_changes import hidden_entries
from play.auctions import funds, locks, standings
from play.auctions.models import Auction, Entrant, Outcome, Prize, Stage
from rules.engine import Pick
from rules.engine.character.line_keys import key_of
from rules.engine.character.picks import Lot
from rules.engine.character.wording import joined, label_of
from rules.pinning import pinned
from web.refusals import Refused


def outcomes_of(auction: Auction) -> QuerySet[Outcome]:
    return Outcome.objects.filter(entrant__auction=auction, taken_back=None)


def prizes_of(auction: Auction) -> list[Prize]:
    """Those that the campaign's rules still have."""
    entries = pinned(auction.campaign.gm_rules_id).entries
    prizes = auction.prizes.filter(withdrawn=False)
    return [prize for prize in prizes if (entry := entries.get(prize.pick["trait"])) and not entry.unavailable]


def slips_left(auction: Auction) -> list[Prize]:
    drawn = set(outcomes_of(auction).values_list("slip", flat=True))
    return [prize for prize in prizes_of(auction) if prize.id not in drawn]


def settle(auction: Auction, by: User) -> None:
    """Closes it. In a bowl, whoever has not drawn draws now."""
    taking_part = standings.taking_part().filter(auction=auction).select_related("character")
    entrants = {entrant.id: entrant for entrant in taking_part.order_by("luck")}
    for entrant in entrants.values():
        entrant.character.campaign = auction.campaign
    if auction.bowl:
        done = set(outcomes_of(auction).values_list("entrant", flat=True))
        for entrant in (entrant for id, entrant in entrants.items() if id not in done):
            draw(auction, entrant, by)
    else:
        if not (prizes := prizes_of(auction)):
            raise Refused(_("There is no prize that the campaign's rules allow. Add one first."))
        for offer, prized, pays in standings.ranked(auction, _payable(auction, entrants)):
            if prized or pays:
                _deal(auction, entrants[offer.entrant], by, prizes if prized else (), pays)
    auction.stage, auction.count = Stage.CLOSED, 0
    locks.stop_asking(auction)
    locks.tell(auction, _("“%(name)s” has closed. See the result."))


def _payable(auction: Auction, entrants: dict[int, Entrant]) -> list[standings.Offer]:
    """A GM or new rules may have taken points since a bid was made. It then counts for what can still be paid."""
    offers = standings.offers_in([auction])[auction.id]
    promised = funds.held([offer.character for offer in offers if offer.points], apart_from=auction)
    for number, offer in enumerate(offers):
        if offer.points:
            points = funds.to_spend(entrants[offer.entrant].character, auction.pool, promised[offer.character])
            offers[number] = offer._replace(points=min(points, offer.points) if points >= auction.minimum else 0)
    return offers


def draw(auction: Auction, entrant: Entrant, by: User) -> None:
    """At random, from the slips that would be new to the character if there are any."""
    if not (slips := slips_left(auction)):
        raise Refused(_("No slips are left in the bowl. A GM must add more first."))
    sheet, rules = sheets.draft_sheet(entrant.character), pinned(auction.campaign.gm_rules_id)
    held = {key_of(sheet.rules, pick) for pick in sheet.state.picks}
    slip = secrets.choice([slip for slip in slips if key_of(rules, Pick(**slip.pick)) not in held] or slips)
    _deal(auction, entrant, by, [slip], 0)


def deal_again(auction: Auction, entrant: Entrant, by: User, outcome: Outcome) -> None:
    """Gives another entrant an outcome that has been taken back, with any line that the first had already."""
    prizes = [prize for prize in prizes_of(auction) if outcome.prized and outcome.slip_id in (None, prize.id)]
    if outcome.prized and not prizes:
        raise Refused(_("The campaign's rules no longer have that prize, so it cannot be moved."))
    _deal(auction, entrant, by, prizes, outcome.points)


def _deal(auction: Auction, entrant: Entrant, by: User, prizes: Sequence[Prize], points: int) -> None:
    character, rules = entrant.character, pinned(auction.campaign.gm_rules_id)
    picks = tuple(Pick(**prize.pick).but(id=f"lot-{random_id()}", secret=True, locked=True) for prize in prizes)
    hidden = {pick.trait for pick in picks if rules.entries[pick.trait].hidden} - set(character.unlocked)
    _know(character, hidden, True)
    if not prizes:
        label = _("Paid to escape in %(name)s")
    elif auction.bowl:
        label = _("Drawn in %(name)s")
    elif auction.reverse:
        label = _("Lost in %(name)s")
    else:
        label = _("Won in %(name)s")
    lot = Lot(id=random_id(), label=label % {"name": auction.name}, pool=auction.pool, points=points, picks=picks)
    lot = auction_lots.deal(character, by, lot)
    entrant.outcomes.create(
        prized=bool(prizes),
        lot=sheets.stored(lot),
        prize=joined(label_of(rules, pick) for pick in lot.picks) if lot.picks else "",
        slip=prizes[0] if auction.bowl else None,
        unlocked=sorted(hidden),
    )
    entrant.played_by_id = character.owner_id or entrant.played_by_id
    entrant.save(update_fields=["played_by"])


def take_back(auction: Auction, outcomes: QuerySet[Outcome], by: User, reason: str) -> None:
    for outcome in outcomes.select_related("entrant__character"):
        character = outcome.entrant.character
        character.campaign = auction.campaign
        _know(character, set(outcome.unlocked), False)
        auction_lots.take_back(character, by, Lot.model_validate(outcome.lot), reason)
        outcome.taken_back = timezone.now()
        outcome.save(update_fields=["taken_back"])


def _know(character: Character, hidden: set[str], known: bool) -> None:
    """A hidden entry must be in a character's own rules before it can be on its sheet."""
    if not hidden:
        return
    follows = character.draft_rules_id == character.present_rules_id
    character.unlocked = sorted({*character.unlocked, *hidden} if known else set(character.unlocked) - hidden)
    hidden_entries.refresh(character)
    if follows:
        character.draft_rules_id = character.present_rules_id
    character.save(update_fields=["unlocked", "own_rules", "draft_rules"])
