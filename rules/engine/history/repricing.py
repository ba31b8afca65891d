"""The ledger step that brings an approved character to new prices."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from rules.engine.character.line_keys import identified, replaced
from rules.engine.character.picks import Part, Pick
from rules.engine.character.ratings import Build
from rules.engine.character.wording import label_of, number_text, points_text
from rules.engine.history.creation import CREATIONS, History, amended, of_part, owner_charges, since_creation
from rules.engine.history.impact import reach
from rules.engine.points.ledger import Charge, PartStep, State, Step, by_pool
from rules.engine.points.linked_allowances import OWNER, allowance, allowance_charges
from rules.engine.points.price_terms import tariff_of
from rules.engine.points.prices import advance_prices, creation_prices
from rules.engine.points.starting_points import shortfalls, starting_points
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.public import default_pick
from rules.engine.sheet.sheet import prices_of

Sums = defaultdict[str, Counter[str]]  # By line, then by pool.
START, QUOTAS = "Starting points", "Shortfall at creation"


def reprice(old: Rules, new: Rules, state: State, ledger: Mapping[int, tuple[Rules, Step]]) -> Step:
    """Settles only what differs between `old` and `new`, so that a price kept at an earlier change stays kept.

    `ledger` is by position, each step with the rules of its day. Awards may be left out.
    """
    history = since_creation(ledger)
    step = _settled(old, new, state, history, state.waived)
    charges, parts, dropped, lent = list(step.charges), [], [], 0
    ended = {pick.trait for pick in step.picks}
    for held in state.parts:
        part, kind, own = held.part, new.parts[held.part.kind], of_part(history, held.part.id)
        if kind.through in ended:
            dropped.append(part.id)
            bill = by_pool(owner_charges(own))
            lent += sum(bill.values()) if kind.points != "owner" else 0
        else:
            change = _settled(old, new, held.state, own, state.waived, part)
            if (was := old.parts.get(kind.id)) and was.allowances_grow != kind.allowances_grow:
                moved = allowance_charges(new, kind, allowance(old, state, was), allowance(new, state, kind))
                change = change.but(charges=(*change.charges, *moved))
            bill = by_pool(change.charges) if kind.points == "owner" else Counter()
            credits = [Charge(label=OWNER, pool=pool, points=-n, undoes=n < 0) for pool, n in bill.items() if n]
            if not change.empty:
                parts.append(PartStep(part=part, step=change.but(charges=(*change.charges, *credits))))
        charges += [
            Charge(label=f"For {part.name}", pool=pool, points=n, undoes=n < 0) for pool, n in bill.items() if n
        ]
    return step.but(charges=tuple(charges), parts=tuple(parts), dropped=tuple(dropped), lent=lent)


def _settled(
    old: Rules, new: Rules, state: State, history: History, waived: Sequence[str], part: Part | None = None
) -> Step:
    change, build = reach(old, new), Build(new, state.picks)
    gone = {trait for trait in change.withdrawn if f"unavailable/{trait}" not in waived}
    lines = [pick for pick in state.picks if pick.trait in change.repriced - gone]
    flat = {p.id: 1 for p in lines if p.level > 1 and not tariff_of(build, new.entries[p.trait], p).levelled}
    paid, owed = _accounts(new, history, {pick.trait for pick in lines}, part.base if part else (), flat)
    # A line that everyone has can be worth points at level 0.
    held = [pick for pick in state.picks if pick.level or any(paid[pick.id].values())]
    lost = [pick for pick in held if pick.trait in gone]
    own_start = not part or new.parts[part.kind].points == "fresh"
    gained = list(_gained(old, new, state, held)) if own_start and not (part and part.base) else []
    charges = []
    for pick in lost:
        price = points_text(abs(sum(paid[pick.id].values())))
        why = f"It {new.entries[pick.trait].unavailable}, so it is taken back at the price paid: {price}"
        line = Charge(label=label_of(new, pick), pick=pick.id, before=pick.level, undoes=True, why=why)
        refunds = {pool: -points for pool, points in paid[pick.id].items() if points} or {"": 0}
        charges += [line.but(pool=pool, points=points) for pool, points in refunds.items()]
    for pick in (pick for pick in lines if pick in held):
        charges += _differences(new, pick, flat.get(pick.id, pick.level), paid[pick.id], owed[pick.id])
    charges += [_first_price(Build(new, replaced(state.picks, gained)), pick) for pick in gained]
    picks = (*(pick.but(level=0) for pick in lost), *(pick.but(level=1) for pick in lines if pick.id in flat), *gained)
    quotas = any(change.repriced & new.select(quota.of) for quota in new.game.quotas)
    if (change.everyone or picks or quotas) and own_start:
        charges += _beginnings(old, new, history, picks, part.base if part else ())
    return Step(kind="reprice", picks=picks, charges=tuple(charges))


def _gained(old: Rules, new: Rules, state: State, held: Sequence[Pick]) -> Iterator[Pick]:
    """The lines that everyone has from now on. One that was taken back is still there, at level 0."""
    had = {entry.id for entry in old.everyone} | {pick.trait for pick in held}
    empty, taken = {pick.trait: pick for pick in state.picks}, {pick.id for pick in state.picks}
    for pick in (default_pick(new, entry.id) for entry in new.everyone if entry.id not in had and entry.default):
        yield empty[pick.trait].but(level=pick.level) if pick.trait in empty else identified(new, pick, taken)


def _first_price(build: Build, pick: Pick) -> Charge:
    rules, entry = build.rules, build.rules.entries[pick.trait]
    points = creation_prices(build, entry, [pick])[pick.id].points
    why = f"Everyone now has it, at level {pick.level}, for {points_text(points) if points else 'nothing'}"
    label = label_of(rules, pick)
    return Charge(label=label, pool=entry.pool or "", points=points, pick=pick.id, after=pick.level, why=why)


def _differences(new: Rules, pick: Pick, level: int, paid: Counter[str], owed: Counter[str]) -> Iterator[Charge]:
    entry, lowered = new.entries[pick.trait], level < pick.level
    for pool, due in (dict(owed) or {entry.pool or "": 0}).items():
        points = due if new.kinds[entry.kind].earns or paid[pool] < 0 else max(due, -paid[pool])
        if points or lowered:
            charge = _difference(new, label_of(new, pick), pool, paid[pool], points)
            why = f"It has no levels now, so level {pick.level} goes. {charge.why}" if lowered else charge.why
            yield charge.but(pick=pick.id, before=pick.level, after=level, why=why)


def _difference(rules: Rules, label: str, pool: str, was: int, points: int) -> Charge:
    where = f", in the {rules.pools[pool].name} pool" if pool in rules.pools else ""
    why = f"Was {points_text(abs(was))}, now {number_text(abs(was + points))}{where}"
    return Charge(label=label, pool=pool, points=points, why=why, undoes=was * points < 0)


def _accounts(
    new: Rules, history: History, traits: set[str], given: Sequence[Pick], lowered: Mapping[str, int]
) -> tuple[Sums, Sums]:
    """What has been paid for each line, all told; and for those of `traits`, how much more they would cost now."""
    paid: Sums = defaultdict(Counter)
    owed: Sums = defaultdict(Counter)
    held: list[Pick] = []
    for number, (rules, step) in enumerate(history):
        before, held = held, replaced(held, step.picks)
        charges = [charge for charge in step.charges if charge.pick and charge.pool and not charge.earned]
        for charge in charges:
            paid[charge.pick][charge.pool] += int(charge.points)
        bought = {pick.trait for pick in step.picks}
        if step.kind not in (*CREATIONS, "advance"):
            for pick in (pick for pick in step.picks if not pick.level):
                paid.pop(pick.id, None)
                owed.pop(pick.id, None)
            added = {charge.pick for charge in charges if step.kind == "reprice" and charge.after > charge.before}
            bought = {pick.trait for pick in step.picks if pick.id in added}
        # A rework that moves free levels also moves the price of those that were bought above them.
        fed = new.dependencies.grants_fed if step.partial else {}
        moved = traits.intersection(trait for pick in step.picks for trait in fed.get(pick.trait, ()))
        for pick in (pick for pick in before if pick.trait in moved):
            last = _last_repriced(history[number + 1 :], pick.id) or rules
            was = _capped(before, _caps(history[number:], before, pick.trait))
            owed[pick.id].update(_knock_on(new, pick, was, held))
            owed[pick.id].subtract(_knock_on(last, pick, was, held))
        for trait in traits & bought:
            later, creation = history[number + 1 :], step.kind != "advance"
            beneath = given if creation and not step.partial else before
            caps = _caps(later, held, trait)
            was, now = _capped(beneath, caps), _capped(held, caps)
            for id, pool, points in _priced(new, trait, _capped(was, lowered), _capped(now, lowered), creation):
                owed[id][pool] += points
            for line in (pick.id for pick in held if pick.trait == trait):
                # The charge itself is out of date once the line was repriced, or a GM took some of its levels away.
                settled = _last_repriced(later, line) or (rules if caps or trait in moved else None)
                charged = ((charge.pick, charge.pool, int(charge.points)) for charge in charges)
                for id, pool, points in _priced(settled, trait, was, now, creation) if settled else charged:
                    owed[id][pool] -= points * (id == line)
    return paid, owed


def _knock_on(rules: Rules, line: Pick, before: Sequence[Pick], after: Sequence[Pick]) -> Counter[str]:
    """By pool, what the changes to other entries add to a line's creation price."""
    found = Counter[str]()
    for picks, sign in ((replaced(after, [pick for pick in before if pick.trait == line.trait]), 1), (before, -1)):
        for id, pool, points in _priced(rules, line.trait, (), picks, True):
            found[pool] += sign * points * (id == line.id)
    return found


def _last_repriced(later: History, line: str) -> Rules | None:
    steps = ((rules, step) for rules, step in reversed(later) if step.kind == "reprice")
    return next((rules for rules, step in steps if any(charge.pick == line for charge in step.charges)), None)


def _caps(later: History, held: Sequence[Pick], trait: str) -> dict[str, int]:
    levels, caps = {pick.id: pick.level for pick in held if pick.trait == trait}, dict[str, int]()
    for pick in (pick for _, step in later if step.kind in ("adjust", "reprice") for pick in step.picks):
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
        prices, free = (creation_prices(build, entry, each.held.get(trait, ())) for each in (build, prior))
    else:
        prices, free = advance_prices(prior, build, entry, build.held[trait]), {}
    found = {id: price.points - (free[id].points if id in free else 0) for id, price in prices.items()}
    return [(id, entry.pool, points) for id, points in found.items() if entry.pool]


def _beginnings(
    old: Rules, new: Rules, history: History, changed: Sequence[Pick], given: Sequence[Pick]
) -> Iterator[Charge]:
    """Starting points and quotas. Points that a line brought go back with it."""
    if not history or history[0][1].kind not in CREATIONS:
        return
    first, opening = history[0]
    earlier = [step for _, step in history if step.kind == "reprice" or step.partial]
    created, before = _creation([step for _, step in history])

    def sums(rules: Rules, changes: Sequence[Pick], picks: Sequence[Pick] = created) -> dict[str, Counter[str]]:
        start = starting_points(Build(rules, _as_created(rules, given or picks, changes)))
        build = Build(rules, _as_created(rules, picks, [pick for pick in changes if pick.level]))
        short = shortfalls(build, prices_of(build)) if rules.game.quotas else ()
        return {START: by_pool(start), QUOTAS: by_pool(short)}

    then, was, now = sums(first, (), opening.picks), sums(old, before), sums(new, [*before, *changed])
    for label in (START, QUOTAS):
        since = by_pool(each for step in earlier for each in step.charges if each.label == label and not each.pick)
        for pool in dict.fromkeys((*was[label], *now[label])):
            settled = then[label][pool] + since[pool]
            if was[label][pool] != now[label][pool] != settled:
                yield _difference(new, label, pool, settled, now[label][pool] - settled)


def _creation(steps: Sequence[Step]) -> tuple[list[Pick], list[Pick]]:
    """The lines of a creation as reworks have left them, and what repricings have done to those since."""
    changes: list[Pick] = []
    for step in steps:
        if step.kind == "reprice":
            changes += step.picks
        elif step.partial:
            changes = [pick for pick in changes if all(pick.id != later.id for later in step.picks)]
    return amended(steps), changes


def _as_created(rules: Rules, picks: Sequence[Pick], changes: Sequence[Pick]) -> list[Pick]:
    """The lines of a creation, after what repricings have taken back, lowered or added."""
    lines = {pick.id: pick for pick in picks}
    for pick in changes:
        if not pick.level:
            lines.pop(pick.id, None)
        elif pick.id in lines or any(entry.id == pick.trait for entry in rules.everyone):
            lines[pick.id] = lines.get(pick.id, pick).but(level=pick.level)
    return list(lines.values())


def created_with(rules: Rules, ledger: Mapping[int, tuple[Rules, Step]], *pending: Step) -> list[Pick]:
    """What the character had at its last creation, as repricings have left it."""
    steps = [*(step for _, step in since_creation(ledger)), *pending]
    if not steps or steps[0].kind not in CREATIONS:
        return []
    return [pick for pick in _as_created(rules, *_creation(steps)) if pick.trait in rules.entries]
