"""Merges a game, its modules and a GM's house rules into one self-contained ruleset."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules.engine.errors import Unreadable, unknown
from rules.engine.fields import listed
from rules.engine.parsing import M, validate
from rules.engine.ruleset.entries import Entry
from rules.engine.ruleset.schema import MAX_ENTRIES, Curve, Game, Layer, Setting, SettingValue

CORE, HOUSE = "core", "house"
# Kept even from modules that are off, so that a line bought while one was on can still be shown.
VOCABULARY = ("settings", "curves", "kinds", "bases", "parts", "entries")
BY_ID = (*VOCABULARY, "pools", "values", "limits", "quotas")
APPENDED = ("incomes", "grants", "bonuses", "rules", "sheet", "rulings")
REPLACED = ("awards", "transfers")
ADDED_TO = frozenset({"at_most", "needs", "excludes", "rules", "bonuses", "rulings", "tags", "uses"})


def file_of(module: str) -> str:
    return "house_rules" if module == HOUSE else f"{module}.yaml"


def resolve(
    game: Game, core: Layer, modules: Mapping[str, Layer], on: frozenset[str], settings: Mapping[str, Any], house: Layer
) -> Game:
    _check_modules(modules, on)
    active = [(CORE, game), (CORE, core), *((id, layer) for id, layer in modules.items() if id in on), (HOUSE, house)]
    merged: dict[str, dict[Any, Any]] = {field: {} for field in BY_ID}
    for id, layer in active:
        for field in BY_ID:
            merged[field].update(_declared(id, layer, field))
    for id, layer in modules.items():
        for field in VOCABULARY if id not in on else ():
            merged[field].update({k: v for k, v in _declared(id, layer, field).items() if k not in merged[field]})
    entries = merged["entries"]
    if len(entries) > MAX_ENTRIES:
        raise Unreadable(f"a ruleset may have at most {MAX_ENTRIES:,} entries")
    values = _setting_values(merged["settings"], settings)
    for id, layer in active:
        for setting in layer.settings:
            costs = {trait: {"cost": values[setting.id]} for trait in setting.cost_of}
            _patch(entries, costs, "entry", file_of(id), setting.name)
        _patch(entries, _lifted(entries, layer.traits, file_of(id)), "entry", file_of(id), "traits")
        _patch(merged["kinds"], layer.kind_changes, "kind", file_of(id), "kind_changes")
    for entry in entries.values():
        if reason := _why_unavailable(entry, modules, on):
            entries[entry.id] = entry.but(unavailable=reason)
    return game.but(
        **{field: tuple(merged[field].values()) for field in BY_ID},
        **{field: tuple(item for _, layer in active for item in getattr(layer, field)) for field in APPENDED},
        **{field: last for field in REPLACED for _, layer in active if (last := getattr(layer, field))},
        changes=tuple(each.but(module=id) for id, layer in active for each in layer.changes),
        new_stat_points={},
        traits={},
        kind_changes={},
        modules={id: layer.name for id, layer in modules.items() if id in on},
        setting_values=values,
    )


def _check_modules(modules: Mapping[str, Layer], on: frozenset[str]) -> None:
    for id in sorted(on):
        if id not in modules:
            raise unknown("module", id, modules, "modules")
        for required in modules[id].requires:
            if required not in on:
                raise Unreadable(f"the module {id!r} needs the module {required!r}", "modules")


def _declared(module: str, layer: Layer, field: str) -> dict[Any, Any]:
    found = {}
    for item in getattr(layer, field):
        key = (item.id, item.kinds) if isinstance(item, Curve) else item.id
        if key in found:
            raise Unreadable("is declared twice", file_of(module), item.name)
        found[key] = item.but(module=module) if isinstance(item, Entry | Setting) else item
    return found


def _lifted(entries: dict[str, Entry], patches: Mapping[str, dict[str, Any]], file: str) -> dict[str, dict[str, Any]]:
    """Takes away the requirements that the patches lift, and gives what else they say."""
    for id, patch in patches.items():
        for other in listed(patch.get("lifts", [])) if id in entries else ():
            if not isinstance(other, str) or other not in entries:
                raise unknown("entry", str(other), entries, file, "traits", id, "lifts")
            entry = entries[id]
            entries[id] = entry.but(
                at_most=tuple(trait for trait in entry.at_most if trait != other),
                needs=tuple(need for need in entry.needs if need.trait != other),
                rules=tuple(rule for rule in entry.rules if rule.needs.trait != other),
            )
            for one, excluded in ((id, other), (other, id)):
                excludes = tuple(trait for trait in entries[one].excludes if trait != excluded)
                entries[one] = entries[one].but(excludes=excludes)
    return {id: {field: value for field, value in patch.items() if field != "lifts"} for id, patch in patches.items()}


def _patch(things: dict[str, M], patches: Mapping[str, Mapping[str, Any]], what: str, *places: str) -> None:
    for id, patch in patches.items():
        if id not in things:
            raise unknown(what, id, things, *places)
        fields = things[id].model_dump(mode="json", exclude_defaults=True)
        for field, value in patch.items():
            if field == "facts" and isinstance(value, dict):
                value = {**fields.get(field, {}), **value}
            fields[field] = [*fields.get(field, ()), *listed(value)] if field in ADDED_TO else value
        try:
            things[id] = validate(type(things[id]), {**fields, "id": id})
        except Unreadable as error:
            raise error.within(*places, id) from None


def _why_unavailable(entry: Entry, modules: Mapping[str, Layer], on: Iterable[str]) -> str:
    for id in (entry.module, *entry.needs_modules):
        if id in modules and id not in on:
            return f"needs the {modules[id].name} module, which is off"
        if id not in (*modules, CORE, HOUSE):
            raise unknown("module", id, modules, file_of(entry.module), entry.name)
    for id, layer in modules.items():
        if id in on and layer.replaces and entry.module != id and layer.replaces.matches(entry):
            return f"is replaced by the {layer.name} module"
    return "is banned in this campaign" if entry.banned else ""


def _setting_values(declared: Mapping[str, Setting], chosen: Mapping[str, Any]) -> dict[str, SettingValue]:
    values = {id: setting.default for id, setting in declared.items()}
    for id, value in chosen.items():
        if id not in declared:
            raise unknown("setting", id, declared, "settings")
        setting = declared[id]
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if setting.type == "choice":
            if value not in (ids := [choice.id for choice in setting.choices]):
                raise Unreadable(f"must be one of {', '.join(ids)}", f"settings.{id}")
        elif setting.type == "switch":
            if not isinstance(value, bool):
                raise Unreadable("must be true or false", f"settings.{id}")
        elif not (setting.nullable if value is None else type(value) is int and setting.min <= value <= setting.max):
            raise Unreadable(f"must be a whole number from {setting.min} to {setting.max:,}", f"settings.{id}")
        values[id] = value
    return values
