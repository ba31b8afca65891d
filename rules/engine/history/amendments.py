"""Changing lines that are paid for: a level given up returns what was paid, and a new one has its creation price."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rules.engine.character.line_keys import base_of, replaced
from rules.engine.character.picks import Pick
from rules.engine.character.problems import Mend, Problem
from rules.engine.character.ratings import Build
from rules.engine.character.wording import label_of, points_text
from rules.engine.formulas import Number
from rules.engine.history.refunds import Account
from rules.engine.points.ledger import Charge, State
from rules.engine.points.prices import creation_prices
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.legality import over_limit
from rules.engine.sheet.sheet import prices_of


class Amendment(NamedTuple):
    picks: tuple[Pick, ...]  # The lines that differ. One that has gone is at level 0.
    charges: tuple[Charge, ...]
    faults: list[Problem]


def is_burden(rules: Rules, pick: Pick) -> bool:
    """Whether a character is better off without it."""
    entry = rules.entries[pick.trait]
    kind = rules.kinds[entry.kind]
    return kind.earns or not (entry.pool or kind.everyone)


def amendment(rules: Rules, was: State, now: Sequence[Pick], accounts: Mapping[str, Account]) -> Amendment:
    """A line that is left alone costs nothing, whatever its price is today."""
    olds, news = ({pick.id: pick for pick in picks} for picks in (was.picks, now))
    news |= {id: old.but(level=0) for id, old in olds.items() if id not in news}
    changed = {id: new for id, new in news.items() if new != olds.get(id)}
    if not changed:
        return Amendment((), (), [])
    before, after = prices_of(_with(rules, was)), prices_of(_with(rules, was, *changed.values()))
    charges, faults = list[Charge](), list[Problem]()
    for id, new in sorted(news.items(), key=lambda line: rules.order[line[1].trait]):
        old, account = olds.get(id) or new.but(level=0), accounts.get(id) or Account()
        listed = before[id].points if id in olds else 0
        alone = _price(rules, was, new) if id in changed else listed
        own = list(_charges(rules, was, old, new, account, listed, alone)) if id in changed else []
        paid = account.paid + sum(charge.points for charge in own)
        charges += _with_knock_on(rules, new, own, alone, after[id].points, paid) if new.level > account.given else own
        faults += _undone_ruling(rules, old, new, account.given)
    return Amendment(tuple(changed.values()), tuple(charges), faults)


def _with(rules: Rules, state: State, *picks: Pick) -> Build:
    return Build(rules, replaced(state.picks, picks), state.overrides)


def _price(rules: Rules, state: State, pick: Pick) -> int:
    build = _with(rules, state, pick)
    return creation_prices(build, rules.entries[pick.trait], build.held[pick.trait])[pick.id].points


def _on_new_terms(rules: Rules, old: Pick, new: Pick) -> bool:
    terms = [(pick.cost, pick.options, base_of(rules, pick)[0]) for pick in (old, new)]
    return bool(old.level and new.level) and terms[0] != terms[1]


def _charges(
    rules: Rules, was: State, old: Pick, new: Pick, account: Account, listed: int, alone: int
) -> Iterator[Charge]:
    """`listed` is the old line's creation price, and `alone` the new one's if nothing else changed."""
    line = Charge(label=label_of(rules, new), pool=rules.entries[new.trait].pool or "", pick=new.id)
    kept = 0 if _on_new_terms(rules, old, new) else min(old.level, new.level)
    rest = _price(rules, was, old.but(level=kept)) if kept < old.level else listed
    if kept < old.level:
        at_list = account.paid == listed and not account.given
        back = listed - rest if at_list else account.above(old.but(level=kept))
        why = "What was paid comes back" if back > 0 else "The points that it gave go back" if back else "No refund"
        undone = line.but(label=label_of(rules, old), before=old.level, after=kept, undoes=True)
        yield undone.but(points=-back, why=why) if line.pool else undone
    if kept < new.level:
        points, why = alone - rest, f"From {kept} to {new.level} at the creation price" if kept else "Creation price"
        yield line.but(points=points, before=kept, after=new.level, why=why)
    elif kept == old.level and label_of(rules, old) != line.label:
        yield line.but(before=kept, after=kept, why=f"Was {label_of(rules, old)}")


def _with_knock_on(rules: Rules, line: Pick, own: list[Charge], alone: int, due: int, paid: Number) -> list[Charge]:
    """Changes to other lines can move a line's price, by its discount or by the free levels beneath it."""
    pool, points = rules.entries[line.trait].pool, max(due - alone, min(0, int(due - paid)))
    if not (pool and points):
        return own
    why = f"{points_text(abs(points))} {'more' if points > 0 else 'less'}, because of changes to other lines"
    if own and own[-1].after > own[-1].before:
        last = own[-1]
        return [*own[:-1], last.but(points=last.points + points, why=f"{last.why}, {why}")]
    moved = Charge(label=label_of(rules, line), pool=pool, points=points, pick=line.id, why=why, undoes=points < 0)
    return [*own, moved.but(before=line.level, after=line.level)]


def _undone_ruling(rules: Rules, old: Pick, new: Pick, given: int) -> Iterator[Problem]:
    """A gift may be given up, for nothing. A wound stays, and neither can be turned into something else."""
    if not given or rules.entries[old.trait].unavailable:
        return
    label, own = label_of(rules, old), (old.trait,)
    if _on_new_terms(rules, old, new):
        yield Problem("no-refund", f"A GM gave {label}, so only a GM can change its details.", own, old.id, "terms")
    if new.level < given and is_burden(rules, old):
        message = f"A GM gave {label}, so it cannot be lowered here. Only a GM can remove it."
        mends = (Mend(old.trait, given, old.id),) if new.level else ()
        yield Problem("no-refund", message, own, old.id, gap=given - new.level, mends=mends)


def over_creation_limits(build: Build) -> list[Problem]:
    prices = prices_of(build)
    return [
        problem
        for limit, members in build.rules.limits
        if limit.stage == "creation"
        for problem in over_limit(build, limit, [pick for pick in build.picks if pick.trait in members], prices)
    ]
