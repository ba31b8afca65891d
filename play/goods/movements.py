"""Every transfer of money or items goes through here."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

from django.db.models import Sum
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters.ledger import checkpoints
from characters.models import Character
from play.goods import holdings
from play.goods.models import Movement, Stowed
from web.bulk_update import update_each
from web.refusals import Refused

Stack = tuple[str, str | None]  # A character's id and an item's, where no item is money.


class Short(Refused):
    """A character has too little. The message tells what it has, so it is for its owner and GMs alone."""

    def __init__(self, message: str, character_id: str) -> None:
        super().__init__(message)
        self.character_id = character_id


def lock_all(campaign: Campaign, ids: Iterable[str]) -> dict[str, Character]:
    """The characters as they now are, taken in order of id."""
    wanted = set(ids)
    rows = Character.objects.select_for_update(no_key=True).filter(campaign=campaign, id__in=wanted).order_by("id")
    locked = {character.id: character for character in rows}
    if wanted - locked.keys():
        raise Refused(_("That character is not in this campaign."))
    for character in locked.values():
        character.campaign = campaign
    return locked


def hundredths(amount: Decimal | int) -> int:
    exact = Decimal(amount).scaleb(2)
    if not exact.is_finite() or exact != exact.to_integral_value():
        raise Refused(_("An amount of money has at most two decimal places."))
    return int(exact)


def post(
    campaign: Campaign,
    locked: dict[str, Character],
    movements: Sequence[Movement],
    stowed: Mapping[tuple[str, str], int] | None = None,
) -> None:
    """Writes all of the movements or, if they would leave anyone below zero, none.

    Items arrive carried, and carried ones leave first, unless `stowed` says how many of a stack end up put away.
    """
    changes: Counter[Stack] = Counter()
    for movement in movements:
        changes[movement.character_id, movement.item_id] += movement.amount
    had = require_enough(campaign, locked, changes)
    Movement.objects.bulk_create(movements)
    _keep_stowed(had, changes)
    for (id, item), count in (stowed or {}).items():
        if count:
            Stowed.objects.update_or_create(character_id=id, item_id=item, defaults={"quantity": count})
    restate(campaign, [locked[id] for id in {id for id, _item in changes}])


def _keep_stowed(had: Mapping[Stack, int], changes: Mapping[Stack, int]) -> None:
    moved = [(id, item) for id, item in changes if item]
    for row in Stowed.objects.filter(character__in={id for id, _item in moved}, item__in={item for _id, item in moved}):
        if (stack := (row.character_id, row.item_id)) not in changes:
            continue
        before = had.get(stack, 0)
        row.quantity = min(before if row.quantity is None else row.quantity, before, before + changes[stack])
        if row.quantity:
            row.save(update_fields=["quantity"])
        else:
            row.delete()


def require_enough(campaign: Campaign, locked: dict[str, Character], changes: Mapping[Stack, int]) -> dict[Stack, int]:
    """Gives what the characters have before the changes."""
    sums = Movement.objects.filter(character__in=locked).values_list("character", "item").annotate(Sum("amount"))
    has = {(character, item): int(total) for character, item, total in sums}
    for (id, item), change in changes.items():
        if (had := has.get((id, item), 0)) + change >= 0:
            continue
        name = locked[id].name
        if item is None:
            economy = holdings.economy_of(campaign)
            left, needed = (holdings.hundredths_text(economy, n) for n in (had, -change))
            text = _("%(name)s has only %(left)s, and this takes %(needed)s.")
            raise Short(text % {"name": name, "left": left, "needed": needed}, id)
        # Named only if the character has had it, so that a guessed id tells nothing.
        once = Movement.objects.filter(character=id, item=item).values_list("item__name", flat=True).first()
        words = {"name": name, "had": had, "item": once or _("that item"), "needed": -change}
        raise Short(_("%(name)s has %(had)s of %(item)s, and this takes %(needed)s.") % words, id)
    return has


def restate(campaign: Campaign, locked: Sequence[Character]) -> None:
    """Writes what sheets show of these characters' money and items."""
    _note(campaign, locked)
    update_each(locked, "belongings")


def rebuild(character: Character) -> None:
    _note(character.campaign, [character])


def _note(campaign: Campaign, locked: Sequence[Character]) -> None:
    ids, economy = [character.id for character in locked], holdings.economy_of(campaign)
    balances, items = holdings.balances(ids), holdings.items_by_character(ids)
    for character in locked:
        money = holdings.money_text(economy, balances[character.id]) if balances[character.id] else ""
        checkpoints.note_belongings(
            character, money=money, items=[row for held in items[character.id] for row in _shown(held)]
        )


def _shown(held: holdings.Held) -> list[dict[str, object]]:
    """What came to an alternate identity is secret, or the character's shared sheet would say whose that is."""
    item, rows = held.item, []
    for stowed, quantity, masked in held.piles():
        common = {
            "name": item.name,
            "note": " ".join((_("Stowed."), item.description)).strip() if stowed else item.description,
            "bonuses": [] if stowed else item.bonuses,
            "gear": item.gear,
        }
        hidden = quantity if item.secret else masked
        counts = {False: quantity - hidden, True: hidden}
        rows += [{**common, "quantity": count, "secret": secret} for secret, count in counts.items() if count]
    return rows
