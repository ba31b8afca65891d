"""What a GM does to purses and items, and what an owner does with an item alone."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import Campaign
from characters.models import Character
from play.goods import holdings
from play.goods.models import Cause, Item, Movement, Stowed
from play.goods.movements import hundredths, lock_all, post, restate
from play.goods.wares import Ware, item_for
from play.notifications import tell_players
from rules.engine.fields import MAX_NUMBER
from web.refusals import Refused


@dataclass(frozen=True)
class Settlement:
    character_id: str
    money: Decimal | int = 0  # Signed.
    income: Decimal | int = 0  # As `holdings.incomes` gives it.
    returned: Mapping[str, int] = field(default_factory=dict)  # How many leave the character, by item id.


def tell(characters: Iterable[Character], by: User, text: str, matter: str = "") -> None:
    tell_players(characters, text, "goods:character", by, matter=lambda character: matter)


def require_count(quantity: int) -> None:
    if not 1 <= quantity <= MAX_NUMBER:
        raise Refused(_("A quantity is from 1 to 1,000,000."))


@transaction.atomic
def pay(characters: Sequence[Character], by: User, amount: Decimal | int, note: str = "") -> None:
    """To each of them. A negative amount takes money away, though never more than there is."""
    if not amount:
        raise Refused(_("Give an amount other than 0."))
    campaign, locked = _locked(characters)
    cause, change = Cause.GIVEN if amount > 0 else Cause.TAKEN, hundredths(amount)
    post(campaign, locked, [Movement(character_id=id, amount=change, cause=cause, note=note, by=by) for id in locked])
    tell(locked.values(), by, _("The GM has changed %(name)s’s money."))


@transaction.atomic
def give(
    characters: Sequence[Character],
    by: User,
    ware: Ware | Item,
    quantity: int = 1,
    note: str = "",
    quietly: bool = False,
) -> Item:
    """Each of these characters, all of one campaign, gets `quantity`. `quietly` leaves the telling to the caller."""
    require_count(quantity)
    campaign, locked = _locked(characters)
    item = item_for(campaign, ware)
    gifts = [
        Movement(character_id=id, item=item, amount=quantity, cause=Cause.GIVEN, note=note, by=by) for id in locked
    ]
    post(campaign, locked, gifts)
    if not quietly:
        tell(locked.values(), by, _("%(name)s has been given an item."))
    return item


@transaction.atomic
def take_back(character: Character, by: User, item_id: str, quantity: int = 1, note: str = "") -> None:
    part_with(character, by, item_id, quantity, Cause.TAKEN, note)
    tell([character], by, _("The GM has taken an item from %(name)s."))


@transaction.atomic
def part_with(character: Character, by: User, item_id: str, quantity: int, cause: Cause, note: str = "") -> None:
    require_count(quantity)
    campaign, locked = _locked([character])
    gone = Movement(character_id=character.id, item_id=item_id, amount=-quantity, cause=cause, note=note, by=by)
    post(campaign, locked, [gone])


@transaction.atomic
def stow(character: Character, item_id: str, stowed: bool) -> None:
    campaign, locked = _locked([character])
    if item_id not in {held.id for held in holdings.items_by_character(locked)[character.id]}:
        raise Refused(_("%(name)s no longer has that item.") % {"name": character.name})
    if stowed:
        Stowed.objects.update_or_create(character=character, item_id=item_id, defaults={"quantity": None})
    else:
        Stowed.objects.filter(character=character, item_id=item_id).delete()
    restate(campaign, list(locked.values()))


@transaction.atomic
def settle(
    campaign: Campaign,
    by: User,
    note: str,
    settlements: Sequence[Settlement],
    locked: dict[str, Character] | None = None,
) -> None:
    """A check-out's money and items, for everyone or no one. It tells nobody. `Short` says who has too little.

    It writes `Character.belongings`, so save any other part of those before it, or read them again after it.
    `locked` saves reading the characters, where the caller has them from `lock_all`, and up to date.
    """
    locked, movements = locked or lock_all(campaign, (each.character_id for each in settlements)), []
    for each in settlements:
        lines: list[tuple[Cause, str | None, int]] = [
            (Cause.INCOME, None, hundredths(each.income)),
            (Cause.CHECKOUT, None, hundredths(each.money)),
        ]
        if any(count < 0 for count in each.returned.values()):
            raise Refused(_("The number of an item returned cannot be below 0."))
        lines += [(Cause.CHECKOUT, item, -count) for item, count in each.returned.items()]
        movements += [
            Movement(character_id=each.character_id, item_id=item, amount=amount, cause=cause, note=note, by=by)
            for cause, item, amount in lines
            if amount
        ]
    post(campaign, locked, movements)


def _locked(characters: Sequence[Character]) -> tuple[Campaign, dict[str, Character]]:
    if not characters:
        raise Refused(_("Tick at least one character."))
    campaign = characters[0].campaign
    return campaign, lock_all(campaign, (character.id for character in characters))
