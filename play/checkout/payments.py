"""A receipt's money and items."""

from collections import Counter
from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import Campaign
from play.checkout.cells import Line
from play.checkout.models import Receipt, SavedRow
from play.checkout.receipts import traced
from play.goods import holdings
from play.goods.models import Cause, Economy, Item, Movement
from play.goods.movements import hundredths, post
from web.refusals import Refused

TRACED = ("position", "bank_entry", "money_paid", "income_paid", "returned")  # Its entries, not its figures.


class Spent(Refused):
    """Money that is to be taken back has left the purse."""


def fill_in(receipt: Receipt, economy: Economy, line: Line, income: int, held: Iterable[holdings.Held]) -> None:
    """`income` is in hundredths."""
    receipt.money_paid, receipt.income_paid = hundredths(line.money), income
    receipt.money, receipt.income = (
        ("+" if amount > 0 else "") + holdings.hundredths_text(economy, amount) if amount else ""
        for amount in (receipt.money_paid, income)
    )
    gone = (each for each in held if each.id in line.returned)
    receipt.returned = [{"name": each.name, "quantity": line.returned[each.id], "item": each.id} for each in gone]


def carry_over(new: Receipt, old: Receipt) -> None:
    for name in ("money", "income", "money_paid", "income_paid", "returned"):
        setattr(new, name, getattr(old, name))


def returned_in(receipt: Receipt) -> Counter[str]:
    """By item id."""
    return sum((Counter({each["item"]: each["quantity"]}) for each in receipt.returned), Counter())


def settle(campaign: Campaign, by: User, note: str, changes: Sequence[tuple[Receipt, Receipt]], forgive: bool) -> None:
    """Moves the difference between each old receipt and the new one, whose character is locked and up to date."""
    locked = {new.character_id: new.character for _old, new in changes}
    purses, economy, movements, short = holdings.balances(locked), holdings.economy_of(campaign), [], []

    def move(id: str, amount: int, item: str | None = None, cause: Cause = Cause.CHECKOUT, why: str = note) -> None:
        if amount:
            movements.append(Movement(character_id=id, item_id=item, amount=amount, cause=cause, note=why, by=by))

    for old, new in changes:
        id, money = old.character_id, new.money_paid + new.income_paid - old.money_paid - old.income_paid
        if (lacking := -money - hundredths(purses[id])) > 0:
            short.append(f"{locked[id].name} ({holdings.hundredths_text(economy, lacking)})")
            move(id, lacking, cause=Cause.GIVEN, why=_("Already spent, and not taken back"))
        move(id, money)
        items = returned_in(old)
        items.subtract(returned_in(new))
        for item, count in items.items():
            move(id, count, item)
    if short and not forgive:
        text = _("Nothing was changed, because money to be taken back has already been spent: %(names)s.")
        raise Spent(text % {"names": ", ".join(short)})
    if movements:
        post(campaign, locked, movements)


def follow_item(old: Item, new: Item) -> None:
    """A receipt keeps the name that it showed, and a correction gives back the new item."""
    holders = Movement.objects.filter(item=old).values("character")
    for receipt in Receipt.objects.filter(character__in=holders).select_related("character").order_by("id"):
        if receipt.returned and any(each["item"] == old.id for each in traced([receipt])[0].returned):
            for each in receipt.returned:
                each["item"] = new.id if each["item"] == old.id else each["item"]
            Receipt.objects.filter(pk=receipt.pk).update(**{name: getattr(receipt, name) for name in TRACED})
    was, now = f"item-{old.id}", f"item-{new.id}"
    for row in SavedRow.objects.filter(character__in=holders).order_by("id"):
        if was in row.typed and now not in row.typed:
            row.typed[now] = row.typed.pop(was)
            row.version += 1
            row.save()
