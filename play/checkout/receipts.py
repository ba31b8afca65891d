"""A receipt and the entries that it stands for, in the ledger, the bank and the purse."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from characters.models import LedgerStep
from play.checkout.models import BankEntry, Receipt
from play.episodes.models import Episode
from play.goods.models import Cause, Item, Movement
from rules.engine.collation import by_name

LONGEST_CHECK_OUT = timedelta(minutes=2)


def standing(receipts: Iterable[Receipt]) -> list[Receipt]:
    """As they are to be shown: one whose award a GM has reversed in the ledger gave no experience."""
    receipts = list(receipts)
    steps = LedgerStep.objects.filter(character__in={each.character_id for each in receipts}, kind="reverse")
    reversals = {(id, step.get("reverses")) for id, step in steps.values_list("character", "step")}
    touched = {id for id, _position in reversals}
    for receipt in receipts:
        if receipt.character_id in touched and receipt.xp + receipt.bonus:
            receipt.position = _position(receipt)
            if (receipt.character_id, receipt.position) in reversals:
                receipt.reversed, receipt.xp, receipt.bonus = receipt.xp + receipt.bonus, 0, 0
    return receipts


def listed(episode: Episode) -> list[Receipt]:
    """In order of name."""
    found = episode.receipts.select_related("character__owner").defer("character__checkpoint", "character__draft")
    return by_name(standing(found), lambda receipt: receipt.character.name)


def traced(receipts: Iterable[Receipt]) -> list[Receipt]:
    """As they stand, with their entries."""
    receipts = list(receipts)
    for receipt in receipts:
        _trace(receipt)
    ids = {str(each.get("item")) for receipt in receipts for each in receipt.returned}
    known = set(Item.objects.filter(id__in=ids).values_list("campaign", "id"))
    for receipt in receipts:
        campaign = receipt.character.campaign_id
        receipt.returned = [each for each in receipt.returned if (campaign, str(each.get("item"))) in known]
    return standing(receipts)


def _trace(receipt: Receipt) -> None:
    """One that does not name its entries was written straight after them, under lock."""
    if receipt.position is None:
        receipt.position, receipt.bank_entry = _position(receipt), _bank_entry(receipt)
        moved = Movement.objects.filter(character=receipt.character_id, created__lte=receipt.created).order_by("-id")
        sums = moved.filter(item=None).values_list("amount", flat=True)
        receipt.money_paid = (sums.filter(cause=Cause.CHECKOUT).first() or 0) if receipt.money else 0
        receipt.income_paid = (sums.filter(cause=Cause.INCOME).first() or 0) if receipt.income else 0
        gone = moved.filter(cause=Cause.CHECKOUT, item__isnull=False).values_list("item", "item__name", "amount")
        receipt.returned = [{"name": name, "quantity": -n, "item": id} for id, name, n in gone[: len(receipt.returned)]]
    # A campaign's file may have brought anything here.
    named = [each for each in receipt.returned if isinstance(each, dict) and type(each.get("quantity")) is int]
    receipt.returned = [each for each in named if each["quantity"] > 0]


def award_before(character_id: str, moment: datetime, points: int) -> int:
    """The position of the last award of that size by then, or 0."""
    steps = LedgerStep.objects.filter(character=character_id, kind="award", step__awarded=points, created__lte=moment)
    return steps.values_list("position", flat=True).last() or 0


def _position(receipt: Receipt) -> int:
    if receipt.position is not None:
        return receipt.position
    return award_before(receipt.character_id, receipt.created, receipt.xp + receipt.bonus)


def _bank_entry(receipt: Receipt) -> BankEntry | None:
    """The character may have changed hands since. None if its player's account has gone, or cannot be told."""
    if not receipt.banked:
        return None
    then = (receipt.created - LONGEST_CHECK_OUT, receipt.created)
    entries = BankEntry.objects.filter(
        campaign=receipt.character.campaign_id, by=receipt.by_id, points__gte=receipt.banked, created__range=then
    )
    if own := entries.filter(user=receipt.character.owner_id).order_by("id").last():
        return own
    beside = Receipt.history.filter(episode=receipt.episode_id, banked__gt=0).exclude(character__owner=None)
    others = list(entries.exclude(user__in=beside.values("character__owner")))
    exact = [entry for entry in others if entry.points == receipt.banked] or others
    return exact[0] if len(exact) == 1 else None
