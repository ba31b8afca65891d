"""An entry, a value or the like is held once, however many rulesets have it. A variant then costs only its indexes."""

from collections.abc import Callable, Hashable
from hashlib import blake2b
from typing import Any
from weakref import WeakValueDictionary

from pydantic import BaseModel


class Piece:
    """It lasts as long as a ruleset holds it."""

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
