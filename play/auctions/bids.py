"""What an entrant does: bid, or draw."""

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext as _

from accounts.models import User
from play.auctions import funds, locks, settlement, standings
from play.auctions.models import Auction, Stage
from web.refusals import Refused, Stale


@transaction.atomic
def bid(auction: Auction, character: str, by: User, points: int) -> None:
    """A bid made aloud binds. A silent one can be changed, or withdrawn with 0, until the close."""
    locks.begin(auction, Stage.OPEN)
    if auction.bowl:
        raise Refused(_("This is a draw. There is nothing to bid on."))
    entrant, places = locks.entrant_in(auction, character), standings.places_in(auction)
    own = next(place.offer.points for place in places if place.offer.entrant == entrant.id)
    if points < (least := standings.least_bid(auction, places, own)) and (points or auction.aloud):
        refusal = Stale if points >= auction.minimum else Refused
        raise refusal(_("%(points)s is not enough. Bid %(least)s or more.") % {"points": points, "least": least})
    most = funds.to_spend(entrant.character, auction.pool, funds.held([character], apart_from=auction)[character])
    if points > most:
        words = {"name": entrant.character.name, "most": most, "points": points}
        raise Refused(_("%(name)s has %(most)s to bid with, which does not cover %(points)s.") % words)
    entrant.bids.create(points=points, by=by)
    locks.stop_asking(auction, entrant)
    if auction.aloud and not entrant.paddle:
        entrant.paddle = (auction.entrants.aggregate(last=Max("paddle"))["last"] or 0) + 1
        entrant.save(update_fields=["paddle"])
    if by.pk != entrant.character.owner_id:
        locks.tell(auction, _("A GM recorded a bid for you in “%(name)s”."), [character])
    auction.count = 0
    if auction.ceiling and standings.sold_out(auction, standings.places_in(auction)) and settlement.prizes_of(auction):
        settlement.settle(auction, auction.host)
    locks.finish(auction, public=auction.aloud)


@transaction.atomic
def draw(auction: Auction, character: str, by: User) -> None:
    """Each entrant draws once, however often it asks."""
    locks.begin(auction, Stage.OPEN)
    if not auction.bowl:
        raise Refused(_("This is an auction. There is nothing to draw."))
    entrant = locks.entrant_in(auction, character)
    if entrant.outcomes.filter(taken_back=None).exists():
        return
    settlement.draw(auction, entrant, auction.host)
    locks.stop_asking(auction, entrant)
    if by.pk != entrant.character.owner_id:
        locks.tell(auction, _("A GM drew for you in “%(name)s”."), [character])
    locks.finish(auction, public=False)
