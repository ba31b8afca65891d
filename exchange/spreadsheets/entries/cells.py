"""What one row says of an entry, in the terms of a house rule. A blank cell changes nothing."""

import re
from collections import defaultdict
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _

from campaigns.house_rules.requirement_fields import FIELDS, Item, fault_of
from exchange.spreadsheets.cast.cells.vocabulary import Vocabulary
from exchange.spreadsheets.reader.rows import Row, number_in
from exchange.spreadsheets.reader.spelling import key, name_key, suggestion
from rules.engine import Rules, Unreadable
from rules.engine.catalogue.descriptions import requirements_of
from rules.engine.catalogue.price_lists import price_text
from rules.engine.ruleset.entries import Entry
from rules.engine.ruleset.references import fits_a_formula
from rules.engine.ruleset.rules import MAX_LEVEL
from rules.engine.ruleset.schema import Kind

# "Disguise 2", "Disguise: 2+", "Disguise (2)" or "Disguise at level 2".
LEVELLED = re.compile(r"(.{1,200}?)(?::? [(\[]?|[(\[])(?:at )?(?:level |lvl )?(\d{1,7})(?:[.,]0+)?\+?[)\]]?", re.I)
FLAT = re.compile(r"(\W*\d[\d\W]*?(?:e[+-]?\d+)?) ?(?:points?|pts?\.?|xp|cp)?|free", re.I)
SLIPS_MATTER = range(5, 60)  # The lengths of name in which one letter's difference is likely to be a mistake.


class Names:
    """A ruleset's entries by name in any spelling or, failing that, by id, which finds a renamed one."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.by_key = rules, defaultdict(list)
        self.by_id = {key(id): entry for id, entry in rules.entries.items()}
        for entry in rules.entries.values():
            self.by_key[key(entry.name)].append(entry)
        self.kinds_offered = {entry.kind for entry in rules.on_offer}

    @cached_property
    def words(self) -> Vocabulary:
        return Vocabulary(self.rules)

    @cached_property
    def _by_slip(self) -> dict[str, Entry]:
        return {slip: entries[0] for name, entries in self.by_key.items() for slip in _slips(name)}

    def lookalike(self, name: str) -> Entry | None:
        """One that is a slip of the hand away. It is looked up, since comparing every pair of names takes too long."""
        near = (self._by_slip.get(slip) for slip in _slips(key(name)))
        return next((entry for entry in near if entry and _digits(entry.name) == _digits(name)), None)

    def knows(self, name: str) -> bool:
        return key(name) in self.by_key or key(name) in self.by_id

    def hint(self, name: str) -> str:
        return suggestion(name, (entry.name for entry in self.rules.on_offer))

    def find(self, row: Row, column: str, name: str, kind: Kind | None = None) -> Entry:
        if not self.knows(name):
            raise row.fault(column, _("No entry is called “%(name)s”.") % {"name": name[:200]} + self.hint(name))
        found = self.by_key.get(key(name)) or [self.by_id[key(name)]]
        found = [each for each in found if kind and each.kind == kind.id] or found
        found = [each for each in found if name_key(each.name) == name_key(name)] or found
        found = [each for each in found if each.banned or not each.unavailable] or found[:1]
        found = [each for each in found if each.id == name] or found
        if len(found) > 1:
            which = ", ".join(f"{self.rules.kinds[each.kind].name} ({each.id})" for each in found)
            cause = _("“%(name)s” could be any of these, so give its kind or its ID: %(which)s.")
            raise row.fault(column, cause % {"name": name, "which": which})
        return found[0]


def _slips(text: str) -> list[str]:
    """It, and it less any one letter. Two names share one if a letter was added, dropped, changed or swapped."""
    shorter = range(len(text)) if len(text) in SLIPS_MATTER else ()
    return [text, *(text[:at] + text[at + 1 :] for at in shorter)]


def _digits(text: str) -> list[str]:
    return re.findall(r"\d+", text)


def kind_in(row: Row, known: Names) -> Kind | None:
    rules = known.rules
    kinds = [kind for kind in rules.kinds.values() if kind.id in known.kinds_offered]
    if row.blank("kind"):
        return None
    text = row.name("kind")
    for kind in (*kinds, *rules.kinds.values()):
        if key(text) in map(key, (kind.name, kind.plural, kind.id)):
            return kind
    names = [kind.name for kind in kinds]
    cause = _("“%(text)s” is not a kind of entry. Use one of: %(names)s.") % {"text": text, "names": ", ".join(names)}
    raise row.fault("kind", cause + suggestion(text, names))


def cost_in(row: Row, rules: Rules, kind: Kind, entry: Entry | None) -> int | str | None:
    if row.blank("cost"):
        return None
    text = row.name("cost")
    ids = kind.costs or dict.fromkeys(id for other in rules.kinds.values() for id in other.costs)
    curves = [curve for id in ids if kind.max != "1" and (curve := rules.curve(kind.id, id))]
    if entry and name_key(text) == name_key(price_text(rules, entry)):
        return None
    if named := [curve.id for curve in curves if key(text) in (key(curve.name), key(curve.id))]:
        return named[0]
    if len(short := [curve.id for curve in curves if key(text) in _short_forms(curve.name)]) == 1:
        return short[0]
    if not kind.everyone and (flat := FLAT.fullmatch(text)):
        try:
            points = number_in(flat[1] or "0")
        except Unreadable as error:
            raise row.fault("cost", error.cause) from None
        if kind.earns or not kind.pool:  # A weakness is often listed with a minus sign.
            points = abs(points)
        if points < 0 or points != int(points):
            raise row.fault("cost", _("A flat price is a whole number with no sign, not “%(text)s”.") % {"text": text})
        return int(points)
    names = [curve.name for curve in curves]
    choices = ", ".join([*names, *([] if kind.everyone else [_("a number of points")])])
    cause = _("“%(text)s” is not a cost for this kind. Use one of: %(choices)s.") % {"text": text, "choices": choices}
    raise row.fault("cost", cause + suggestion(text, names))


def _short_forms(name: str) -> tuple[str, str]:
    """ "V. Hard" and "VH" for Very Hard."""
    initials = [word[0] for word in name.split()]
    return key("".join([*initials[:-1], *name.split()[-1:]])), key("".join(initials))


def rating_in(row: Row, known: Names) -> str | None:
    stats = [entry for entry in known.rules.everyone if fits_a_formula(entry.id)]
    if not row.blank("rating") and len(found := known.words.called(row.name("rating"))) == 1 and found[0] in stats:
        return found[0].id
    return row.choice("rating", {name: entry.id for entry in stats for name in (entry.id, entry.name)})


def _held(entry: Entry) -> list[Item]:
    held: list[Item] = [("excludes", id) for id in sorted(entry.excludes)]
    for need in (rule.needs for rule in entry.rules if rule.needs.trait and rule.severity == "error"):
        level = int(need.level) if need.level.isdecimal() else 1
        held.append(("at_most", need.trait) if need.level == "level" else ("needs", _need(str(need.trait), level)))
    return held


def links_of(entry: Entry, names: Names) -> list[str]:
    """Its rating and then each of FIELDS, as cells that this module reads back."""
    rules, listed = names.rules, {how: list[str]() for how in FIELDS}
    for how, item in _held(entry):
        other = rules.entries.get(item if isinstance(item, str) else item["trait"])
        if other and not other.unavailable:
            plain = ";" not in other.name and len(names.by_key[key(other.name)]) == 1
            level = "" if isinstance(item, str) else f" ({item['level']})"
            listed[how].append((other.name if plain else other.id) + level)
    stat = rules.entries.get(str(entry.rating[0])) if len(entry.rating) == 1 else None
    return [stat.name if stat in rules.everyone and stat else "", *("; ".join(listed[how]) for how in FIELDS)]


def requirements_in(row: Row, names: Names, entry: Entry) -> list[Item]:
    """Those that the entry does not have yet."""
    rules, held, added = names.rules, _held(entry), list[Item]()
    for how in FIELDS:
        column = "requirements" if how == "needs" and how not in row.columns else how
        text = "" if row.blank(column) else row.text(column)
        # An exported catalogue has the requirements in sentences.
        if not text or key(text) == key("".join(requirements_of(rules, entry))):
            continue
        for name, asked in _listed(text, names):
            other = names.find(row, column, name)
            if asked is not None and not 0 < asked <= MAX_LEVEL:
                raise row.fault(column, _("A level is from 1 to %(limit)s.") % {"limit": f"{MAX_LEVEL:,}"})
            if (item := (how, _need(other.id, asked or 1))) in held + added:
                continue
            if other.id == entry.id or other.unavailable:
                why = other.unavailable or _("cannot name itself")
                raise row.fault(column, f"{other.name} {why}.")
            if fault := fault_of(rules, how, other, asked, entry.hidden, held + added):
                raise row.fault(column, fault)
            added.append(item)
    return added


def _need(id: str, level: int) -> Any:
    return {"trait": id, "level": level} if level > 1 else id


def _listed(text: str, names: Names) -> list[tuple[str, int | None]]:
    """ "Disguise 2; IQ" as names with their levels. A name may itself hold a comma, or end in a number."""
    found = []
    for chunk in re.split(r"[;\n]", text):
        for piece in [chunk] if names.knows(_levelled(chunk, names)[0]) else re.split(r",(?!0+\b)", chunk):
            if piece.strip():
                found.append(_levelled(piece, names))
    return found


def _in_brackets(text: str, names: Names) -> bool:
    """ "Climb (2)" is a level of Climb, even beside an entry called "Climb 2"."""
    match = LEVELLED.fullmatch(text) if text.endswith((")", "]")) else None
    namesakes = names.by_key.get(key(text), ())
    return bool(match and names.knows(match[1])) and all(name_key(each.name) != name_key(text) for each in namesakes)


def _levelled(text: str, names: Names) -> tuple[str, int | None]:
    text = text.strip()
    match = None if names.knows(text) and not _in_brackets(text, names) else LEVELLED.fullmatch(text)
    return (match[1], int(match[2])) if match else (text, None)
