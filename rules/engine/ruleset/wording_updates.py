"""Separates a ruleset's wording from its rules, so that corrected wording can be applied to pinned rulesets.

A field that is not listed here is a rule. docs/packs.md says which words go where.
"""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from rules.engine.cache import cached_per_ruleset
from rules.engine.fields import PLACEHOLDER
from rules.engine.ruleset.merge import BY_ID
from rules.engine.ruleset.rules import Rules
from rules.engine.ruleset.schema import Game

# What a thing is called. It holds wherever the thing's own rules are the same.
NAMES = frozenset(
    {"name", "plural", "label", "title", "before", "unit", "subject", "describe", "examples", "credit", "look"}
    | {"unavailable"}
)
# What is said of it. It holds where the rules that bear on it are the same too.
PROSE = frozenset({"summary", "help", "effect", "challenge", "time", "review", "message", "text", "facts", "assumed"})
# A ruling may explain any rule of the game, so it holds only where all are the same.
RULINGS = frozenset({"rulings"})
WORDS = NAMES | PROSE | RULINGS

SWITCHES = ("subject", "describe", "review")  # To have one at all is a rule.
TEMPLATES = ("message", "text", "facts")  # Their formulas are rules.
UNNAMED = ("grants", "bonuses", "rules")
Key = tuple[Any, ...]
GAME: Key = ("game", "")


class Thing(NamedTuple):
    """An entry, a value, a grant or the like. What remains of the game is one more."""

    fields: dict[str, Any]
    rules: str  # The fields without their words.
    mentions: frozenset[str]  # Whatever in those may be the id of another.


@cached_per_ruleset()  # It makes a ruleset, and `unlocks` must not do that under the write lock.
def reworded(rules: Rules, *sources: Rules, keep: frozenset[str] = frozenset()) -> Rules:
    """The same rules, in the words of the first source that has each thing as they have it.

    The entries in `keep` stay as they are. If no word changes, it is the same object.
    """
    own = _things(rules)
    offers = [(things, *_differing(own, things)) for things in map(_things, sources)]
    worded = {
        key: thing.fields if key[0] == "entries" and key[1] in keep else _worded(key, thing, offers)
        for key, thing in own.items()
    }
    if all(worded[key] == thing.fields for key, thing in own.items()):
        return rules
    game = dict(worded.pop(GAME))
    game["modules"] = {module["id"]: module.get("name", "") for module in game["modules"]}
    for (field, *_), fields in worded.items():
        if field == "settings":
            game.setdefault("setting_values", {})[fields["id"]] = fields["value"]
            fields = {"group" if name == "title" else name: held for name, held in fields.items() if name != "value"}
        game.setdefault(field, []).append(fields)
    return Rules(Game.model_validate(game))


def only_words_differ(old: Rules, new: Rules) -> bool:
    return reworded(old, new).hash == new.hash


def _worded(key: Key, thing: Thing, offers: Sequence[tuple[dict[Key, Thing], set[Key], set[Key]]]) -> dict[str, Any]:
    alike = [(things[key].fields, changed, near) for things, changed, near in offers if key not in changed]
    if not alike or (wanted := alike[0][0]) == thing.fields:
        return thing.fields
    taken = set(NAMES)
    # A later source can vouch for the first one's words, but never put its own in their place.
    for fields, changed, near in alike:
        for words, holds in ((PROSE, key not in near), (RULINGS, not changed)):
            if holds and _merged(fields, wanted, words) == fields:
                taken |= words
    merged: dict[str, Any] = _merged(thing.fields, wanted, taken)
    return merged


def _merged(old: Any, new: Any, taken: Collection[str]) -> Any:
    """The two have the same rules, and so the same shape."""
    if isinstance(old, list):
        return [_merged(one, other, taken) for one, other in zip(old, new, strict=True)]
    if not isinstance(old, dict):
        return old
    kept = {name: held if name in WORDS else _merged(held, new[name], taken) for name, held in old.items()}
    return {name: held for name, held in kept.items() if name not in taken} | {
        name: held for name, held in new.items() if name in taken
    }


def _differing(old: dict[Key, Thing], new: dict[Key, Thing]) -> tuple[set[Key], set[Key]]:
    """The things whose own rules differ. Also those that depend on one of these, or that one of these acts on."""
    changed = {key for key in old | new if key not in old or key not in new or old[key].rules != new[key].rules}
    if not changed:
        return changed, set()
    near, reached = set(changed), changed
    while ids := {key[1] for key in reached}:
        reached = {key for key, thing in old.items() if key not in near and not ids.isdisjoint(thing.mentions)}
        near |= reached
    acted_on = {id for key in changed for things in (old, new) if key in things for id in things[key].mentions}
    return changed, {GAME, *near, *(key for key in old if key[1] in acted_on)}


@cached_per_ruleset(times=10)  # `impact` compares the same rulesets several times.
def _things(rules: Rules) -> dict[Key, Thing]:
    game, found = json.loads(rules.json), {}
    values = game.pop("setting_values", {})
    for field in BY_ID:
        for item in game.pop(field, ()):
            if field == "settings":  # A setting's `group` is a heading, where any other is an id.
                item |= {"value": values[item["id"]], "title": item.pop("group", "")}
            found[field, item["id"], *item.get("kinds", ())] = _thing(item)
    for field in UNNAMED:
        things = [_thing(item) for item in game.pop(field, ())]
        twins, seen = Counter(thing.rules for thing in things), Counter[str]()
        for thing in things:
            seen[thing.rules] += 1
            found[field, "", thing.rules, seen[thing.rules], twins[thing.rules]] = thing
    game["modules"] = [{"id": id, "name": name} for id, name in game.get("modules", {}).items()]
    return found | {GAME: _thing(game)}


def _thing(fields: dict[str, Any]) -> Thing:
    bare = _bare(fields)
    texts = " ".join(_texts_in(bare)).replace("_", "-")
    return Thing(fields, json.dumps(bare, sort_keys=True), frozenset(re.findall("[a-z0-9-]+", texts)))


def _bare(node: Any) -> Any:
    if isinstance(node, list):
        return list(map(_bare, node))
    if not isinstance(node, dict):
        return node
    bare = {name: _bare(held) for name, held in node.items() if name not in WORDS}
    bare |= {name: True for name in SWITCHES if node.get(name)}
    if formulas := PLACEHOLDER.findall("\n".join(_texts_in([node.get(name) for name in TEMPLATES]))):
        bare["text"] = formulas
    if reason := node.get("unavailable"):
        bare["unavailable"] = re.sub("the .* module", "a module", reason)
    return bare


def _texts_in(node: Any) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, list | dict):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _texts_in(child)
