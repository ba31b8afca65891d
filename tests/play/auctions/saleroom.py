"""A Glowing Portal table whose characters start with the assumed 50 Advantage points."""

from characters import sheets
from characters.ledger import reconcile
from play.auctions import bids, services
from play.auctions.models import Auction
from rules.engine import Pick
from tests.play.planting import switch_on
from tests.support.factories import MembershipFactory
from tests.support.table import Table, fresh

MEMORY = {"trait": "eidetic-memory"}  # 30 points to buy.
AMBIDEXTROUS = {"trait": "ambidextrous"}  # 20.
ENEMY = {"trait": "enemy", "subject": "Zanzibar", "options": {"degree": "minor"}}  # Worth 50.
SHY = {"trait": "shy", "options": {"degree": "minor"}}


class Saleroom:
    def __init__(self, **rules):
        self.table = table = Table.set(game="glowing-portal", **rules)
        self.campaign, self.gm = table.campaign, table.gm
        switch_on(self.campaign, "auctions")
        self.ada, self.bo = table.draft(name="Adaline"), table.draft(name="Boswell", owner=table.fellow)

    def another(self, name="Cyrus"):
        return self.table.draft(name=name, owner=MembershipFactory(campaign=self.campaign).user)

    def open(self, kind="open", prizes=(MEMORY,), among=None, name="Lot 1", **terms):
        ids = [character.id for character in among or (self.ada, self.bo)]
        auction = services.create(self.campaign, self.gm, ids, kind=kind, name=name, **terms)
        for prize in prizes:
            services.add_prize(auction, Pick(**prize))
        services.start(auction, self.gm)
        return auction

    def close(self, auction):
        services.close(auction, self.gm, now(auction).version)

    def sell(self, character, points, **terms):
        auction = self.open(**terms)
        bid(auction, character, points)
        self.close(auction)
        return auction


def now(auction):
    return Auction.objects.select_related("campaign").get(id=auction.id)


def bid(auction, character, points):
    bids.bid(now(auction), character.id, character.owner, points)


def has(character, pool="advantages"):
    """The locked traits on the sheet in force, and the points left in a pool. The books must balance too."""
    character = fresh(character)
    assert not list(reconcile.faults_of(character))
    sheet = sheets.sheet_in_force(character)
    return [line.pick.trait for line in sheet.lines if line.pick.locked], sheet.left[pool]
