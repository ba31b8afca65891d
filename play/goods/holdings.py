"""What characters have and earn, added up from the movements. Sums are `Decimal`s with two places."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from django.db.models import BigIntegerField, OuterRef, Q, QuerySet, Subquery, Sum, Value
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters import sheets
from characters.models import Character
from play.goods.models import Economy, Item, Movement, Salary, Stowed
from play.tools import play_of
from rules.engine.collation import fold
from rules.engine.formulas import Number
from rules.engine.play_schemas.money import Money, hundredths_of, sum_text
from rules.engine.table.starting_gear import percent_on
from rules.games import fitted_to
from web.refusals import Refused

_ALL = BigIntegerField.MAX_BIGINT


class Pile(NamedTuple):
    """The carried or the stowed part of a stack."""

    stowed: bool
    quantity: int
    masked: int


@dataclass(frozen=True)
class Held:
    item: Item
    quantity: int
    stowed: int  # How many of them are put away.
    masked: int  # How many of them came to an alternate identity.

    @property
    def id(self) -> str:
        return self.item.id

    @property
    def name(self) -> str:
        return self.item.name

    @property
    def carried(self) -> int:
        return self.quantity - self.stowed

    def piles(self) -> list[Pile]:
        """Those that came to an alternate identity are the first to be carried, so a shared sheet shows no change."""
        masked = min(self.masked, self.carried)
        both = Pile(False, self.carried, masked), Pile(True, self.stowed, self.masked - masked)
        return [pile for pile in both if pile.quantity]


def money_rules(campaign: Campaign) -> Money:
    return play_of(campaign).money or Money()


def economy_of(campaign: Campaign) -> Economy:
    found = Economy.objects.filter(campaign=campaign).first()
    return found or Economy(campaign=campaign, currency=money_rules(campaign).currency, version=0)


def from_hundredths(hundredths: int) -> Decimal:
    return Decimal(hundredths).scaleb(-2)


def money_text(economy: Economy, amount: Decimal | int) -> str:
    """`economy` is from `economy_of`."""
    return sum_text(economy.currency, amount)


def hundredths_text(economy: Economy, hundredths: int) -> str:
    return money_text(economy, from_hundredths(hundredths))


def balances(character_ids: Iterable[str]) -> dict[str, Decimal]:
    ids = list(character_ids)
    rows = Movement.objects.filter(character__in=ids, item=None).values_list("character").annotate(Sum("amount"))
    sums = dict(rows)
    return {id: from_hundredths(int(sums.get(id, 0))) for id in ids}


def items_by_character(character_ids: Iterable[str]) -> dict[str, list[Held]]:
    """In order of name, secret ones included."""
    ids = list(character_ids)
    held = _held(Movement.objects.filter(character__in=ids, item__isnull=False))
    return {id: sorted(held[id], key=lambda each: (fold(each.name), each.id)) for id in ids}


def holders_of(item: Item) -> dict[str, Held]:
    """By character."""
    return {id: held for id, (held,) in _held(Movement.objects.filter(item=item)).items()}


def _held(moved: QuerySet[Movement]) -> defaultdict[str, list[Held]]:
    stowed = Stowed.objects.filter(character=OuterRef("character"), item=OuterRef("item"))
    away = Subquery(stowed.values(some=Coalesce("quantity", Value(_ALL), output_field=BigIntegerField())))
    sums = moved.values("character", "item").annotate(count=Sum("amount")).filter(count__gt=0).annotate(away=away)
    sums = sums.annotate(unseen=Sum("amount", filter=Q(masked=True), default=0))
    rows = list(sums.values_list("character", "item", "count", "away", "unseen"))
    items = {item.id: item for item in Item.objects.filter(id__in=moved.values("item"))}
    held = defaultdict(list)
    for character, item, count, away, unseen in rows:
        held[character].append(
            Held(items[item], int(count), int(min(count, away or 0)), int(max(0, min(count, unseen))))
        )
    return held


def percent_of(character: Character) -> Number:
    sheet = sheets.sheet_in_force(character)
    if (game := fitted_to(sheet.rules)).lost("money"):
        text = _("%(name)s uses an earlier version of the rules, which lacks the value that income is based on.")
        raise Refused(text % {"name": character.name})
    return percent_on(sheet, game.play.money or Money())


class Percents:
    """`percent_of` for many characters, worked out before any lock is taken."""

    def __init__(self, characters: Iterable[Character] = ()) -> None:
        self._known: dict[tuple[str, str | None], tuple[object, Number]] = {}
        for character in characters:
            if character.approved:
                with suppress(Refused):
                    self._known[character.id, character.rules_id] = character.checkpoint, percent_of(character)

    def __call__(self, character: Character) -> Number:
        known = self._known.get((character.id, character.rules_id))
        return known[1] if known and known[0] == character.checkpoint else percent_of(character)


def scaled(whole: int, character: Character, percent: Callable[[Character], Number] = percent_of) -> Decimal:
    return from_hundredths(hundredths_of(whole, percent(character)) if whole else 0)


def incomes(characters: Iterable[Character], percents: Percents | None = None) -> dict[str, Decimal]:
    """For characters of one campaign: each one's salary, or else the common income, scaled."""
    if not (characters := list(characters)):
        return {}
    campaign = characters[0].campaign
    common = economy_of(campaign).income
    salaries = Salary.objects.filter(character__campaign=campaign).exclude(amount=None)
    own = dict(salaries.values_list("character", "amount"))
    return {each.id: scaled(own.get(each.id, common) or 0, each, percents or percent_of) for each in characters}
