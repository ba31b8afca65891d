"""Whole rulesets inside a character file, so that it opens the same whatever becomes of its pack.

The first is written out. In each later one, a number in a list stands for that item of the list before it.
"""

import hashlib
import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from rules.engine.cache import cached_ruleset
from rules.engine.errors import Unreadable
from rules.engine.packs.load import Pack
from rules.engine.parsing import MAX_BYTES, validate
from rules.engine.ruleset.merge import ADDED_TO, APPENDED, BY_ID, REPLACED
from rules.engine.ruleset.references import verify
from rules.engine.ruleset.rules import Rules
from rules.engine.ruleset.schema import Game

MAX_UNPACKED = 10 * MAX_BYTES
T = TypeVar("T")


def packed(editions: Sequence[Rules]) -> Iterator[dict[str, Any]]:
    last: dict[str, Any] = {}
    for rules in editions:
        game, short = json.loads(rules.json), {}
        for field in game.keys() & last.keys() & {*BY_ID, *APPENDED}:
            places = {json.dumps(item): place for place, item in enumerate(last[field])}
            short[field] = [places.get(json.dumps(item), item) for item in game[field]]
        yield game | short
        last = game


def unpacked(editions: Sequence[dict[str, Any]]) -> list[Rules]:
    return _unpacked(editions, _opened)


def require_unpackable(editions: Sequence[dict[str, Any]]) -> None:
    _unpacked(editions, len)


def _unpacked(editions: Sequence[dict[str, Any]], read: Callable[[str], T]) -> list[T]:
    last: dict[str, Any] = {}
    found, size = [], 0
    for number, edition in enumerate(editions):
        try:
            last = {field: _filled(held, last.get(field), field) for field, held in edition.items()}
            text = json.dumps(last)
            if (size := size + len(text)) > MAX_UNPACKED:
                raise Unreadable("these rules come to more than the limit of 20 MB")
            found.append(read(text))
        except Unreadable as error:
            raise error.within(f"record.rules[{number}]") from None
    return found


def _filled(items: Any, earlier: Any, field: str) -> Any:
    if not isinstance(items, list):
        return items
    places = [item for item in items if type(item) is int]
    if places and not (isinstance(earlier, list) and 0 <= min(places) <= max(places) < len(earlier)):
        raise Unreadable("refers to an item that the rules before it lack", field)
    if len(set(places)) < len(places):
        raise Unreadable("refers to one item twice", field)
    return [earlier[item] if type(item) is int else item for item in items]


def _opened(text: str) -> Rules:
    return cached_ruleset(hashlib.sha256(text.encode()).digest(), lambda: _verified(text))


def _verified(text: str) -> Rules:
    game = validate(Game, json.loads(text))
    if game.setting_values.keys() != {setting.id for setting in game.settings}:
        raise Unreadable("must give each setting a value", "setting_values")
    # There is no pack to say which modules and values are merely off. Any that are absent read as 0.
    words = set(re.findall("[a-z0-9-]+", text.replace("_", "-")))
    verify(game, dormant=words, changed_by={}, modules=words)
    return Rules(game)


def house_rules_in(rules: Rules, pack: Pack) -> dict[str, Any]:
    """The layer that turns the book into these rules. Made from them alone, it cannot name what they hide."""
    game, book = (json.loads(each.json) for each in (rules, pack.rules(rules.modules, settings_in(rules, pack))))
    layer = {field: [item for item in game.get(field, ()) if item not in book.get(field, ())] for field in BY_ID}
    layer |= {field: game.get(field, [])[len(book.get(field, ())) :] for field in APPENDED}
    layer |= {field: game.get(field) for field in REPLACED if game.get(field) != book.get(field)}
    printed, declared, traits = {entry["id"]: entry for entry in book.get("entries", ())}, [], {}
    for entry in layer["entries"]:
        was = printed.get(entry["id"], {})
        patch = {field: value for field, value in entry.items() if value != was.get(field)}
        if was and was.keys() <= entry.keys() and ADDED_TO.isdisjoint(patch):
            traits[entry["id"]] = {key: v for key, v in patch.items() if key != "unavailable" or "banned" not in patch}
        else:
            declared.append(entry)
    return {field: held for field, held in {**layer, "entries": declared, "traits": traits}.items() if held}


def settings_in(rules: Rules, pack: Pack) -> dict[str, Any]:
    """Those of the book's that are not at their defaults."""
    book = pack.rules(pack.with_required(rules.modules)).setting_values
    return {id: value for id, value in rules.setting_values.items() if id in book and value != book[id]}
