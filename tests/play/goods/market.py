"""Two players' characters, each with $100, and shortcuts to what they have."""

from dataclasses import dataclass

from characters.models import Sharing
from characters.sheet import sharing
from play.goods import holdings, income, services
from play.goods.trades import offers, parties
from play.goods.trades.offers import Bundle
from play.goods.wares import Ware
from tests.play.planting import switch_on
from tests.rules.builders import pick
from tests.support.table import Table

AVERAGE = [pick(stat, 2) for stat in ("str", "dex", "iq", "will")]


def money(character):
    return holdings.balances([character.id])[character.id]


def items(character):
    return {held.name: held.quantity for held in holdings.items_by_character([character.id])[character.id]}


def offer(proposer, recipient, money=0, items=None, price=0):
    sides = parties.known_to(recipient, proposer), parties.known_to(proposer, recipient)
    return offers.propose(*sides, proposer.owner, Bundle(money, items or {}), price)


@dataclass
class Market:
    table: Table
    ann: object
    bob: object

    @classmethod
    def open(cls, **rules):
        table = Table.set(**rules)
        switch_on(table.campaign, "goods")
        income.set_terms(table.campaign, 0, "${}", 100, 10)
        ann, bob = table.approved(*AVERAGE, name="Ann"), table.approved(*AVERAGE, name="Bob", owner=table.fellow)
        for character in (ann, bob):
            sharing.share(character, Sharing.SUMMARY)
        return cls(table, ann, bob)

    @property
    def gm(self):
        return self.table.gm

    @property
    def campaign(self):
        return self.table.campaign

    def give(self, character, name, quantity=1, **fields):
        return services.give([character], self.gm, Ware(name=name, **fields), quantity).id
