"""A confirmed check-out as a row of the grid again, so that it can be corrected."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

from characters.models import Character
from play.checkout import effects, payments
from play.checkout.cells import rule_in
from play.checkout.grid import Grid, Row, add_goods, empty_grid
from play.checkout.models import Effect, Receipt
from play.checkout.receipts import traced
from play.checkout.saved_grid import Typed
from play.episodes.models import Episode
from play.goods import holdings
from play.goods.models import Item
from rules.engine.collation import fold
from rules.engine.play_schemas.season import Checkout


@dataclass(frozen=True)
class Confirmed:
    receipt: Receipt
    effect: Effect | None  # The one that came with it, unless that has ended.
    row: Row
    grid: Grid
    rule: Checkout

    @property
    def income(self) -> Decimal:
        """What it was paid or, if nothing, what it would be paid today."""
        character = self.row.character
        return holdings.from_hundredths(self.receipt.income_paid) or holdings.incomes([character])[character.id]


def opened(episode: Episode, character: Character) -> Confirmed | None:
    if (found := next(each_of(episode, [character]), None)) and found.grid.goods:
        add_goods(episode, [found.row])
        _undo_goods(found.row, found.receipt)
    return found


def each_of(episode: Episode, characters: Iterable[Character]) -> Iterator[Confirmed]:
    """Their rows lack purses and items, which only a correction needs."""
    grid, by_id = empty_grid(episode), {character.id: character for character in characters}
    lasting = Effect.objects.filter(episode=episode, character__in=by_id, ended_at=None)
    effect_of = {effect.character_id: effect for effect in lasting}
    usual = rule_in(grid.terms)
    receipts = list(episode.receipts.filter(character__in=by_id).select_related("bank_entry").order_by("character"))
    for receipt in receipts:
        receipt.character = by_id[receipt.character_id]
    for receipt in traced(receipts):
        character, effect = receipt.character, effect_of.get(receipt.character_id)
        # The terms may have changed for someone who was checked out later.
        rule = usual
        if usual.most_xp is not None and receipt.xp > usual.most_xp:
            rule = usual.model_copy(update={"most_xp": receipt.xp})
        typed = _typed(receipt, grid, usual, rule) | (effects.typed_as(effect, grid.targets) if effect else {})
        seen = f"{receipt.id}:{receipt.reversed}:{effect.id if effect else ''}"
        row = Row(id=character.id, typed=typed, seen=seen, character=character, coming=True, confirmed=receipt)
        if effect and effect.target:
            grid.targets.setdefault(effect.target, effect.target)
        yield Confirmed(receipt, effect, row, grid, rule)


def _typed(receipt: Receipt, grid: Grid, *rules: Checkout) -> Typed:
    """For someone who did not play, the cells hold what they would get if they had."""
    if not receipt.played:
        income = {"income": "on"} if grid.goods and "income" in grid.terms.typed else {}
        return {"periods": str(grid.periods or 1), "banked": str(receipt.banked)} | income
    follows = all(rule.xp_for(receipt.periods) == receipt.xp for rule in rules)
    cells: dict[str, object] = {
        "here": "on",
        "periods": str(receipt.periods),
        "xp": "" if follows else str(receipt.xp),
        "bonus": receipt.bonus,
        "banked": receipt.banked,
        "debrief": receipt.debrief,
    }
    if grid.goods:
        money = f"{holdings.from_hundredths(receipt.money_paid)}".removesuffix(".00")
        cells |= {"money": receipt.money_paid and money, "income": receipt.income_paid and "on"}
        cells |= {f"item-{id}": count for id, count in payments.returned_in(receipt).items()}
    return {cell: str(value) for cell, value in cells.items() if value}


def _undo_goods(row: Row, receipt: Receipt) -> None:
    """The row holds what it would without this check-out's money and returns."""
    row.purse -= holdings.from_hundredths(receipt.money_paid)
    held, returned = {each.id: each for each in row.held}, payments.returned_in(receipt)
    for item in Item.objects.filter(id__in=returned):
        was = held.get(item.id) or holdings.Held(item, 0, False, 0)
        held[item.id] = replace(was, quantity=was.quantity + returned[item.id])
    row.held = sorted(held.values(), key=lambda each: (fold(each.name), each.id))
