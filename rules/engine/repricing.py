"""The ledger step that brings an approved character to new prices."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from .build import Build
from .character import Part, Pick
from .identity import replaced
from .ledger import Charge, PartStep, State, Step
from .opening import shortfalls, starting_points
from .pricing import advance_prices, creation_prices
from .refunds import CREATIONS, History
from .ruleset import Rules
from .sheet import prices_of
from .touching import reach
from .words import label_of, number_text

Sums = defaultdict[str, Counter[str]]  # By line, then by pool.
START, QUOTAS, OWNER = "Starting points", "Shortfall at creation", "Paid by its owner"
RETURNED = "Returned to its owner"


def reprice(old: Rules, new: Rules, state: State, ledger: Mapping[int, tuple[Rules, Step]]) -> Step:
    """Settles only what differs between `old` and `new`, so that a price kept at an earlier change stays kept.

    `ledger` is by position, each step with the rules of its day. Awards may be left out.
    """
    history = _in_force(ledger)
    step = _settled(old, new, state, history, state.waived)
    charges, parts, dropped, lent = list(step.charges), [], [], 0
    ended = {pick.trait for pick in step.picks}
    for held in state.parts:
        part, kind, own = held.part, new.parts[held.part.kind], _of_part(history, held.part.id)
        if kind.through in ended:
            dropped.append(part.id)
            bill = _sums([charge for _, each in own for charge in each.charges if charge.label in (OWNER, RETURNED)])
            lent += sum(bill.values()) if kind.points != "owner" else 0
        else:
            change = _settled(old, new, held.state, own, state.waived, part)
            bill = _sums(change.charges) if kind.points == "owner" else Counter()
            credits = [Charge(label=OWNER, pool=pool, points=-n, undoes=n < 0) for pool, n in bill.items() if n]
            if not change.empty:
                parts.append(
                    PartStep(part=part, step=change.model_copy(update={"charges": (*change.charges, *credits)}))
                )
        charges += [
            Charge(label=f"For {part.name}", pool=pool, points=n, undoes=n < 0) for pool, n in bill.items() if n
        ]
    fields = {"charges": tuple(charges), "parts": tuple(parts), "dropped": tuple(dropped), "lent": lent}
    return step.model_copy(update=fields)


def _in_force(ledger: Mapping[int, tuple[Rules, Step]]) -> History:
    """Since the last creation, without any step that was reversed or that reverses."""
    found, cancelled = [], set()
    for position in sorted(ledger, reverse=True):
        step = ledger[position][1]
        if position in cancelled and step.kind not in CREATIONS:  # A creation stands until a rework replaces it.
            continue
        if step.reverses:
            cancelled.add(step.reverses)
            continue
        found.append(ledger[position])
        if step.kind in CREATIONS:
            break
    return found[::-1]


def _of_part(history: History, id: str) -> History:
    found: list[tuple[Rules, Step]] = []
    for rules, step in history:
        if id in step.dropped:
            found = []
        bought = step.kind in (*CREATIONS, "advance")
        own = [each.step for each in step.parts if each.part.id == id]
        found += [(rules, each if bought else each.model_copy(update={"kind": step.kind})) for each in own]
    return found


def _sums(charges: Sequence[Charge]) -> Counter[str]:
    sums = Counter[str]()
    for charge in charges:
        if charge.pool:
            sums[charge.pool] += int(charge.points)
    return sums


def _settled(
    old: Rules, new: Rules, state: State, history: History, waived: Sequence[str], part: Part | None = None
) -> Step:
    change = reach(old, new)
    held = [pick for pick in state.picks if pick.level]
    lost = [pick for pick in held if pick.trait in change.withdrawn and f"unavailable/{pick.trait}" not in waived]
    lines = [pick for pick in held if pick.trait in change.repriced and pick not in lost]
    paid, owed = _accounts(new, history, {pick.trait for pick in lines}, part.base if part else ())
    charges = []
    for pick in lost:
        price = number_text(abs(sum(paid[pick.id].values())))
        why = f"It {new.entries[pick.trait].unavailable}, so it is taken back at the price paid: {price}"
        line = Charge(label=label_of(new, pick), pick=pick.id, before=pick.level, undoes=True, why=why)
        refunds = {pool: -points for pool, points in paid[pick.id].items() if points} or {"": 0}
        charges += [line.model_copy(update={"pool": pool, "points": points}) for pool, points in refunds.items()]
    for pick in lines:
        for pool, due in owed[pick.id].items():
            was, earns = paid[pick.id][pool], new.kinds[new.entries[pick.trait].kind].earns
            if points := due if earns or was < 0 else max(due, -was):
                level = {"pick": pick.id, "before": pick.level, "after": pick.level}
                charges.append(_difference(label_of(new, pick), pool, was, points).model_copy(update=level))
    quotas = any(change.repriced & new.select(quota.of) for quota in new.game.quotas)
    if (change.everyone or lost or quotas) and (not part or new.parts[part.kind].points == "fresh"):
        charges += _beginnings(old, new, history, lost, part.base if part else ())
    return Step(kind="reprice", picks=tuple(pick.but(level=0) for pick in lost), charges=tuple(charges))


def _difference(label: str, pool: str, was: int, points: int) -> Charge:
    why = f"Was {number_text(abs(was))}, now {number_text(abs(was + points))}"
    return Charge(label=label, pool=pool, points=points, why=why, undoes=was * points < 0)


def _accounts(new: Rules, history: History, traits: set[str], given: Sequence[Pick]) -> tuple[Sums, Sums]:
    """What has been paid for each line, all told; and for those of `traits`, how much more they would cost now."""
    paid: Sums = defaultdict(Counter)
    owed: Sums = defaultdict(Counter)
    held: list[Pick] = []
    for number, (rules, step) in enumerate(history):
        before, held = held, replaced(held, step.picks)
        charges = [charge for charge in step.charges if charge.pick and charge.pool and not charge.earned]
        for charge in charges:
            paid[charge.pick][charge.pool] += int(charge.points)
        if step.kind not in (*CREATIONS, "advance"):
            for pick in (pick for pick in step.picks if not pick.level):
                paid.pop(pick.id, None)
                owed.pop(pick.id, None)
            continue
        for trait in traits & {pick.trait for pick in step.picks}:
            later, creation = history[number + 1 :], step.kind in CREATIONS
            caps = _caps(later, held, trait)
            terms = trait, _capped(given if creation else before, caps), _capped(held, caps), creation
            for id, pool, points in _priced(new, *terms):
                owed[id][pool] += points
            for line in (pick.id for pick in held if pick.trait == trait):
                # The charge itself is out of date once the line was repriced, or a GM took some of its levels away.
                settled = _last_repriced(later, line) or (rules if caps else None)
                then = _priced(settled, *terms) if settled else [(c.pick, c.pool, int(c.points)) for c in charges]
                for id, pool, points in then:
                    owed[id][pool] -= points * (id == line)
    return paid, owed


def _last_repriced(later: History, line: str) -> Rules | None:
    steps = ((rules, step) for rules, step in reversed(later) if step.kind == "reprice")
    return next((rules for rules, step in steps if any(charge.pick == line for charge in step.charges)), None)


def _caps(later: History, held: Sequence[Pick], trait: str) -> dict[str, int]:
    levels, caps = {pick.id: pick.level for pick in held if pick.trait == trait}, dict[str, int]()
    for pick in (pick for _, step in later if step.kind == "adjust" for pick in step.picks):
        if pick.level < caps.get(pick.id, levels.get(pick.id, 0)):
            caps[pick.id] = pick.level
    return caps


def _capped(picks: Sequence[Pick], caps: Mapping[str, int]) -> list[Pick]:
    return [pick.but(level=min(pick.level, caps[pick.id])) if pick.id in caps else pick for pick in picks]


def _priced(
    rules: Rules, trait: str, before: Sequence[Pick], after: Sequence[Pick], creation: bool
) -> list[tuple[str, str, int]]:
    """Lines, pools and points. At creation, `before` is what a linked character was given."""
    entry, prior, build = rules.entries[trait], Build(rules, before), Build(rules, after)
    if creation:
        prices, free = (creation_prices(each, entry, each.held.get(trait, ())) for each in (build, prior))
    else:
        prices, free = advance_prices(prior, build, entry, build.held[trait]), {}
    found = {id: price.points - (free[id].points if id in free else 0) for id, price in prices.items()}
    return [(id, entry.pool, points) for id, points in found.items() if entry.pool]


def _beginnings(
    old: Rules, new: Rules, history: History, lost: Sequence[Pick], given: Sequence[Pick]
) -> Iterator[Charge]:
    """Starting points and quotas. Points that a line brought go back with it."""
    if not history or history[0][1].kind not in CREATIONS:
        return
    first, opening = history[0]
    earlier = [step for _, step in history if step.kind == "reprice"]
    gone = {pick.id for step in earlier for pick in step.picks}

    def sums(rules: Rules, without: set[str]) -> dict[str, Counter[str]]:
        start = starting_points(Build(rules, [pick for pick in given or opening.picks if pick.id not in without]))
        build = Build(rules, opening.picks)
        short = list(shortfalls(build, prices_of(build))) if rules.game.quotas else []
        return {START: _sums(list(start)), QUOTAS: _sums(short)}

    then, was, now = sums(first, set()), sums(old, gone), sums(new, gone | {pick.id for pick in lost})
    for label in (START, QUOTAS):
        since = _sums(
            [charge for step in earlier for charge in step.charges if charge.label == label and not charge.pick]
        )
        for pool in dict.fromkeys((*was[label], *now[label])):
            settled = then[label][pool] + since[pool]
            if was[label][pool] != now[label][pool] != settled:
                yield _difference(label, pool, settled, now[label][pool] - settled)
