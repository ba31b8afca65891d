"""One character's own lines, priced as a step: its creation, or an advance."""

from collections.abc import Iterable, Iterator, Sequence

from rules.engine.character.line_keys import Change, folded, identified, matched, replaced
from rules.engine.character.picks import Draft, Pick
from rules.engine.character.problems import Mend, Problem
from rules.engine.character.ratings import Build
from rules.engine.character.wording import label_of, number_text
from rules.engine.points.ledger import Charge, State, Step, apply, is_kept
from rules.engine.points.prices import Price, advance_prices, creation_prices, total
from rules.engine.points.starting_points import payment, shortfalls, starting_points, transferred
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.legality import crowded_out, duplicate
from rules.engine.sheet.public import default_pick
from rules.engine.sheet.sheet import Sheet, prices_of

_NO_CHARGE = Charge(label="")


def _with_defaults(rules: Rules, picks: Sequence[Pick], taken: set[str]) -> list[Pick]:
    held = {pick.trait for pick in picks}
    return [identified(rules, default_pick(rules, entry.id), taken) for entry in rules.everyone if entry.id not in held]


def _charge(rules: Rules, change: Change, price: Price) -> Charge:
    old, new = change
    was = f"Was {label_of(rules, old)}" if old and (old.subject, old.alias) != (new.subject, new.alias) else ""
    pool = rules.entries[new.trait].pool or ""
    why = ", ".join(filter(None, (was, *(f"{term.label}: {number_text(term.value)}" for term in price.terms))))
    levels = {"before": old.level if old else 0, "after": new.level}
    fields = {"label": label_of(rules, new), "pool": pool, "points": price.points, "pick": new.id, "why": why}
    return _NO_CHARGE.model_copy(update=fields | levels)  # Quicker than `model_construct`.


def opening(rules: Rules, draft: Draft, name: str, start: Sequence[Charge] | None = None) -> Sheet:
    """`start` takes the place of a new character's points."""
    taken: set[str] = set()
    dealt = [pick for lot in draft.lots for pick in lot.picks]
    picks = [identified(rules, pick, taken) for pick in (*dealt, *(pick for pick in draft.picks if not pick.locked))]
    picks += _with_defaults(rules, picks, taken)
    build = Build(rules, [pick for pick in picks if is_kept(rules, pick)], draft.overrides)
    prices = prices_of(build)
    moves, faults = transferred(build, draft.transfers)
    moves += map(payment, draft.lots)
    kept = sorted((pick for pick in picks if pick.id in prices), key=lambda pick: rules.order[pick.trait])
    lines = [
        _charge(rules, Change(None, pick), prices[pick.id]) for pick in kept if pick.level or prices[pick.id].points
    ]
    charges = (*(starting_points(build) if start is None else start), *moves, *lines, *shortfalls(build, prices))
    held = tuple(pick for pick in picks if is_kept(rules, pick))
    step = Step.model_construct(
        kind="opening",
        picks=held,
        transfers=draft.transfers,
        charges=charges,
        exempt=draft.exempt,
        overrides=draft.overrides,
        lots=draft.lots,
    )
    sheet = Sheet(rules, None, draft, step, apply(rules, State(), step), build, None, name, faults)
    sheet.prices = prices
    return sheet


def advance(rules: Rules, before: State, draft: Draft, name: str) -> Sheet:
    # A module that was switched on since may have brought lines that everyone has.
    held = [*before.picks, *_with_defaults(rules, before.picks, {pick.id for pick in before.picks})]
    prior = Build(rules, held, before.overrides)
    asked = matched(rules, held, draft.picks)
    if not asked:
        return Sheet(rules, before, draft, Step(kind="advance"), before, prior, prior, name)
    changes = {
        new.id: Change(old, new) for old, new in asked if new != old and (old or is_kept(rules, new) or new.level)
    }
    picks = replaced(held, [change.new for change in changes.values()])
    build = Build(rules, picks, before.overrides)
    prices: dict[str, Price] = {}
    for trait in dict.fromkeys(change.new.trait for change in changes.values()):
        prices.update(advance_prices(prior, build, rules.entries[trait], build.held[trait]))
    charges = tuple(_charge(rules, change, prices.get(id, Price(0))) for id, change in changes.items())
    step = Step.model_construct(
        kind="advance", picks=tuple(pick for pick in picks if pick.id in changes), charges=charges, overrides={}
    )
    faults = [fault for change in changes.values() for fault in faults_of(build, change)]
    faults += _renamings(rules, changes.values())
    seen = set()
    for _, new in asked:
        if new.id in seen:
            faults.append(duplicate(build, new))
        seen.add(new.id)
    return Sheet(rules, before, draft, step, apply(rules, before, step), build, prior, name, faults)


def _renamings(rules: Rules, changes: Iterable[Change]) -> Iterator[Problem]:
    """Mending a spelling is free, so a GM must see that it is no more than that."""
    for old, new in changes:
        if old and old.subject and folded(old.subject) != folded(new.subject):
            message = f"{label_of(rules, old)} becomes “{new.subject}” at no cost, for the GM to confirm."
            yield Problem("ruling", message, (new.trait,), new.id, "subject", "warning")
        if old and old.text != new.text:
            message = f"{label_of(rules, new)} has a new description at no cost, for the GM to confirm."
            yield Problem("ruling", message, (new.trait,), new.id, "text", "warning")


def locked(rules: Rules, pick: Pick) -> Problem:
    message = f"{label_of(rules, pick)} came from an auction or draw, so it is locked. Only a GM can change it."
    return Problem("locked", message, (pick.trait,), pick.id)


def faults_of(build: Build, change: Change) -> Iterator[Problem]:
    """What may not be done to a line after creation."""
    old, new = change
    rules, entry = build.rules, build.rules.entries[new.trait]
    kind, was = rules.kinds[entry.kind], old.level if old else 0
    restore = (Mend(new.trait, was, new.id),)
    lowered = new.level < was and (kind.after_creation != "buy-off" or entry.fixed)
    reoptioned = bool(old and was and old.options != new.options)
    if old and reoptioned and not lowered:
        worth = [abs(total(creation_prices(build, entry, [pick]))) for pick in (old, new.but(level=was))]
        lowered = worth[1] < worth[0]
    yield from crowded_out(build, new, was)
    if new.locked:
        yield locked(rules, new)
    elif lowered:
        message = f"{label_of(rules, new)} cannot be lowered after creation. Only a GM can adjust it."
        yield Problem("no-refund", message, (entry.id,), new.id, gap=was - new.level, mends=restore)
    elif (new.level != was or reoptioned) and (entry.fixed or kind.after_creation == "fixed"):
        message = f"{entry.name} is not for sale after creation. Only a GM can adjust it."
        yield Problem("unavailable", message, (entry.id,), new.id, "fixed", gap=new.level - was, mends=restore)
