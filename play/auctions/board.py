"""An auction as one viewer may see it. What a bidder may not know is left out here, and never reaches a template."""

from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from accounts.models import User
from characters.models import Character
from play.auctions import funds, settlement, standings
from play.auctions.models import Auction, Outcome, Stage
from play.tools import play_of
from rules.engine.collation import fold
from rules.pinning import pinned


@dataclass
class Row:
    name: str
    points: int
    prized: bool | None = None  # None while the viewer may not know.
    mine: bool = False
    # For its own player and the GMs:
    character: Character | None = None
    outcome: Outcome | None = None
    bid: int = 0
    least: int = 0
    most: int = 0


@dataclass
class Board:
    stamp: str
    rows: list[Row] = field(default_factory=list)

    @property
    def by_name(self) -> list[Row]:
        """Those that the viewer may bid for, in an order that bids do not change."""
        known = {(fold(row.name), row.character.id): row for row in self.rows if row.character}
        return [known[key] for key in sorted(known)]

    @property
    def mine(self) -> list[Row]:
        return [row for row in self.by_name if row.mine]

    @property
    def any_out_of_play(self) -> bool:
        return any(row.character and not row.character.in_play for row in self.rows)

    @property
    def bids(self) -> list[Row]:
        return [row for row in self.rows if row.points]


def stamp_of(auction: Auction) -> str:
    """It changes when the viewer has something new to see, and only then."""
    return f"{auction.stage}-{auction.version if auction.campaign.viewed_by_gm else auction.news}"


def kind_name(auction: Auction) -> str:
    terms = play_of(auction.campaign).auctions
    return terms.bowl if terms and auction.bowl else auction.get_kind_display()


def pool_name(auction: Auction) -> str:
    pool = pinned(auction.campaign.rules_id).pools.get(auction.pool)
    return pool.name if pool else auction.pool


def board_for(auction: Auction, user: User) -> Board:
    gm, places, board = auction.campaign.viewed_by_gm, standings.places_in(auction), Board(stamp_of(auction))
    known = Character.objects.filter(id__in=[place.offer.character for place in places]).select_related("owner")
    characters = (known if gm else known.filter(owner=user)).in_bulk()
    outcomes = {outcome.entrant_id: outcome for outcome in settlement.outcomes_of(auction)}
    own = [id for id, character in characters.items() if character.owner_id == user.pk]
    promised = funds.held(own, apart_from=auction) if auction.running and not auction.bowl else None
    for offer, prized, _pays in places:
        row, outcome = Row(_("Bidder %(paddle)s") % {"paddle": offer.paddle}, offer.points), outcomes.get(offer.entrant)
        if auction.stage == Stage.CLOSED:
            row.prized = bool(outcome and outcome.prized)
        elif auction.running and not auction.bowl and (auction.aloud or gm):
            # Among those who have not bid, the lot is not revealed before the close.
            row.prized = prized or (auction.reverse and not offer.points)
        if character := characters.get(offer.character):
            character.campaign = auction.campaign
            row.name, row.character, row.outcome, row.bid = character.name, character, outcome, offer.bid
            row.mine = character.id in own
            if row.mine and promised is not None:
                row.least = standings.least_bid(auction, places, offer.points)
                row.most = funds.to_spend(character, auction.pool, promised[character.id])
        if character or (auction.aloud and offer.points):
            board.rows.append(row)
    if auction.bowl or auction.stage == Stage.PREPARING:
        board.rows = board.by_name
    return board
