"""Prices and judges an advance on the few lines that bear on it, so that a history costs its steps and not its picks.

An excerpt holds every line whose price or problems the advance can change, and every line that those are worked out
from. Any other line in it is judged alike before and after, and so adds no problem.
"""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import compress, count, islice
from operator import is_not
from typing import Any

from rules.engine.character.line_keys import base_of, folded, key_of, matched
from rules.engine.character.picks import Draft, Pick
from rules.engine.character_file.price_inputs import EVERY, every, judged_from, rated_from, read_in
from rules.engine.points.ledger import State, Step, apply, is_kept
from rules.engine.ruleset.entries import FROM_BASE
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.sheet import Sheet


class Excerpts:
    """For one history. It indexes the lines of the last state that it was shown, so the next should differ little."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self._judged_from = rules, cache(partial(judged_from, rules))
        self.picks: Sequence[Pick] = ()
        self._places: dict[int, int] = {}  # By each pick's identity, which is far quicker than its equality.
        self._index: dict[Hashable, list[Pick]] = defaultdict(list)  # Each list is in the state's order.
        self._based: dict[str, list[Pick]] = defaultdict(list)  # By the entry of their base.
        self._ranked: dict[str, list[Pick]] = defaultdict(list)  # By entry, highest first.
        self._readers: dict[str, list[str]] = defaultdict(list)  # By source, the entries that are judged from it.
        self._parts: dict[str, Excerpts] = {}
        kinds = rules.parts.values()
        self._limits = [(members, read_in(rules, limit)) for limit, members in rules.limits if limit.stage == "always"]
        self._common = {
            *(entry.id for entry in rules.everyone),
            *rules.grants,
            *read_in(rules, (*rules.game.rules, *kinds)),
            *(trait for kind in kinds for trait in (kind.through, *kind.mirrors)),
        }

    def of(self, state: State, draft: Draft) -> State:
        """The state with only the lines that bear on this advance."""
        drafts = {each.id: each.picks for each in draft.parts}
        self.follow(state.picks)
        if drafts.keys() - {held.part.id for held in state.parts}:
            return state  # A new linked character may read anything of its owner's.
        barred = {id for picks in drafts.values() for pick in picks for id in self.rules.entries[pick.trait].excludes}
        parts = []
        for held in state.parts:
            if held.part.id not in self._parts:
                self._parts[held.part.id] = Excerpts(self.rules)
            lines = self._parts[held.part.id]
            lines.follow(held.state.picks)
            # Its extras count only after an advance, so they can change the problems of any line.
            own = held.state.picks if held.part.extras else lines.around(drafts.get(held.part.id, ()))
            parts.append(held.but(state=held.state.but(picks=own)))
        return state.but(picks=self.around(draft.picks, barred), parts=tuple(parts))

    def counted(self, sheet: Sheet) -> Sheet:
        """Tells the sheet of an advance on the last excerpt how many lines it was not shown."""
        for lines, each in ((self, sheet), *((self._parts.get(id), part) for id, part in sheet.parts.items())):
            if lines and each.prior and each.before:
                each.build.omitted = each.prior.omitted = max(0, len(lines.picks) - len(each.before.picks))
        return sheet

    def after(self, state: State, sheet: Sheet) -> State:
        """The whole state after an advance on its excerpt, without going through every line."""
        if sheet.state.parts or not sheet.before:
            return apply(self.rules, state, sheet.step)
        picks, now = list(state.picks), {pick.id: pick for pick in sheet.state.picks}
        for old in reversed(sheet.before.picks):
            place = self._place(old)
            picks[place : place + 1] = [now.pop(old.id)] if old.id in now else []
        return sheet.state.but(picks=(*picks, *now.values()))

    def awarded(self, state: State, step: Step) -> State:
        """The whole state after an award, which changes no line unless these rules drop one."""
        self.follow(state.picks)
        if not all(is_kept(self.rules, pick) for pick in self._find("unbought")):
            return apply(self.rules, state, step)
        points = apply(self.rules, state.but(picks=state.picks[:1]), step)
        return points.but(picks=state.picks)

    def follow(self, picks: Sequence[Pick]) -> None:
        if picks is self.picks:
            return
        old, shared = self.picks, min(len(picks), len(self.picks))
        differing = list(compress(count(), map(is_not, old, picks)))
        for pick in (old[place] for place in (*differing, *range(shared, len(old)))):
            for lines, order in self._lists_with(pick):
                del lines[bisect_left(lines, order(pick), key=order)]
            del self._places[id(pick)]
        self.picks = picks
        for place in (*differing, *range(shared, len(picks))):
            self._places[id(pick := picks[place])] = place
            for source in self._judged_from(pick.trait) if pick.trait not in self._ranked else ():
                self._readers[source].append(pick.trait)
            for lines, order in self._lists_with(pick):
                insort(lines, pick, key=order)

    def _lists_with(self, pick: Pick) -> Iterator[tuple[list[Pick], Callable[[Pick], Any]]]:
        base, subject = base_of(self.rules, pick)
        keys = (
            ("id", pick.id),
            ("trait", pick.trait),
            ("key", key_of(self.rules, pick)),
            ("named", pick.trait, folded(pick.subject)),
            ("on", base, folded(subject)),
        )
        yield from ((self._index[key], self._place) for key in keys)
        yield self._ranked[pick.trait], self._rank
        if not pick.level:
            yield self._index["unbought",], self._place
        if base:
            yield self._based[base], self._place

    def _place(self, pick: Pick) -> int:
        return self._places[id(pick)]

    def _rank(self, pick: Pick) -> tuple[int, int]:
        return -pick.level, self._places[id(pick)]

    def _find(self, *key: Hashable) -> Sequence[Pick]:
        return self._index.get(key, ())

    def around(self, picks: Sequence[Pick], further: Iterable[str] = ()) -> tuple[Pick, ...]:
        rules = self.rules
        near = [line for pick in picks for line in (*self._alike(pick), *self._rivals(pick.trait, len(picks)))]
        asked = matched(rules, self._in_order(near), picks)
        if any(not old and self._find("id", new.id) for old, new in asked):
            return tuple(self.picks)  # A new line's id depends on those that are taken.
        changed = [pick for change in asked for pick in change if pick]
        near += [line for pick in changed for line in self._alike(pick)]
        judged = self._spread(changed, lambda pick: self._find("on", pick.trait, folded(pick.subject)))
        moved = {new.trait for old, new in asked if self._overtakes(old, new)}
        moved |= {pick.trait for pick in judged if self._is_best(pick)} | {every(pick.trait) for pick in judged}
        judged += [line for source in moved for trait in self._readers.get(source, ()) for line in self._ranked[trait]]
        for base, lines in self._based.items():
            if not moved.isdisjoint(rated_from(rules, base)):
                judged += lines
        traits, read = {pick.trait for pick in judged}, {*self._common, *further}
        for members, sources in self._limits:
            if not (members.isdisjoint(traits) and moved.isdisjoint(sources)):
                judged += [line for trait in members & self._ranked.keys() for line in self._ranked[trait]]
                read |= sources
        for trait, base in {(pick.trait, base_of(rules, pick)[0]) for pick in judged}:
            read.update((trait,), self._judged_from(trait), rated_from(rules, base))
            near += [line for other in rules.entries[trait].excludes for line in self._find("trait", other)]
        for source in read:
            lines = self._ranked.get(source.removeprefix(EVERY), [])
            near += lines if source.startswith(EVERY) else lines[:1]
        # A line that the rules supply takes its entry's id, unless another has that.
        near += [line for trait in self._common for line in self._find("id", trait)]
        near += self._find("unbought")  # Any step drops those that these rules do not keep.
        found = self._spread([*near, *judged], self._bases_of)
        # Problems are listed in the order of each entry's first line.
        found += [line for trait in {pick.trait for pick in found} for line in self._find("trait", trait)[:1]]
        return self._in_order(found)

    def _alike(self, pick: Pick) -> tuple[Pick, ...]:
        return *self._find("id", pick.id), *self._find("key", key_of(self.rules, pick))

    def _rivals(self, trait: str, changes: int) -> Iterable[Pick]:
        """An entry's highest lines, down to a rank at which no discount is left to gain."""
        entry, lines = self.rules.entries[trait], self._ranked.get(trait, ())
        kind = self.rules.kinds[entry.kind]
        if not (entry.discount and kind.discount):
            return lines[: changes + 1]
        if entry.options or entry.cost == FROM_BASE:
            return lines  # Options break ties of rank.
        bought = (line for line in lines if not line.locked)
        return *lines[: changes + 1], *islice(bought, changes + len(kind.costs))

    def _bases_of(self, pick: Pick) -> Sequence[Pick]:
        trait, subject = base_of(self.rules, pick)
        return (*self._find("named", trait, folded(subject))[:1], *self._ranked.get(trait, ())[:1]) if trait else ()

    def _is_best(self, pick: Pick) -> bool:
        return any(line is pick for line in self._ranked.get(pick.trait, [])[:1])

    def _overtakes(self, old: Pick | None, new: Pick) -> bool:
        place, lines = self._place(old) if old else len(self.picks), self._ranked.get(new.trait)
        return not lines or (-new.level, place) < self._rank(lines[0])

    def _spread(self, picks: Iterable[Pick], step: Callable[[Pick], Iterable[Pick]]) -> list[Pick]:
        """These, and all that steps from them lead to."""
        found, waiting = dict[int, Pick](), list(picks)
        while waiting:
            if id(pick := waiting.pop()) not in found:
                found[id(pick)] = pick
                waiting += step(pick)
        return list(found.values())

    def _in_order(self, picks: Iterable[Pick]) -> tuple[Pick, ...]:
        """Those of them that are held, once each."""
        places = sorted(self._places[key] for key in set(map(id, picks)) if key in self._places)
        return tuple(self.picks[place] for place in places)
