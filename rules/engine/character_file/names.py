"""Accepts the book's names in place of ids, in any case and with any apostrophe."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from rules.engine.character.picks import Character, Event, PartDraft, Pick
from rules.engine.errors import Unreadable
from rules.engine.packs.load import Pack
from rules.engine.ruleset.rules import Rules

WithPicks = TypeVar("WithPicks", Character, Event, PartDraft)
Index = dict[str, list[str]]  # Ids, by each bare name that they go by.


def _bare(name: str) -> str:
    return re.sub(r"[\W_ʼ]", "", unicodedata.normalize("NFKD", name.casefold()))


def _index(things: Mapping[str, Any]) -> Index:
    index: Index = {}
    for id, thing in things.items():
        for bare in {_bare(id), _bare(thing.name)}:
            index.setdefault(bare, []).append(id)
    return index


def id_for(name: str, things: Mapping[str, Any], index: Index | None = None) -> str:
    """The id of the thing so named. A name that nothing has comes back as it is, for the caller to refuse."""
    if name in things or not (bare := _bare(name)):
        return name
    found = (index or _index(things)).get(bare, [])
    found = [id for id in found if not getattr(things[id], "unavailable", "")] or found
    if len(found) > 1:
        raise Unreadable(f"{name!r} could be {' or '.join(map(repr, found))}; give the id")
    return found[0] if found else name


def rules_named(pack: Pack, character: Character) -> Rules:
    """The rules that a file asks for."""
    modules = [id_for(name, pack.modules) for name in character.modules]
    declared = _by_id(each for layer in (pack.game, pack.core, *pack.modules.values()) for each in layer.settings)
    settings = {id_for(name, declared): value for name, value in character.settings.items()}
    if len(settings) < len(character.settings):
        raise Unreadable("one setting is given twice", "settings")
    return pack.rules(modules, settings, character.house_rules)


def with_ids(rules: Rules, character: Character) -> Character:
    transfers = tuple(
        each.but(source=id_for(each.source, rules.pools), target=id_for(each.target, rules.pools))
        for each in character.transfers
    )
    index = _index(rules.entries)
    history = tuple(_step(rules, index, event) for event in character.history)
    return _step(rules, index, character).but(transfers=transfers, history=history)


def _step(rules: Rules, index: Index, step: WithPicks) -> WithPicks:
    picks = tuple(_pick(rules, index, pick) for pick in step.picks)
    if isinstance(step, PartDraft):
        kind = id_for(step.kind, rules.parts)
        return step.but(picks=picks, kind=kind, base=tuple(_pick(rules, index, pick) for pick in step.base))
    return step.but(picks=picks, parts=tuple(_step(rules, index, part) for part in step.parts))


def _pick(rules: Rules, index: Index, pick: Pick) -> Pick:
    trait, (base, colon, subject) = id_for(pick.trait, rules.entries, index), pick.based_on.partition(":")
    offered, options = _by_id(rules.entries[trait].options if trait in rules.entries else ()), {}
    for name, value in pick.options.items():
        if (id := id_for(name, offered)) in options:
            raise Unreadable(f"the option {id!r} is given twice", pick.trait)
        named = isinstance(value, str) and id in offered
        options[id] = id_for(str(value), _by_id(offered[id].choices)) if named else value
    return pick.but(trait=trait, based_on=id_for(base, rules.entries, index) + colon + subject, options=options)


def _by_id(things: Iterable[Any]) -> dict[str, Any]:
    return {thing.id: thing for thing in things}
