"""Auctions for an example campaign, from demo.yaml."""

from itertools import cycle
from pathlib import Path

from pydantic import Field

from accounts.models import User
from campaigns.models import Campaign
from play.auctions import bids, funds, services
from rules.engine import Pick
from rules.engine.collation import fold
from rules.engine.fields import Label, Model, Text
from rules.engine.parsing import parse_yaml, validate


class Sale(Model):
    name: Label
    kind: Label
    pitch: Text
    terms: dict[str, int] = Field(default_factory=dict)
    prizes: tuple[Pick, ...]
    bids: tuple[int, ...] = ()
    draws: int = 0


def stock(campaign: Campaign, gm: User) -> None:
    """Leaves each one open, for a newcomer to join in. It does nothing where the game lacks these prizes."""
    offered = {entry.id for entry in services.on_offer(campaign)}
    # A plain draft comes first, so that the draw leaves a waiting submission as it is.
    bidders = sorted(services.eligible(campaign).filter(position=0), key=lambda each: (each.review, fold(each.name)))
    for fields in reversed(parse_yaml(Path(__file__).with_suffix(".yaml").read_bytes())):
        sale = validate(Sale, fields)
        if len(bidders) < 2 or not {pick.trait for pick in sale.prizes} <= offered:
            continue
        ids = [character.id for character in bidders]
        auction = services.create(campaign, gm, ids, kind=sale.kind, name=sale.name, pitch=sale.pitch, **sale.terms)
        for pick in sale.prizes:
            services.add_prize(auction, pick)
        services.start(auction, gm)
        for points, character in zip(sale.bids, cycle(bidders)):
            character.refresh_from_db()
            if points <= funds.to_spend(character, auction.pool, funds.held(ids, auction)[character.id]):
                bids.bid(auction, character.id, character.owner or gm, points)
        for character in bidders[: sale.draws]:
            bids.draw(auction, character.id, character.owner or gm)
