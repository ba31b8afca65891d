"""What characters have and earn, added up from the movements. Sums are `Decimal`s with two places."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from django.db.models import Exists, OuterRef, Q, Sum

from campaigns.models import Campaign
from characters import sheets
from characters.models import Character
from play.goods.models import Economy, Item, Movement, Salary, Stowed
from rules.engine.formulas import Number
from rules.engine.play.money import Money, hundredths_of
from rules.shelf import play_in


@dataclass(frozen=True)
class Held:
    item: Item
    quantity: int
    stowed: bool
    masked: int  # How many of them came to an alternate identity.

    @property
    def id(self) -> str:
        return self.item.id

    @property
    def name(self) -> str:
        return self.item.name


def money_rules(campaign: Campaign) -> Money:
    return play_in(campaign.game).money or Money()


def economy_of(campaign: Campaign) -> Economy:
    found = Economy.objects.filter(campaign=campaign).first()
    return found or Economy(campaign=campaign, currency=money_rules(campaign).currency, version=0)


def from_hundredths(hundredths: int) -> Decimal:
    return Decimal(hundredths).scaleb(-2)


def money_text(economy: Economy, amount: Decimal | int) -> str:
    """As in $1,250 and −$7.50. `economy` is from `economy_of`."""
    digits = f"{abs(Decimal(amount)):,.2f}".removesuffix(".00")
    return ("−" if amount < 0 else "") + economy.currency.replace("{}", digits)


def balances(character_ids: Iterable[str]) -> dict[str, Decimal]:
    ids = list(character_ids)
    rows = Movement.objects.filter(character__in=ids, item=None).values_list("character").annotate(Sum("amount"))
    sums = dict(rows)
    return {id: from_hundredths(int(sums.get(id, 0))) for id in ids}


def items_by_character(character_ids: Iterable[str]) -> dict[str, list[Held]]:
    """In order of name, secret ones included."""
    ids = list(character_ids)
    stowed = Exists(Stowed.objects.filter(character=OuterRef("character"), item=OuterRef("item")))
    moved = Movement.objects.filter(character__in=ids, item__isnull=False)
    sums = moved.values("character", "item").annotate(count=Sum("amount")).filter(count__gt=0).annotate(away=stowed)
    sums = sums.annotate(unseen=Sum("amount", filter=Q(masked=True), default=0))
    rows = list(sums.values_list("character", "item", "count", "away", "unseen"))
    items = {item.id: item for item in Item.objects.filter(id__in=moved.values("item"))}
    held = defaultdict(list)
    for character, item, count, away, unseen in rows:
        held[character].append(Held(items[item], int(count), away, int(min(count, unseen))))
    return {id: sorted(held[id], key=lambda each: (each.name.casefold(), each.id)) for id in ids}


def percent_of(character: Character, rules: Money) -> Number:
    figure = sheets.sheet_in_force(character).values.get(rules.scaled_by) if rules.scaled_by else None
    return figure.value if figure else 100


def scaled(whole: int, character: Character, rules: Money) -> Decimal:
    return from_hundredths(hundredths_of(whole, percent_of(character, rules)) if whole else 0)


def incomes(characters: Iterable[Character]) -> dict[str, Decimal]:
    """For characters of one campaign: each one's salary, or else the common income, scaled."""
    if not (characters := list(characters)):
        return {}
    campaign = characters[0].campaign
    common, rules = economy_of(campaign).income, money_rules(campaign)
    salaries = Salary.objects.filter(character__campaign=campaign).exclude(amount=None)
    own = dict(salaries.values_list("character", "amount"))
    return {each.id: scaled(own.get(each.id, common) or 0, each, rules) for each in characters}
