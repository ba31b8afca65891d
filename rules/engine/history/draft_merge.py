"""Bringing a whole draft up to date with changes that were made to its character meanwhile."""

from collections.abc import Sequence

from rules.engine.character.picks import Draft, PartDraft, Pick
from rules.engine.points.ledger import State


def draft_of(state: State) -> Draft:
    parts = tuple(PartDraft(**dict(each.part), picks=each.state.picks) for each in state.parts)
    return Draft(picks=tuple(pick for pick in state.picks if not pick.locked), parts=parts)


def merged(then: Draft, now: Draft, draft: Draft) -> Draft:
    """`draft` was drawn from `then`, which has since become `now`. The changes of both are kept."""
    had, has = ({part.id: part for part in each.parts} for each in (then, now))
    parts = {id: part for id, part in has.items() if id not in had}
    for part in draft.parts:
        if part.id in has:
            was, current = had.get(part.id, has[part.id]), has[part.id]
            name = current.name if part.name == was.name else part.name
            parts[part.id] = part.but(picks=_lines(was.picks, current.picks, part.picks), name=name)
        elif part.id not in had:
            parts[part.id] = part
    return draft.but(picks=_lines(then.picks, now.picks, draft.picks), parts=tuple(parts.values()))


def _lines(then: Sequence[Pick], now: Sequence[Pick], drafted: Sequence[Pick]) -> tuple[Pick, ...]:
    had, has, lines = ({pick.id: pick for pick in picks} for picks in (then, now, drafted))
    for id in had | has:
        old, new, mine = (_unmarked(each.get(id)) for each in (had, has, lines))
        was, level, own = (pick.level if pick else 0 for pick in (old, new, mine))
        # Where both have moved a level the same way, the further one stands.
        if old != new and (mine == old or was < own < level or level < own < was):
            lines[id] = has[id] if new else had[id].but(level=0)
    return tuple(lines.values())


def _unmarked(pick: Pick | None) -> Pick | None:
    return pick and pick.but(secret=None)
