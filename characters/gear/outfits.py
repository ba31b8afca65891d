"""A draft's gear with its campaign's starting money, in the words that pages show."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters import hooks
from characters.models import Character
from rules.engine import Draft, Pack, Rules, Sheet
from rules.engine.cache import cached_per_ruleset
from rules.engine.character.belongings import Belongings
from rules.engine.character.picks import StartingItem
from rules.engine.character.wording import joined
from rules.engine.play_schemas.money import Money, StartingMoney, sum_text
from rules.engine.table.starting_gear import Budget, Chosen, Stock, as_starting_gear, chosen_from, on_offer, percent_on
from rules.games import fitted_to, pack_in_request, play_under
from rules.pinning import pinned


class Entry(NamedTuple):
    """One thing that is carried, as a list shows it."""

    id: str
    name: str
    quantity: int
    cost: str  # Of them all. Empty if the catalogue has no price.
    assumed: bool  # That is not the book's price.
    write_in: bool
    secret: bool
    description: str  # The catalogue's.
    note: str
    ruling: str  # Why a GM has to allow it, if one does.

    @property
    def label(self) -> str:
        return counted(self.name, self.quantity)


def counted(name: str, quantity: int) -> str:
    return name if quantity == 1 else f"{name} ×{quantity:,}"


@dataclass(frozen=True)
class Outfit:
    """Its sums are text. `purse` and `left` are empty where there is no limit, as for an NPC."""

    budget: Budget
    terms: StartingMoney

    def text(self, hundredths: int | None) -> str:
        return "" if hundredths is None else sum_text(self.terms.currency, Decimal(hundredths).scaleb(-2))

    @property
    def purse(self) -> str:
        return self.text(self.budget.purse)

    @property
    def spent(self) -> str:
        return self.text(self.budget.spent)

    @property
    def left(self) -> str:
        return self.text(self.budget.left)

    @property
    def items(self) -> list[Entry]:
        return [
            Entry(
                id=each.line.id,
                name=each.name,
                quantity=each.line.quantity,
                cost="" if each.stock and each.stock.price is None else self.text(each.cost),
                assumed=each.as_listed and bool(each.stock and each.stock.assumed),
                write_in=each.line.write_in,
                secret=each.line.secret,
                description=each.stock.description if each.stock else "",
                note=each.line.note,
                ruling=self._ruling(each),
            )
            for each in self.budget.items
        ]

    @property
    def problem(self) -> str:
        """What stands in the way of submitting, if anything does."""
        if not self.budget.overspent:
            return ""
        text = _("The gear costs %(spent)s, which is %(over)s more than the starting money of %(purse)s.")
        return text % {"spent": self.spent, "over": self.text(self.budget.overspent), "purse": self.purse}

    @property
    def remedy(self) -> str:
        """What would have to be put back to end the problem, if there is one."""
        names = {each.line.id: each.name for each in self.budget.items}
        items = [counted(names[id], count) for id, count in self.budget.to_put_back().items()]
        return joined(items) if items else ""

    @property
    def rulings(self) -> Iterator[str]:
        return (each.ruling for each in self.items if each.ruling)

    def _ruling(self, each: Chosen) -> str:
        if each.as_listed:
            return ""
        words = {"name": counted(each.name, each.line.quantity), "cost": self.text(each.cost)}
        if each.line.write_in:
            return _("%(name)s is a write-in, priced at %(cost)s, for the GM to allow.") % words
        if not each.stock:
            return (
                _("%(name)s is not on offer in this campaign. If the GM allows it, it comes with no figures.") % words
            )
        if each.stock.price is None:
            return _("%(name)s has no price in this game, so it is for the GM to allow.") % words
        listed = self.text(100 * each.stock.price * each.line.quantity)
        return _("%(name)s is priced at %(cost)s, but the catalogue asks %(listed)s.") % {**words, "listed": listed}

    def beside(self, held: Belongings) -> Belongings:
        """A draft may also have been given things, or bought them in the campaign's shop."""
        money = " + ".join(filter(None, (self.left, held.money)))
        items = (*(each.carried for each in self.budget.items), *held.items)
        return held.model_copy(update={"money": money, "items": items})


def chooses_gear(character: Character) -> bool:
    """Until its first approval, unless it comes with a history and money or gear of its own."""
    funded = character.checkpoint and (character.has_gear or "money" in character.claimed.get("possessions", {}))
    return not character.approved and ("gear" in character.draft or not funded)


def money_under(rules: Rules) -> Money:
    return play_under(rules).money or Money()


def offer_under(rules: Rules) -> dict[str, Stock]:
    """Nothing, if these rules are too old for the file that says what is withheld."""
    return _offer(rules, pack_in_request(rules))


@cached_per_ruleset(size=60_000)  # It adds a tenth to the Gear step. An installed pack can be replaced, so it is a key.
def _offer(rules: Rules, _pack: Pack | None) -> dict[str, Stock]:
    game = fitted_to(rules)
    return {} if game.lost("money") else on_offer(game.gear, game.play.money or Money(), rules)


def terms_of(campaign: Campaign) -> StartingMoney:
    """The GM's, or else the game's. It takes one query."""
    game = fitted_to(pinned(campaign.rules_id))
    money = game.play.money or Money().but(currency=game.gear.currency)
    default = StartingMoney(money.currency, money.starting.purse, money.starting.assumed)
    return next(filter(None, hooks.starting_money_sought(campaign)), default)


def outfit_of(character: Character, sheet: Sheet, terms: StartingMoney | None = None) -> Outfit:
    """`sheet` is that of the draft, or of a first revision."""
    sheet, terms = sheet.whole, terms or terms_of(character.campaign)
    items = chosen_from(offer_under(sheet.rules), sheet.draft.gear)
    purse = None if sheet.exempt else terms.purse
    return Outfit(Budget(items, purse, percent_on(sheet, money_under(sheet.rules))), terms)


def outfit_if_any(character: Character, sheet: Sheet, terms: StartingMoney | None = None) -> Outfit | None:
    """None, and no query, for a character that has chosen no gear or is past its first approval."""
    return outfit_of(character, sheet, terms) if sheet.whole.draft.gear and not character.approved else None


def gear_for_copy(original: Character, rules: Rules) -> tuple[StartingItem, ...]:
    """A copy has to buy what its approved original carries. Write-ins keep the prices that they were allowed at."""
    if not original.approved:
        return Draft.model_validate(original.draft).gear
    if not original.has_gear:
        return ()
    first = original.revisions.filter(first=True).order_by("number").values_list("draft", flat=True).last() or {}
    held = Belongings.model_validate(original.belongings).items
    return as_starting_gear(offer_under(rules), held, Draft.model_validate(first).gear)
