"""The `house_rules` patch that character files carry, read and written one entry at a time."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from typing import Any

from rules.engine import Rules
from rules.engine.fields import slug
from rules.engine.ruleset.references import fits_a_formula

Patch = Mapping[str, Any]


@dataclass
class Share:
    """All that a patch says of one entry."""

    change: dict[str, Any] = field(default_factory=dict)  # To an entry of the book.
    own: dict[str, Any] = field(default_factory=dict)  # The campaign's own entry, in full.
    incomes: list[dict[str, Any]] = field(default_factory=list)  # Starting points that bear its name.


def id_of(entry: Patch) -> str:
    return str(entry.get("id") or slug(entry["name"]))


def new_id(rules: Rules, name: str, taken: Container[str] = ()) -> str:
    """It outlasts a renaming, and a rating's formula must be able to name it."""
    stem = slug(name)[:100].strip("-")
    id = stem = stem if stem and fits_a_formula(stem) else f"house-{stem or 'entry'}"
    bases, number = {base.id for base in rules.game.bases}, 1
    while id in rules.entries or id in bases or id in taken:
        number += 1
        id = f"{stem}-{number}"
    return id


def share_of(patch: Patch, id: str) -> Share:
    own = next((dict(entry) for entry in patch.get("entries", ()) if id_of(entry) == id), {})
    incomes = [income for income in patch.get("incomes", ()) if own and income["name"] == own["name"]]
    return Share(dict(patch.get("traits", {}).get(id, {})), own, incomes)


def with_share(patch: Patch, id: str, share: Share) -> dict[str, Any]:
    """A new patch, in which everything else keeps its place. An empty share puts the entry back as in the book."""
    old = share_of(patch, id)
    traits = {**patch.get("traits", {}), id: share.change}
    entries = {**{id_of(entry): entry for entry in patch.get("entries", ())}, id: share.own}
    incomes = [income for income in patch.get("incomes", ()) if income in share.incomes or income not in old.incomes]
    changed = {
        "traits": {id: change for id, change in traits.items() if change},
        "entries": [entry for entry in entries.values() if entry],
        "incomes": incomes + [income for income in share.incomes if income not in incomes],
    }
    return {key: value for key, value in {**patch, **changed}.items() if value}
