"""Who stands where in an auction, and what each would get and pay if it closed now."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db.models import OuterRef, QuerySet, Subquery

from characters.models import Standing
from play.auctions.models import Auction, Bid, Entrant


class Offer(NamedTuple):
    entrant: int
    character: str
    paddle: int | None
    luck: int
    points: int  # 0 with no bid.
    bid: int  # Its id, which rises with time; 0 with no bid.


class Place(NamedTuple):
    offer: Offer
    prized: bool
    pays: int


def taking_part() -> QuerySet[Entrant]:
    """Only a GM takes anyone out, by excusing them or declaring a death. A hiatus, retirement or archive does not."""
    return Entrant.objects.filter(excused=False).exclude(character__standing=Standing.DEAD)


def offers_in(auctions: Sequence[Auction]) -> dict[str, list[Offer]]:
    """By auction, one for each entrant who takes part."""
    found: dict[str, list[Offer]] = {auction.id: [] for auction in auctions}
    latest = Bid.objects.filter(entrant=OuterRef("pk"), struck=False).order_by("-id")
    entrants = taking_part().filter(auction__in=list(found))
    rows = entrants.annotate(points=Subquery(latest.values("points")[:1]), bid=Subquery(latest.values("id")[:1]))
    for auction, id, character, paddle, luck, points, bid in rows.values_list(
        "auction", "id", "character", "paddle", "luck", "points", "bid"
    ):
        found[auction].append(Offer(id, character, paddle, luck, points or 0, bid or 0))
    return found


def ranked(auction: Auction, offers: Iterable[Offer]) -> list[Place]:
    """Highest first. Of equal bids made aloud the earlier is ahead; other ties go by lot."""
    order = sorted(offers, key=lambda offer: (-offer.points, offer.bid if auction.aloud else 0, offer.luck))
    places = []
    for rank, offer in enumerate(order):
        if auction.reverse:
            stuck = rank >= len(order) - auction.places
            places.append(Place(offer, stuck, 0 if stuck else offer.points))
        else:
            wins = rank < auction.places and offer.points > 0
            places.append(Place(offer, wins, min(offer.points, auction.ceiling or offer.points) if wins else 0))
    return places


def places_in(auction: Auction) -> list[Place]:
    return ranked(auction, offers_in([auction])[auction.id])


def least_bid(auction: Auction, places: Sequence[Place], own: int) -> int:
    """For a bidder whose bid stands at `own`."""
    if not auction.aloud:
        return auction.minimum
    leaders = [] if auction.reverse else [place.offer.points for place in places if place.prized]
    to_beat = leaders[-1] if len(leaders) == auction.places else 0
    return max(auction.minimum, own + 1, to_beat + 1)


def sold_out(auction: Auction, places: Sequence[Place]) -> bool:
    """Whether every prize has a bid that reaches the ceiling."""
    reached = [place for place in places if auction.ceiling and place.offer.points >= auction.ceiling]
    return len(reached) >= auction.places
