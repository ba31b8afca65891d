"""Movements, offers and items in the words that pages show."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Prefetch, QuerySet

from campaigns.models import Campaign
from characters.models import Character
from play.goods import holdings
from play.goods.models import Item, Movement, Trade, TradeLine
from play.goods.shop import OnSale, on_sale
from rules.engine.character import belongings
from rules.engine.character.wording import number_text
from rules.pinning import pinned


@dataclass(frozen=True)
class Entry:
    movement: Movement
    change: str
    balance: str  # Empty beside an item.


@dataclass(frozen=True)
class Thing:
    text: str
    description: str = ""
    bonuses: str = ""
    secret: bool = False


@dataclass(frozen=True)
class Offer:
    trade: Trade
    offered: list[Thing]
    asked: list[Thing]


class Wording:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.economy = campaign, holdings.economy_of(campaign)

    @cached_property
    def _targets(self) -> dict[str, str]:
        return belongings.targets(pinned(self.campaign.rules_id))

    def money(self, hundredths: int) -> str:
        return holdings.hundredths_text(self.economy, hundredths)

    def bonuses(self, item: Item) -> str:
        known = [bonus for bonus in item.bonuses if bonus["to"] in self._targets]
        return ", ".join(f"{self._targets[each['to']]} {number_text(each['add'], signed=True)}" for each in known)

    def statement(self, character: Character) -> list[Entry]:
        """The latest first."""
        balance, entries = 0, []
        for each in Movement.objects.filter(character=character).select_related("item").order_by("id"):
            sign = "−" if each.amount < 0 else "+"
            if each.item:
                entries.append(Entry(each, f"{sign}{abs(each.amount):,} {each.item.name}", ""))
            else:
                balance += each.amount
                entries.append(Entry(each, sign + self.money(abs(each.amount)), self.money(balance)))
        return entries[::-1]

    def offers(self, trades: QuerySet[Trade], most: int | None = None) -> list[Offer]:
        """The latest first."""
        lines = Prefetch("lines", TradeLine.objects.select_related("item"))
        return [
            Offer(trade, self._things(trade.lines.all(), False), self._things(trade.lines.all(), True))
            for trade in trades.prefetch_related(lines).order_by("-created")[:most]
        ]

    def _things(self, lines: Iterable[TradeLine], asked: bool) -> list[Thing]:
        return [
            Thing(f"{line.amount:,} × {item.name}", item.description, self.bonuses(item), item.secret)
            if (item := line.item)
            else Thing(self.money(line.amount))
            for line in lines
            if line.asked == asked
        ]

    def shop(self) -> list[tuple[OnSale, str, str]]:
        """Each with its price and its bonuses."""
        return [
            (each, self.money(each.listing.price), self.bonuses(each.listing.item)) for each in on_sale(self.campaign)
        ]
