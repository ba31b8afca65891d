"""Items that a check-out took back, or is about to, follow a GM's edit of them."""

from typing import Any

from play.checkout.models import Receipt, SavedRow
from play.checkout.receipts import traced
from play.goods.models import Item, Movement

TRACED = ("position", "bank_entry", "money_paid", "income_paid", "returned")  # Its entries, not its figures.


def follow_item(old: Item, new: Item, **signal: Any) -> None:
    """Receives `item_replaced`. A receipt keeps the name that it showed, and a correction gives back the new item."""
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
