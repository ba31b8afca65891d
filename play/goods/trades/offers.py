"""Offers between characters. Nothing moves until one is accepted, and then everything in it does."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import clear
from characters.locks import require_in_play
from characters.models import Character
from play.goods.models import Cause, Item, Movement, Outcome, Trade, TradeLine
from play.goods.movements import Short, hundredths, lock_all, post, require_enough
from play.goods.services import tell
from play.goods.trades.parties import Party
from web.refusals import Refused, Stale


@dataclass(frozen=True)
class Bundle:
    money: Decimal | int = 0
    items: Mapping[str, int] = field(default_factory=dict)  # Counts, by item id.

    def amounts(self) -> dict[str | None, int]:
        amounts: list[tuple[str | None, int]] = [(None, hundredths(self.money)), *self.items.items()]
        if any(amount < 0 for _item, amount in amounts):
            raise Refused(_("Nothing in an offer can be below 0."))
        return {item: amount for item, amount in amounts if amount}


@transaction.atomic
def propose(
    proposer: Party, recipient: Party, by: User, gives: Bundle, price: Decimal | int = 0, message: str = ""
) -> Trade:
    """It asks for money alone, as nobody sees another's items. The recipient adds those by `counter`."""
    return _offer(proposer, recipient, by, gives, Bundle(price), message)


@transaction.atomic
def counter(trade: Trade, by: User, gives: Bundle, asks: Bundle, message: str = "") -> Trade:
    """The recipient closes the offer and makes another, which may ask for the items that were offered."""
    _take_open(trade, by, trade.recipient_id)
    offered = dict(trade.lines.filter(asked=False).values_list("item", "amount"))
    if any(count > offered.get(item, 0) for item, count in asks.items.items()):
        raise Refused(_("You can ask only for items that you were offered."))
    _close(trade, Outcome.COUNTERED)
    maker, taker = _parties(trade)
    return _offer(taker, maker, by, gives, asks, message)


@transaction.atomic
def accept(trade: Trade, by: User) -> None:
    locked = _take_open(trade, by, trade.recipient_id)
    proposer, recipient = locked[trade.proposer_id], locked[trade.recipient_id]
    require_in_play(recipient)
    maker, taker = _parties(trade)
    movements = [
        Movement(
            character=side.character,
            item_id=line.item_id,
            amount=amount,
            cause=Cause.TRADED,
            note=other.name,
            trade=trade,
            masked=side.masked and amount > 0,
            by=by,
        )
        for line in trade.lines.all()
        for side, other, amount in (
            (taker, maker, -line.amount if line.asked else line.amount),
            (maker, taker, line.amount if line.asked else -line.amount),
        )
    ]
    # One wording for every cause, so that it tells nothing of the other side's purse or standing.
    lapsed = Refused(_("The other side does not have what this offer needs at the moment."))
    if not proposer.in_play or proposer.owner_id != trade.proposer_owner_id:
        raise lapsed
    try:
        post(proposer.campaign, locked, movements)
    except Short as short:
        raise (short if short.character_id == recipient.id else lapsed) from None
    _close(trade, Outcome.ACCEPTED)
    tell([proposer], by, _("An offer from %(name)s was accepted."))


@transaction.atomic
def decline(trade: Trade, by: User) -> None:
    locked = _take_open(trade, by, trade.recipient_id)
    _close(trade, Outcome.DECLINED)
    tell([locked[trade.proposer_id]], by, _("An offer from %(name)s was declined."))


@transaction.atomic
def withdraw(trade: Trade, by: User) -> None:
    locked = _take_open(trade, by, trade.proposer_id)
    _close(trade, Outcome.WITHDRAWN)
    tell([locked[trade.recipient_id]], by, _("An offer to %(name)s was withdrawn."))


def open_with(item: Item, givers: Collection[str]) -> QuerySet[Trade]:
    """The open offers in which one of these characters would part with the item."""
    giving = Q(asked=False, trade__proposer__in=givers) | Q(asked=True, trade__recipient__in=givers)
    lines = TradeLine.objects.filter(giving, item=item)
    return Trade.objects.filter(id__in=lines.values("trade"), outcome=Outcome.OPEN)


def call_off(item: Item, givers: Collection[str], by: User) -> None:
    """The two sides agreed on the item as it was. The caller holds the locks of `givers`."""
    for trade in open_with(item, givers).select_related("proposer", "recipient"):
        _close(trade, Outcome.CALLED_OFF)
        text = _("An offer to or from %(name)s was cancelled, because a GM changed an item in it.")
        tell([trade.proposer, trade.recipient], by, text)


def _offer(proposer: Party, recipient: Party, by: User, gives: Bundle, asks: Bundle, message: str) -> Trade:
    campaign, mine, theirs = proposer.character.campaign, proposer.character.id, recipient.character.id
    if mine == theirs:
        raise Refused(_("A character cannot trade with itself."))
    if not (gives.amounts() or asks.amounts()):
        raise Refused(_("Offer or ask for something."))
    if gives.money and asks.money:
        raise Refused(_("Money can go only one way. Enter the difference between the two amounts."))
    locked = lock_all(campaign, (mine, theirs))
    _require_owner(locked[mine], by)
    require_in_play(locked[mine])
    require_enough(campaign, locked, {(mine, item): -amount for item, amount in gives.amounts().items()})
    trade = Trade.objects.create(
        proposer=locked[mine],
        recipient=locked[theirs],
        proposer_name=proposer.name,
        recipient_name=recipient.name,
        proposer_masked=proposer.masked,
        recipient_masked=recipient.masked,
        proposer_owner_id=locked[mine].owner_id,
        message=message,
    )
    TradeLine.objects.bulk_create(
        TradeLine(trade=trade, asked=asked, item_id=item, amount=amount)
        for asked, bundle in ((False, gives), (True, asks))
        for item, amount in bundle.amounts().items()
    )
    tell([locked[theirs]], by, _("%(name)s has an offer to trade."), f"trade:{trade.id}")
    return trade


def _parties(trade: Trade) -> tuple[Party, Party]:
    return (
        Party(trade.proposer, trade.proposer_name, trade.proposer_masked),
        Party(trade.recipient, trade.recipient_name, trade.recipient_masked),
    )


def _take_open(trade: Trade, by: User, acting_id: str) -> dict[str, Character]:
    """Every change to a trade takes both characters, so its own row needs no lock."""
    locked = lock_all(trade.proposer.campaign, (trade.proposer_id, trade.recipient_id))
    _require_owner(locked[acting_id], by)
    trade.refresh_from_db(fields=["outcome"])
    if trade.outcome != Outcome.OPEN:
        raise Stale(_("That offer is closed: %(outcome)s.") % {"outcome": trade.get_outcome_display().lower()})
    return locked


def _require_owner(character: Character, by: User) -> None:
    """`access` lets only a GM act for a character with no owner."""
    if character.owner_id not in (None, by.pk):
        raise Refused(_("Only this character’s player can agree to a trade."))


def _close(trade: Trade, outcome: Outcome) -> None:
    trade.outcome = outcome
    trade.save(update_fields=["outcome"])
    clear(f"trade:{trade.id}")
