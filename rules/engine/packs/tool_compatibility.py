"""Leaves out the parts of the current play files that would not work with a campaign's older rules."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, get_args, get_type_hints

from pydantic import BaseModel

from rules.engine.character.ready_made import Template
from rules.engine.fields import FormulaText, listed
from rules.engine.formulas import formula
from rules.engine.play_schemas import Play
from rules.engine.play_schemas.live import Live
from rules.engine.ruleset.gear import Gear
from rules.engine.ruleset.hidden_entries import WITHDRAWN
from rules.engine.ruleset.merge import CORE, HOUSE
from rules.engine.ruleset.rules import Rules

if TYPE_CHECKING:
    from rules.engine.packs.load import Pack

Name = tuple[str, str]  # What sort of thing, and its id.

# By `file.Model`, the fields that name something in the rules. A mapping names it by its keys.
# A tool cannot do without these,
NEEDED = {
    "blackmail.Blackmail": {"holder": "entry", "secret": "entry"},
    "brewing.Brewing": {"craft": "entry", "power": "entry"},
    "dice.Contest": {"sides": "setting"},
    "downtime.Downtime": {"slots": "value"},
    "enchanting.Enchanting": {"mana": "entry"},
    "enchanting.Guard": {"spell": "entry"},
    "enchanting.Method": {"spell": "entry"},
    "enchanting.Seal": {"spell": "entry"},
    "encounters.OneRound": dict.fromkeys(("base", "attack", "defend", "knockout", "death"), "value"),
    "encounters.Order": {"score": "value", "opening": "value"},
    "gadgets.Gadgets": {"skill": "entry"},
    "live.Check": {"value": "value"},
    "printing.Track": {"boxes_from": "value"},
    "rituals.Improvising": {"craft": "entry"},
    "rituals.Rituals": {"power": "entry", "resistance": "entry"},
}
# and can do without these, and any `module`, unless the rules may have the same thing under another id.
USED = {
    "auctions.Auctions": {"pool": "pool", "prizes": "kind"},
    "brewing.Brewing": {"cast": "kind", "agents": "kind", "fluids": "entry", "spells": "entry"},
    "dice.Dice": {"rerolls": "module"},
    "enchanting.Enchanting": {"least_mana": "entry", "most_mana": "entry"},
    "enchanting.Method": {"kinds": "kind"},
    "encounters.OneRound": {"luck": "entry"},
    "entries.Selector": {"entries": "entry", "kinds": "kind"},
    "gadgets.Gadgets": {"strain_module": "module"},
    "live.Armour": {"bonuses": "number"},
    "live.Effect": {"bonuses": "number"},
    "live.Penalty": {"values": "value", "multiples": "value", "spares": "number"},
    "live.Reserve": {"stands_for": "number"},
    "live.Reversal": {"trait": "entry"},
    "money.Money": {"scaled_by": "value"},
    "printing.Attack": {"rolls": "number"},
    "printing.Fight": {"values": "value"},
    "printing.Track": {"marks": "value"},
    "rituals.Rituals": {"spells": "kind", "sanity": "module"},
    "tables.Handling": {"rolls": "number"},
    "tables.Weapons": {"groups": "group of gear"},
}
# What a formula's names are, and whether it cannot do without them. An entry that is not held reads as 0.
READ = {"rating": ("entry", True), "value": ("value", True), "setting": ("setting", True), "module": ("module", False)}
READ |= dict.fromkeys(("level", "bought", "choice"), ("entry", False))
# Parts of a file that can go while the rest stays.
DETACHABLE = {
    "encounters": ("one_round",),
    "printing": ("fight", "tracks", "cheat_sheet"),
    "reference": ("chapters", "topics", "tables"),
    "rituals": ("improvising",),
    "tables": ("choices", "charts", "weapons"),
}


class Fitted(NamedTuple):
    play: Play
    gear: Gear  # That of the same edition, which the tables name.
    lacks: Mapping[str, str]  # By file, why it or a part of it was left out.

    def lost(self, file: str) -> bool:
        return file in self.lacks and getattr(self.play, file) is None


def fitted(pack: "Pack", *rulesets: Rules) -> Fitted:
    """The pack's play, without what does not fit every one of these."""
    judges, lacks, found = [_Judge(pack, rules) for rules in rulesets], {}, {}

    def fit(node: Any, file: str) -> Any:
        if not isinstance(node, BaseModel):
            return node
        for name, needed in _named_by(node):
            if not all(judge.allows(name, needed) for judge in judges):
                lacks[file] = "the {} {!r}".format(*name)
                return None
        kept: dict[str, Any] = {}
        for field, held in vars(node).items():
            parts = list(held.values() if isinstance(held, dict) else listed(held))
            fits = [fit(part, file) for part in parts]
            if field in DETACHABLE.get(file, ()):
                kept[field] = tuple(filter(None, fits)) if isinstance(held, tuple) else fits[0]
            elif any(new is not old for old, new in zip(parts, fits, strict=True)):
                return None
        return node if all(kept[field] == getattr(node, field) for field in kept) else node.model_copy(update=kept)

    for file in fields(Play):
        held = getattr(pack.play, file.name)
        # A kit passes over what the rules lack as it is taken, and reading them all here would double the time.
        found[file.name] = held if file.name == "kits" else fit(held, file.name)
    return Fitted(Play(**found), pack.gear, lacks)


def template_fits(pack: "Pack", rules: Rules, template: Template) -> bool:
    entries = {id for pick in template.picks for id in (pick.trait, pick.base_trait) if id}
    given = (_Judge(pack, rules).allows(("value", id), False) for id in template.overrides)
    return entries <= rules.entries.keys() and all(given)


def names_from_pack(rules: Rules) -> set[Name]:
    """All that these rules may have had from their pack."""
    entries = (entry for entry in rules.entries.values() if entry.module != HOUSE and entry.unavailable != WITHDRAWN)
    return {
        *(("entry", entry.id) for entry in entries),
        *(("setting", setting.id) for setting in rules.settings.values() if setting.module != HOUSE),
        *(("module", id) for id in rules.modules),
        *(("value", id) for id in rules.values),
        *(("pool", id) for id in rules.pools),
        *(("kind", id) for id in rules.kinds),
    }


class _Judge:
    def __init__(self, pack: "Pack", rules: Rules) -> None:
        self.in_pack = pack.names
        self.lost = {sort for sort, _id in names_from_pack(rules) - pack.names}
        self.held = names_from_pack(rules) | {("entry", id) for id in rules.entries}
        self.held |= {("setting", id) for id in rules.settings}
        self.held |= {("module", entry.module) for entry in rules.entries.values()}
        self.held |= {("module", setting.module) for setting in rules.settings.values()}
        self.held |= {("group of gear", group.id) for group in pack.gear.groups}
        bases = (base.id for bases in rules.bases.values() for base in bases)
        self.numbers = {*bases, *(pack.play.tables.groups if pack.play.tables else ())}
        layers = {CORE: pack.core, **pack.modules}
        on = (pack.game, *(layer for id, layer in layers.items() if id == CORE or id in rules.modules))
        self.values_on = {value.id for layer in on for value in layer.values}

    def allows(self, name: Name, needed: bool) -> bool:
        sort, id = name
        if sort == "number":
            id = id.partition("/")[0].removesuffix("-ratings")
            return id in self.numbers or any(self.allows((each, id), False) for each in ("entry", "value"))
        if name in self.held:
            return True
        if name not in self.in_pack:
            return False
        if sort == "value" and id not in self.values_on:  # Its module is off, so it reads as 0.
            return "module" not in self.lost
        return not needed and sort not in self.lost


def _named_by(model: BaseModel) -> Iterator[tuple[Name, bool]]:
    """Each with whether it is needed."""
    own, key = vars(model), f"{type(model).__module__.rpartition('.')[2]}.{type(model).__name__}"
    for table, needed in ((NEEDED.get(key, {}), True), ({"module": "module", **USED.get(key, {})}, False)):
        for field, sort in table.items():
            held = own.get(field) or ()
            yield from (((sort, id), needed) for id in (held if isinstance(held, dict) else listed(held)))
    if isinstance(model, Live):
        yield from ((("entry", id), False) for id in model.levels.values())
    for field in _formula_fields(type(model)):
        for text in filter(None, own[field].values() if isinstance(own[field], dict) else listed(own[field])):
            read = ((name.id, *READ[name.space]) for name in formula(text).names if name.space in READ)
            yield from (((sort, id), needed) for id, sort, needed in read)


@cache  # Reading type hints would add an eighth to `rulesets`.
def _formula_fields(model: type[BaseModel]) -> list[str]:
    def holds_formulas(hint: Any) -> bool:
        return hint is FormulaText or any(map(holds_formulas, get_args(hint)))

    hints = get_type_hints(model, include_extras=True)
    return [field for field in model.model_fields if holds_formulas(hints[field])]
