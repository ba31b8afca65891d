"""A resolved ruleset, indexed for evaluation. It never changes, and is named by the hash of its content."""

import hashlib
from collections import defaultdict
from functools import cached_property, partial
from itertools import chain

from pydantic import BaseModel

from rules.engine.cache import Owner, Piece, piece_from, piece_of
from rules.engine.collation import fold
from rules.engine.formulas import CEILING, Name, Number, formula
from rules.engine.ruleset.dependencies import Dependencies
from rules.engine.ruleset.entries import Basis, Bonus, Entry, Requirement, Rule, Selector
from rules.engine.ruleset.schema import Curve, Game, Kind, Section

# No entry goes higher, whatever its pack says: it bounds the work of pricing one line.
MAX_LEVEL = 1_000
Sourced = tuple[str, Bonus]  # The id of the entry that gives a bonus; empty where the rules give it to everyone.


class Rules(Owner):
    def __init__(self, game: Game) -> None:
        lists = {name: list(map(piece_of, held)) for name, held in game if _is_list_of_models(held)}
        self.game = game = game.model_copy(update={name: tuple(p.item for p in held) for name, held in lists.items()})
        self.id, self.name, self.modules = game.id, game.name, game.modules
        self.settings = {setting.id: setting for setting in game.settings}
        self.setting_values = game.setting_values
        self.pools = {pool.id: pool for pool in game.pools}
        self.kinds = {kind.id: kind for kind in game.kinds}
        self.values = {value.id: value for value in game.values}
        self.parts = {kind.id: kind for kind in game.parts}
        self._curves = {(kind, curve.id): curve for curve in game.curves for kind in curve.kinds or ("",)}
        completed = self._completed(game)
        self.entries: dict[str, Entry] = {piece.item.id: piece.item for piece in completed}
        self.order = {id: position for position, id in enumerate(self.entries)}
        self.on_offer = [entry for entry in self.entries.values() if not entry.unavailable]
        self.hidden = frozenset(id for id, entry in self.entries.items() if entry.hidden)
        self.everyone = [entry for entry in self.on_offer if self.kinds[entry.kind].everyone]
        self.required = [entry for entry in self.on_offer if entry.required]
        self.grants = {
            trait: [grant for grant in game.grants if grant.trait == trait]
            for trait in dict.fromkeys(grant.trait for grant in game.grants)
            if not self.entries[trait].unavailable
        }
        self._selected: dict[Selector, frozenset[str]] = {}
        self._sums: dict[str, list[Number]] = {}
        self.limits = [(limit, self.select(limit.of)) for limit in game.limits]
        self.bases = {id: self._bases_of(entry) for id, entry in self.entries.items()}
        self.base_choices = {entry.id: self._choices_of(entry) for entry in self.entries.values() if entry.base}
        self.value_bonuses: dict[str, list[Sourced]] = defaultdict(list)
        self.rating_bonuses: dict[str, list[Sourced]] = defaultdict(list)
        self._index_bonuses()
        self.dependencies = Dependencies(self)
        tables = (*self.base_choices.values(), *self.rating_bonuses.values(), *self._selected.values())
        size = 30_000 + 400 * len(self.entries) + 50 * sum(map(len, tables)) + self.dependencies.size
        super().__init__(size, [*chain.from_iterable(lists.values()), *completed])

    @classmethod
    def from_json(cls, text: str) -> "Rules":
        return cls(Game.model_validate_json(text))

    @property
    def json(self) -> str:
        # Leaving defaults out keeps a ruleset's hash the same when the schema gains a field.
        return self.game.model_dump_json(exclude_defaults=True)

    @cached_property
    def hash(self) -> str:
        return hashlib.sha256(self.json.encode()).hexdigest()

    def _completed(self, game: Game) -> list[Piece]:
        excluded_by = defaultdict(list)
        for entry in game.entries:
            for other in entry.excludes:
                excluded_by[other].append(entry.id)
        kinds = list(self.kinds)
        pieces = []
        for entry in sorted(
            game.entries,
            key=lambda entry: (kinds.index(entry.kind), "" if self.kinds[entry.kind].everyone else fold(entry.name)),
        ):
            kind, excluders, own = self.kinds[entry.kind], tuple(excluded_by[entry.id]), piece_of(entry)
            make = partial(_complete, entry, kind, excluders)
            pieces.append(
                piece_from((own, piece_of(kind), excluders), make, 4_500 + 700 * len(entry.at_most + entry.needs))
            )
        return pieces

    def _bases_of(self, entry: Entry) -> tuple[Basis, ...]:
        declared = {base.id: base for base in self.game.bases}
        return tuple(
            base
            if isinstance(base, Basis)
            else declared.get(base) or Basis(id=base, name=self.entries[base].name, formula=base.replace("-", "_"))
            for base in entry.rating
        )

    def _choices_of(self, entry: Entry) -> tuple[str, ...]:
        assert entry.base
        chosen = self.select(entry.base)
        # A price is taken from another entry at one remove only.
        return tuple(
            other.id
            for other in self.on_offer
            if other.id in chosen and other.id != entry.id and not (other.cost == entry.cost == "base")
        )

    def _index_bonuses(self) -> None:
        sourced = [("", bonus) for bonus in self.game.bonuses]
        sourced += [(entry.id, bonus) for entry in self.entries.values() for bonus in entry.bonuses]
        for source, bonus in sourced:
            for value in bonus.to:
                self.value_bonuses[value].append((source, bonus))
            for trait in self.select(bonus.ratings) if bonus.ratings else ():
                self.rating_bonuses[trait].append((source, bonus))

    def select(self, selector: Selector) -> frozenset[str]:
        if selector not in self._selected:
            self._selected[selector] = frozenset(id for id, entry in self.entries.items() if selector.matches(entry))
        return self._selected[selector]

    def curve(self, kind: str, id: str) -> Curve | None:
        return self._curves.get((kind, id)) or self._curves.get(("", id))

    def setting(self, id: str) -> int:
        value = self.setting_values[id]
        if isinstance(value, str):
            return [choice.id for choice in self.settings[id].choices].index(value)
        return CEILING if value is None else int(value)

    def at(self, text: str, level: int, cost: Number = 0) -> Number:
        """The value of a price formula, which reads nothing but a level, a flat cost and settings."""
        level = max(0, min(level, MAX_LEVEL))
        price: Number = formula(text).run(_PriceScope(self, {"level": level, "cost": cost}))
        return price

    def summed(self, text: str, low: int, high: int) -> Number:
        """A price formula added up over the levels above `low`, up to and including `high`."""
        low, high = (max(0, min(level, MAX_LEVEL)) for level in (low, high))
        sums = self._sums.get(text, [0])
        if len(sums) <= high:
            sums = sums.copy()  # Other threads may be reading the old list.
            for level in range(len(sums), high + 1):
                sums.append(sums[-1] + self.at(text, level))
            self._sums[text] = sums
        return sums[high] - sums[low]

    @cached_property
    def plain_levels(self) -> dict[str, range]:
        """For each entry that asks for nothing and forbids nothing, the levels at which a line needs no judging."""
        return {
            entry.id: range(max(1, int(entry.min or 0)), 1 + min(int(entry.max or 0), highest))
            for entry in self.on_offer
            if not (entry.rules or entry.excludes or entry.base or entry.options or entry.subject or entry.review)
            and entry.id not in self.grants
            and f"{entry.min}{entry.max}".isdecimal()
            and (
                highest := 1 if isinstance(entry.cost, int) else MAX_LEVEL if self.curve(entry.kind, entry.cost) else 0
            )
        }

    @cached_property
    def sections(self) -> tuple[Section, ...]:
        """The pack's sections, then one for any kind or group of values that they leave out."""
        declared: list[Section] = []
        for section in self.game.sheet:
            titles = [other.title for other in declared]
            declared.insert(titles.index(section.before) if section.before in titles else len(titles), section)
        kinds = {kind for section in declared for kind in section.kinds}
        groups = dict.fromkeys(value.group for value in self.values.values())
        return (
            *declared,
            *(Section(title=kind.plural, kinds=(kind.id,)) for kind in self.kinds.values() if kind.id not in kinds),
            *(
                Section(title=group.replace("-", " ").capitalize(), values=group, style="list")
                for group in groups
                if all(section.values != group for section in declared)
            ),
        )


def _is_list_of_models(held: object) -> bool:
    return isinstance(held, tuple) and bool(held) and isinstance(held[0], BaseModel)


def _complete(entry: Entry, kind: Kind, excluders: tuple[str, ...]) -> Entry:
    """With what it inherits from its kind, its shorthand as rules, and its exclusions both ways."""
    needs = (*(Requirement(trait=trait, level="level") for trait in entry.at_most), *entry.needs)
    inherited = {
        field: getattr(kind, field)
        for field in ("pool", "min", "max", "default", "start")
        if getattr(entry, field) is None
    }
    shared = (r for r in kind.rules if not r.rated_on or any(base in r.rated_on for base in entry.rating))
    return entry.but(
        **inherited,
        costs=entry.costs or kind.costs,
        options=(*entry.options, *kind.options),
        rating=(*entry.rating, *kind.rating),
        rules=(*(Rule(needs=need) for need in needs), *entry.rules, *shared),
        excludes=tuple(dict.fromkeys((*entry.excludes, *excluders))),
    )


class _PriceScope:
    def __init__(self, rules: Rules, numbers: dict[str, Number]) -> None:
        self.rules, self.numbers = rules, numbers

    def read(self, name: Name) -> Number:
        return self.rules.setting(name.id) if name.space == "setting" else self.numbers.get(name.id, 0)
