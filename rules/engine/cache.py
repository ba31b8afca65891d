"""What a process keeps in memory between requests, within one limit. Each use of a cache gives its reason.

`cached_ruleset` keeps a ruleset, `cached_per_ruleset` what is worked out from one, and `cached` anything else that
users can add to. `functools.cache` is for the few things that a process loads once, such as a pack or its fonts.

Sizes are estimates in bytes, which `make bench ARGS=rulesets` holds against the real thing. Past the limit, the owner
that was used longest ago goes, with its cache. Whoever still holds it can go on using it.
"""

import gc
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterable
from functools import cache, wraps
from hashlib import blake2b
from sys import getsizeof
from threading import RLock
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary, WeakValueDictionary, ref

from pydantic import BaseModel


class Piece:
    """An entry or the like, shared by every ruleset that has it. Without that, those of `unlocks` would not fit."""

    __slots__ = ("__weakref__", "item", "size", "text_size")

    def __init__(self, item: Any, size: int, text_size: int = 0) -> None:
        self.item, self.size, self.text_size = item, size, text_size


_by_content: WeakValueDictionary[Hashable, Piece] = WeakValueDictionary()
# A piece keeps its item alive, so no other object can have that id.
_by_identity: WeakValueDictionary[int, Piece] = WeakValueDictionary()


def piece_of(item: BaseModel) -> Piece:
    if piece := _by_identity.get(id(item)):
        return piece
    text = item.model_dump_json(exclude_defaults=True).encode()
    size = 600 + 75 * len(vars(item)) + 700 * text.count(b"{") + 2 * len(text)
    piece = _by_content.setdefault((type(item), blake2b(text, digest_size=20).digest()), Piece(item, size, len(text)))
    _by_identity[id(piece.item)] = piece
    return piece


def piece_from(key: Hashable, make: Callable[[], BaseModel], size: int) -> Piece:
    """One that is made of other pieces, all of which are in `key`."""
    return _by_content.get(key) or _by_content.setdefault(key, Piece(make(), size))


LIMIT = 120_000_000
SLOT = 400  # A cache's key, and its place in a dictionary.

F = TypeVar("F", bound=Callable[..., Any])
V = TypeVar("V")
R = TypeVar("R", bound="Owner")


class Owner:
    """What the budget keeps or drops as a whole. A piece counts once, however many owners share it."""

    def __init__(self, size: int = 0, pieces: Iterable[Piece] = ()) -> None:
        self.size, self.pieces = size, tuple(set(pieces))
        self.text_size = sum(piece.text_size for piece in self.pieces)
        self.cache: dict[object, Any] = {}

    def keep(self, key: object, value: V, size: int) -> V:
        with _lock:
            self.cache[key] = value
            use(self, SLOT + size)
        return value

    def grow(self, size: int) -> None:
        """For what it keeps for good, outside `cache`."""
        with _lock:
            self.size += size
            if self in _charges:
                use(self, size)

    def forget(self) -> None:
        self.cache.clear()


_MISSING = object()
_lock = RLock()
_charges: OrderedDict[Owner, int] = OrderedDict()  # The least recently used comes first.
_sharers = Counter[Piece]()
_dropped: WeakKeyDictionary[Owner, int] = WeakKeyDictionary()  # Those that have not been freed yet.
_rulesets: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
_total = 0


def use(owner: Owner, growth: int = 0) -> None:
    """Puts it last in line to be dropped."""
    global _total
    with _lock:
        if owner not in _charges:
            growth += owner.size
            _dropped.pop(owner, None)
            _total += sum(piece.size for piece in owner.pieces if piece not in _sharers)
            _sharers.update(owner.pieces)
        _charges[owner] = _charges.get(owner, 0) + growth
        _charges.move_to_end(owner)
        _total += growth
        if _total > LIMIT:
            shrink(LIMIT)


def shrink(limit: int) -> None:
    global _total
    with _lock:
        # A discarded sheet is a cycle, and can hold its ruleset until a full collection, which is rare.
        if sum(_dropped.values()) > LIMIT // 5:
            _dropped.clear()
            gc.collect()
        while _charges and _total > limit:
            owner, charge = _charges.popitem(last=False)
            owner.forget()
            _sharers.subtract(owner.pieces)
            unshared = {piece for piece in owner.pieces if not _sharers[piece]}
            for piece in unshared:
                del _sharers[piece]
            freed = sum(piece.size for piece in unshared)
            _dropped[owner] = owner.size + freed
            _total -= charge + freed


def _weight(value: object, size: int) -> int:
    """Text counts twice, since its key mostly holds the same words."""
    return size + 2 * getsizeof(value)


def cached_ruleset(key: Hashable, make: Callable[[], R]) -> R:
    """Making one takes longer than a whole page, and it would start with an empty cache."""
    rules: R = _rulesets.get(key) or _rulesets.setdefault(key, make())
    use(rules)
    return rules


def cached_per_ruleset(size: int = 0, times: float = 0) -> Callable[[F], F]:
    """Keeps each result with the first argument, a ruleset. Other rulesets, given or returned, are not kept alive.

    A result takes `size` bytes besides its own text, and `times` the length of the ruleset's.
    """

    def decorate(function: F) -> F:
        @wraps(function)
        def wrapper(owner: Owner, *args: Hashable, **named: Hashable) -> Any:
            key = function, *[ref(each) if isinstance(each, Owner) else each for each in args], *named.items()
            value = owner.cache.get(key, _MISSING)
            if isinstance(value, ref):
                value = value() or _MISSING
            if value is _MISSING:
                value = function(owner, *args, **named)
                weight = _weight(value, size + int(times * owner.text_size)) + sum(map(getsizeof, key))
                owner.keep(key, ref(value) if isinstance(value, Owner) else value, weight)
            if isinstance(value, Owner):
                use(value)
            return value

        return cast(F, wrapper)

    return decorate


class _Cache(Owner):
    def __init__(self, clear: Callable[[], None]) -> None:
        super().__init__()
        self._clear = clear

    def forget(self) -> None:
        self._clear()


def cached(size: int = 0, each: int = 0) -> Callable[[F], F]:
    """Caches a function that neither takes nor gives a ruleset. `each` is the bytes for each letter of a text."""

    def decorate(function: F) -> F:
        @cache
        @wraps(function)
        def wrapper(*args: Hashable, **named: Hashable) -> Any:
            value = function(*args, **named)
            use(owner, SLOT + _weight(value, size + (each and each * len(str(args[0])))))
            return value

        owner = _Cache(wrapper.cache_clear)
        return cast(F, wrapper)

    return decorate
