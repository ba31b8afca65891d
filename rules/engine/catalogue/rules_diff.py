"""How two rulesets of one game differ, in words."""

import re
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from rules.engine.catalogue.price_lists import price_text
from rules.engine.character.requirements import describe, in_words
from rules.engine.character.wording import joined, spoken
from rules.engine.ruleset.entries import Entry, Requirement, Rule
from rules.engine.ruleset.merge import CORE, HOUSE
from rules.engine.ruleset.rules import MAX_LEVEL, Rules
from rules.engine.ruleset.schema import Income, SettingValue

REQUIREMENTS = ("needs", "at_most", "excludes", "rules")
WORDED = {*REQUIREMENTS, "name", "cost", "banned", "hidden", "unavailable", "module"}
DESCRIPTION = {"summary", "effect", "challenge", "time", "rulings", "examples"}
REWORDED = "description reworded"
LEVELS = {"min": "lowest level", "max": "highest level", "start": "starting level"}
DETAILS = {
    "subject": "blank",
    "describe": "blank",
    "subject_optional": "blank",
    "facts": "listed figures",
    "values": "listed figures",
    "costs": "choice of prices",
    "uses": "number of uses",
    "review": "note for the GM",
    "secret": "secrecy",
}
GAME_WORDED = {"changes", "entries", "incomes", "modules", "settings", "setting_values"}


class Difference(NamedTuple):
    about: str  # "module", "setting", "entry" or "game".
    id: str
    text: str
    names: frozenset[str] = frozenset()  # Holds the id of each entry that the text could give away.

    @property
    def wording(self) -> bool:
        return self.text.endswith(f": {REWORDED}")


def differences(old: Rules, new: Rules, wording: bool = True) -> Iterator[str]:
    """What anyone may read."""
    hidden = {id for rules in (old, new) for id, entry in rules.entries.items() if entry.hidden}
    return (found.text for found in compared(old, new) if not found.names & hidden and (wording or not found.wording))


def compared(old: Rules, new: Rules, patched: Collection[str] = ()) -> Iterator[Difference]:
    """A module's name stands for all that it does, so beside one only house entries and `patched` ones are told."""
    for one, other, words in ((new, old, "off → on"), (old, new, "on → off")):
        switched = [(id, name) for id, name in one.modules.items() if id not in other.modules]
        yield from (Difference("module", id, f"{name}: {words}") for id, name in switched)
    notices = [
        notice
        for notice in new.game.changes
        if notice not in old.game.changes and (notice.module in old.modules or notice.module not in new.modules)
    ]
    yield from (Difference("game", "", notice.text) for notice in notices)
    set_costs: dict[str, SettingValue] = {}
    for id, value in new.setting_values.items():
        if (was := old.setting_values.get(id, value)) != value:
            setting = new.settings[id]
            set_costs |= dict.fromkeys(setting.cost_of, value)
            text = f"{setting.name}: {setting_text(setting.shown(was))} → {setting_text(setting.shown(value))}"
            yield Difference("setting", id, text)
    alike = old.modules.keys() == new.modules.keys()
    before, after = ({entry.id: entry for entry in rules.game.entries} for rules in (old, new))
    for id, entry in (before | after).items():
        in_use = alike and (entry.module == CORE or entry.module in new.modules)
        if before.get(id) != after.get(id) and (in_use or id in patched or entry.module == HOUSE):
            for text, names in _of_entry(old, new, before.get(id), after.get(id), set_costs.get(id)):
                yield Difference("entry", id, f"{entry.name}: {text}", frozenset({id, *names}))
    yield from _of_incomes(old, new, alike)
    fields = [field for field, part in new.game if field not in GAME_WORDED and part != getattr(old.game, field)]
    if alike and fields and not notices:  # The pack's author has put it better.
        yield Difference("game", "", "Other details of the game changed", _named(old.game, new.game, fields))


def setting_text(value: SettingValue) -> str:
    return "no limit" if value is None else ("on" if value else "off") if isinstance(value, bool) else str(value)


def requirement_text(rules: Rules, field: str, item: Any) -> str:
    """One item of an entry's `needs`, `at_most`, `excludes` or `rules`."""
    if field in ("at_most", "excludes"):
        return f"{'capped by' if field == 'at_most' else 'excludes'} {rules.entries[item].name}"
    if isinstance(item, Rule) and item.message and (item.when != "1" or item.severity == "warning"):
        return f"{'warns' if item.severity == 'warning' else 'says'} “{in_words(rules, item.message)}”"
    return f"needs {describe(item if isinstance(item, Requirement) else item.needs, rules)}"


def _of_entry(
    old: Rules, new: Rules, was: Entry | None, now: Entry | None, set_cost: SettingValue
) -> Iterator[tuple[str, Collection[str]]]:
    if now is None:
        yield "removed", ()
        return
    price = price_text(new, new.entries[now.id])
    if was is None:
        yield f"added ({new.kinds[now.kind].name}, {price})", ()
        was = now.but(banned=False, hidden=False, **dict.fromkeys(REQUIREMENTS, ()))
    if was.name != now.name:
        yield f"renamed from {was.name}", ()
    if now.cost not in (was.cost, set_cost):
        yield f"repriced, {price_text(old, old.entries[now.id])} → {price}", ()
    for flag in ("banned", "hidden"):
        if getattr(was, flag) != getattr(now, flag):
            yield flag if getattr(now, flag) else f"no longer {flag}", ()
    for field in REQUIREMENTS:
        for rules, one, other, word in ((new, now, was, "now"), (old, was, now, "no longer")):
            for item in getattr(one, field):
                if item not in getattr(other, field):
                    yield f"{word} {requirement_text(rules, field, item)}", _ids_in(item)
    fields = [field for field, value in now if field not in WORDED and value != getattr(was, field)]
    details: dict[str, list[str]] = {}
    for field in fields:
        if field in LEVELS:
            levels = " → ".join(_level_text(rules, getattr(rules.entries[now.id], field)) for rules in (old, new))
            yield f"{LEVELS[field]} {levels}", _named(was, now, [field])
        elif field not in DESCRIPTION:
            details.setdefault(DETAILS.get(field, field.replace("_", " ")), []).append(field)
    if details:
        yield f"a change to its {joined(details)}", _named(was, now, [f for each in details.values() for f in each])
    if described := [field for field in fields if field in DESCRIPTION]:
        yield REWORDED, _named(was, now, described)


def _level_text(rules: Rules, level: int | str | None) -> str:
    text = str(level or 0)
    return spoken(rules, text) if not text.isdecimal() else text if int(text) < MAX_LEVEL else "no limit"


def _of_incomes(old: Rules, new: Rules, alike: bool) -> Iterator[Difference]:
    """Starting points that bear the name of a house entry belong to that entry."""
    for rules, other, words in ((new, old, "adds"), (old, new, "no longer adds")):
        kept = {_income_key(other, income) for income in other.game.incomes}
        for income in rules.game.incomes:
            id, _, _ = key = _income_key(rules, income)
            if key not in kept and (alike or id in rules.entries):
                points = income.add if income.add.isdecimal() else spoken(rules, income.add)
                text = f"{income.name}: {words} {points} to the {rules.pools[income.pool].name} pool"
                yield Difference(
                    "entry" if id in rules.entries else "game", id, text, _ids_in(id) | _ids_in(income.add)
                )


def _income_key(rules: Rules, income: Income) -> tuple[str, str, str]:
    owners = (entry.id for entry in rules.game.entries if entry.module == HOUSE and entry.name == income.name)
    return next(owners, income.name), income.pool, income.add


def _named(old: Any, new: Any, fields: list[str]) -> frozenset[str]:
    return frozenset().union(*(_ids_in(getattr(old, field)) ^ _ids_in(getattr(new, field)) for field in fields))


def _ids_in(part: Any) -> frozenset[str]:
    """Every word that might be an id, whether in a reference or a formula. Field names are left out."""
    return frozenset(re.findall(r"(?<![\w-])[a-z0-9-]++(?!=[^=])", repr(part).replace("_", "-")))
