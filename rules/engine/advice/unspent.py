"""Points that are left and could still buy something."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from rules.engine.advice.item import Advice, Place
from rules.engine.advice.supernatural import foreign_powers, pools_only_for
from rules.engine.character.wording import label_of, points_text
from rules.engine.editing.offers import Offer, offers
from rules.engine.play_schemas.guide.advice import Pairings
from rules.engine.sheet.pools import names_on, shown_pools
from rules.engine.sheet.propose import propose
from rules.engine.sheet.sheet import Sheet

# Few characters come out even. Up to this many points, or this share of all that were given, are small change.
SMALL_CHANGE, SMALL_SHARE = 3, 0.02
FEW = 2


def unspent(sheet: Sheet, pairings: Pairings, suggested: Sequence[str]) -> Iterator[Advice]:
    """Saving up is what experience is for, so only a new character's points are a task."""
    pools = [] if sheet.kind and sheet.kind.points == "owner" else shown_pools(sheet)
    left = {pool.id: points for pool in pools if (points := min(pool.left, pool.spendable)) > 0}
    affordable = _affordable(sheet, _likely(sheet, suggested)) if left else []
    if not left.keys() <= {offer.entry.pool for offer in affordable}:
        affordable = _affordable(sheet, None)
    uses = {id: found for id in left if (found := _paid_by(sheet, id, affordable))}
    for_powers = pools_only_for(sheet, foreign_powers(sheet, pairings)) & uses.keys()
    uses = {id: found for id, found in uses.items() if id not in for_powers}
    slack = max(SMALL_CHANGE, SMALL_SHARE * sum(pool.received for pool in pools))
    task = sheet.creation and sum(left[id] for id in uses) > slack
    later = _in_play(sheet) if uses and sheet.creation else None
    for id, found in uses.items():
        name, points = names_on(sheet)[id], left[id]
        unit = name if name != sheet.rules.pools[id].name else ""
        text = f"{points} {unit} left to spend." if unit else f"{points_text(points)} left in the {name} pool."
        detail = (later and _what_waiting_costs(sheet, found, later, suggested)) or "Whatever you do not spend is kept."
        yield Advice("unspent", text, Place("pool", found[0].entry.pool or id), "task" if task else "note", detail)
    for id in sorted(for_powers if sheet.creation else ()):
        text = f"The {names_on(sheet)[id]} pool has {points_text(left[id])}, which only supernatural powers can use."
        detail = "If your character has none, leave them. They are kept."
        yield Advice("unspent", text, Place("pool", id), detail=detail, for_powers=True)


def _likely(sheet: Sheet, suggested: Sequence[str]) -> set[str]:
    """What is held, what is suggested and a few entries of each kind. Offering all would add a fifth to `builder`."""
    plain = (entry for entry in sheet.rules.on_offer if not (entry.subject or entry.options))
    few = (entry.id for _kind, same in groupby(plain, key=lambda entry: entry.kind) for entry in islice(same, FEW))
    return {*sheet.build.held, *suggested[:FEW], *few}


def _affordable(sheet: Sheet, among: set[str] | None) -> list[Offer]:
    spendable = {pool.id: pool.spendable for pool in sheet.pools}
    made = (offer for each in offers(sheet.rules, sheet, among).values() for offer in each)
    return [
        offer
        for offer in made
        if offer.price and not offer.obstacle and 0 < offer.price <= spendable.get(offer.entry.pool or "", 0)
    ]


def _paid_by(sheet: Sheet, pool: str, affordable: list[Offer]) -> list[Offer]:
    """The pool's own first, then those of the pools that draw on it."""
    drawers = {other.id for other in sheet.rules.pools.values() if pool in other.draws_on}
    own = [offer for offer in affordable if offer.entry.pool == pool]
    return own + [offer for offer in affordable if offer.entry.pool in drawers]


def _in_play(sheet: Sheet) -> Sheet:
    approved = propose(sheet.rules, sheet.whole.state)
    return approved.parts[sheet.part.id] if sheet.part else approved


def _what_waiting_costs(sheet: Sheet, affordable: list[Offer], later: Sheet, suggested: Sequence[str]) -> str:
    """By an example from what the character holds or is suggested, where there is one."""
    plain = [offer for offer in affordable if not offer.asks]
    ranks = {id: rank for rank, id in enumerate(suggested)}

    def order(offer: Offer) -> tuple[bool, bool, int, int]:
        level, rank = offer.pick.level if offer.pick else 0, ranks.get(offer.entry.id, len(ranks))
        return not level and offer.entry.id not in ranks, offer.entry.pool != plain[0].entry.pool, -level, rank

    # Entries of one kind are priced alike, so one that is held and one that is new stand for the rest.
    last_first = sorted(plain, key=order)[::-1]
    examples = {(each.entry.kind, each.entry.unskilled, bool(each.pick)): each for each in last_first}.values()
    made = offers(sheet.rules, later, {offer.entry.id for offer in examples})
    for now in sorted(examples, key=order):
        line = now.pick.id if now.pick else None
        then = next(
            (each for each in made.get(now.entry.id, ()) if (each.pick.id if each.pick else None) == line), None
        )
        if not (then and now.price):
            continue
        unrelated = order(now)[0]
        what = f"raising {label_of(sheet.rules, now.pick)}" if now.pick else now.entry.name
        if then.obstacle and then.obstacle.code == "unavailable":
            return f"They are kept, but {'buying some things' if unrelated else what} is possible only at creation."
        if then.price and then.price > now.price:
            example = f": {what} costs {points_text(now.price)} now and {then.price} after creation"
            return f"They are kept, but buying later can cost more{'' if unrelated else example}."
    return ""
