"""What depends on what in a ruleset: it finds cycles, and lets a click look again at only the entries it can touch."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from sys import getsizeof
from typing import TYPE_CHECKING, Any
from weakref import proxy

from rules.engine.errors import Unreadable
from rules.engine.ruleset.entries import FROM_BASE, Entry, Requirement
from rules.engine.ruleset.references import models_in, names_in

if TYPE_CHECKING:
    from rules.engine.ruleset.rules import Rules, Sourced

MAX_CHAIN = 12
Node = tuple[str, str]  # ("level" | "value" | "rating" | "bought", id)


def _needs_in(models: Any) -> Iterator[Requirement]:
    return (model for model in models_in(models) if isinstance(model, Requirement))


def _widened(group: frozenset[str], ids: set[str]) -> frozenset[str]:
    return group if ids <= group else group.union(ids)


class Dependencies:
    def __init__(self, rules: "Rules") -> None:
        self.rules: Rules = proxy(rules)  # With no cycle, a ruleset is freed as soon as it is dropped.
        # For each node, the entries whose lines it is made from and the length of its longest chain.
        self._sources: dict[Node, tuple[frozenset[str], int]] = {}
        for node in (*(("value", id) for id in rules.values), *(("rating", id) for id in rules.entries)):
            self._follow(node, ())
        self.size = sum(150 + getsizeof(sources) for sources, _depth in self._sources.values())

    def _follow(self, node: Node, path: tuple[Node, ...]) -> tuple[frozenset[str], int]:
        if node[0] == "bought":
            return frozenset({node[1]}), 0
        if node in path:
            names = " → ".join(id for _, id in (*path[path.index(node) :], node))
            raise Unreadable(f"formulas depend on each other in a circle: {names}")
        if node not in self._sources and len(path) <= MAX_CHAIN:
            found = [self._follow(child, (*path, node)) for child in set(self.children(node))]
            sources = frozenset().union(*(sources for sources, _ in found))
            self._sources[node] = sources, 1 + max((depth for _, depth in found), default=0)
        if len(path) > MAX_CHAIN or self._sources[node][1] > MAX_CHAIN:
            raise Unreadable(f"is made by a chain of more than {MAX_CHAIN} formulas", (*path, node)[0][1])
        return self._sources[node]

    def children(self, node: Node) -> Iterator[Node]:
        space, id = node
        rules = self.rules
        if space == "level":
            yield "bought", id
            grants = tuple(rules.grants.get(id, ()))
            yield from self.read_by(grants, "")
            if any(grant.first for grant in grants):
                yield from self.read_by(Requirement.model_construct(test=rules.entries[id].max), "")
        elif space == "value":
            yield from self.read_by(rules.values.get(id), "")
            yield from self._bonuses(rules.value_bonuses.get(id, ()))
        else:
            yield "level", id
            yield from self.read_by(rules.bases[id], id)
            yield from self._bonuses(rules.rating_bonuses.get(id, ()))

    def _bonuses(self, bonuses: Iterable["Sourced"]) -> Iterator[Node]:
        for source, bonus in bonuses:
            if source:
                yield "level", source
            yield from self.read_by(bonus, source)

    def read_by(self, models: Any, owner: str) -> Iterator[Node]:
        for model in models_in(models):
            for space, id, _ in names_in(model):
                if space in ("level", "value", "rating"):
                    yield space, id
                elif space in ("bought", "choice"):
                    yield "bought", id
                elif space == "local" and id in ("base", "base_rating"):
                    for base in self.rules.base_choices.get(owner, ()):
                        yield "level" if id == "base" else "rating", base
            if isinstance(model, Requirement):
                yield from (("level", trait) for trait in self.named_by(model))

    def named_by(self, need: Requirement) -> Iterable[str]:
        return self.rules.select(need.holds) if need.holds else (need.trait,) if need.trait else ()

    @cached_property
    def forbidders(self) -> dict[str, list[str]]:
        """For each entry, those whose requirements or exclusions can be broken by buying it."""
        found = defaultdict(list)
        for entry in self.rules.entries.values():
            needs = _needs_in(tuple(rule for rule in entry.rules if rule.severity == "error"))
            ceilings = tuple(need for need in needs if need.none or need.at_most is not None)
            named = {trait for need in _needs_in(ceilings) for trait in self.named_by(need)}
            for trait in named.union(entry.excludes) - {entry.id}:
                found[trait].append(entry.id)
        return dict(found)

    @cached_property
    def grants_fed(self) -> dict[str, list[str]]:
        """For each entry, those whose price and highest level can move with it, because their free levels do."""
        found = defaultdict(list)
        for trait, grants in self.rules.grants.items():
            for source in self._follow(("level", trait), ())[0] - {trait} if any(g.first for g in grants) else ():
                found[source].append(trait)
        return dict(found)

    def _priced_by(self, trait: str) -> Iterator[Node]:
        """What the prices of an entry's options read, with those of any entry whose price it takes."""
        rules = self.rules
        for id in (trait, *(rules.base_choices[trait] if rules.entries[trait].cost == FROM_BASE else ())):
            if options := rules.entries[id].options:
                yield from self.read_by(options, trait)

    def _watched_by(self, entry: Entry) -> frozenset[str]:
        nodes = {("rating", entry.id), *self.read_by(entry, entry.id), *(("bought", id) for id in entry.excludes)}
        if entry.base and entry.base.owned:
            nodes.update(("level", id) for id in self.rules.base_choices[entry.id])
        nodes.update(self._priced_by(entry.id))
        nodes.update(("level", id) for id in self.grants_fed.get(entry.id, ()))
        for id in self.forbidders.get(entry.id, ()):
            nodes.update((("bought", id), *self.read_by(self.rules.entries[id].rules, id)))
        for limit, members in self.rules.limits:
            if entry.id in members:
                nodes.update(self.read_by(limit, entry.id))
                if limit.per_base:
                    nodes.update(("bought", id) for id in self.rules.base_choices.get(entry.id, ()))
        return self._lines_behind(nodes)

    def _lines_behind(self, nodes: Iterable[Node]) -> frozenset[str]:
        return frozenset().union(*(self._follow(node, ())[0] for node in nodes))

    @cached_property
    def watchers(self) -> dict[str, frozenset[str]]:
        """For each entry, those whose line or offer may change when its own lines do; itself among them."""
        found = defaultdict(set)
        for entry in self.rules.entries.values():
            for trait in self._watched_by(entry):
                found[trait].add(entry.id)
        # The members of a limit all watch each other. They share one set, as there may be thousands.
        groups = defaultdict[str, tuple[frozenset[str], ...]](tuple)
        for limit, members in self.rules.limits:
            priced = self._lines_behind(node for id in members for node in self._priced_by(id)) if limit.points else ()
            for trait in members.union(priced):
                groups[trait] += (members,)
        shared = {each: frozenset[str]().union(*each) for each in {*groups.values(), ()}}
        watchers = {trait: _widened(shared[groups[trait]], ids) for trait, ids in found.items()}
        self.rules.grow(sum(map(getsizeof, {id(ids): ids for ids in watchers.values()}.values())))
        return watchers

    def behind(self, text: str, owner: str) -> frozenset[str]:
        """The entries whose lines a formula of the entry `owner` is made from."""
        return self._lines_behind(self.read_by(Requirement.model_construct(test=text), owner))

    def values_watching(self, traits: Iterable[str]) -> list[str]:
        """The derived values that may change when these entries' lines do."""
        changed = set(traits)
        return [id for id in self.rules.values if not changed.isdisjoint(self._sources["value", id][0])]
