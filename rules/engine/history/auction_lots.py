"""What auctions and draws do to a character: the points that it can bid, and results (lots) after creation."""

from collections.abc import Mapping

from rules.engine.character.line_keys import key_of
from rules.engine.character.picks import Lot
from rules.engine.character.wording import label_of
from rules.engine.history.corrections import flagged
from rules.engine.points.ledger import Charge, State, Step, apply
from rules.engine.points.prices import DEALT
from rules.engine.points.starting_points import payment
from rules.engine.sheet.sheet import Sheet


def room(sheet: Sheet, pool: str, promised: Mapping[str, int]) -> int:
    """What a pool could still pay after the points promised from each. Negative if it is short.

    A debt in another pool counts against it, or a draft could move in points that it never had.
    """
    charges = tuple(Charge(label="Promised", pool=id, points=points) for id, points in promised.items())
    rules, state = sheet.rules, apply(sheet.rules, sheet.state, Step(kind="adjust", charges=charges))
    own = (pool, *rules.pools[pool].draws_on) if pool in rules.pools else ()
    left = {id: state.purse(id).left for id in rules.pools}
    return sum(points for id, points in left.items() if id in own or points < 0)


def without_held(sheet: Sheet, lot: Lot) -> Lot:
    """The lot less the lines that the character has for good. If that is all of them, there is nothing to pay for."""
    held = {key_of(sheet.rules, pick) for pick in sheet.state.picks if pick.locked or not sheet.creation}
    picks = tuple(pick for pick in lot.picks if key_of(sheet.rules, pick) not in held)
    return lot.but(picks=picks, points=lot.points if picks or not lot.picks else 0)


def dealing(sheet: Sheet, lot: Lot) -> Step:
    lines = [
        Charge(label=label_of(sheet.rules, pick), pick=pick.id, after=pick.level, why=DEALT.terms[0].label)
        for pick in lot.picks
    ]
    return flagged(sheet, Step(kind="adjust", picks=lot.picks, charges=(payment(lot), *lines), lots=(lot,)))


def returning(sheet: Sheet, lot: Lot) -> Step:
    """Takes back one of the sheet's standing lots, with a refund."""
    refund = payment(lot).but(points=-lot.points, undoes=True, why="Taken back")
    lines = [Charge(label=label_of(sheet.rules, pick), pick=pick.id, before=pick.level) for pick in lot.picks]
    picks = tuple(pick.but(level=0) for pick in lot.picks)
    return flagged(sheet, Step(kind="adjust", picks=picks, charges=(refund, *lines), returns=(lot.id,)))


def standing_lots(state: State) -> tuple[Lot, ...]:
    """With their lines as a GM has since left them."""
    held = {pick.id: pick for pick in state.picks}
    return tuple(lot.but(picks=tuple(held[pick.id] for pick in lot.picks if pick.id in held)) for lot in state.lots)
