"""Imports house-rule entries into the campaign's proposal, where they have no effect until a GM confirms it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from anyascii import anyascii
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.house_rules import proposals
from campaigns.house_rules.patch import id_of, new_id
from campaigns.models import Campaign, Proposal
from campaigns.services import pack_of
from exchange.spreadsheets.entries import cells
from exchange.spreadsheets.reader.rows import Row
from exchange.spreadsheets.reader.spelling import Headings, headings, key, name_key
from exchange.spreadsheets.reader.table import Table
from exchange.spreadsheets.uploads.plans import Cells, Importer, Outcome, Plan, counted
from exchange.spreadsheets.uploads.writer import Writer, overtaken
from rules.engine import Rules, Unreadable
from rules.engine.catalogue.price_lists import price_text
from rules.engine.catalogue.rules_diff import requirement_text
from rules.engine.fields import listed, slug
from rules.engine.ruleset.entries import Entry, Requirement
from rules.engine.ruleset.schema import MAX_ENTRIES, Kind
from web.refusals import Stale

TITLES = ("Name", "Kind", "Cost", "Category", "Summary", "Blank", "Rating", "Needs", "Capped by", "Excludes")
FLAGS = ("banned", "hidden")
DERIVED = ("in_play", "price_notes", "module")  # The columns of an exported catalogue that only describe.
LONGEST_SUMMARY = 2_000  # As in the entry's form, which could not otherwise save it again.
Patch = tuple[int, dict[str, Any]]  # The version of the proposal that was read, and the new house rules.


@dataclass
class Reading:
    """One row, and what has come of it so far."""

    row: Row
    label: str = ""
    id: str = ""
    error: str = ""
    changes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


class Drafting:
    """The proposal's house rules with the rows put in: first every entry, then what names other entries."""

    def __init__(self, proposal: Proposal) -> None:
        self.proposal, self.pack = proposal, pack_of(proposal.campaign.game)
        self.own = {id_of(entry): dict(entry) for entry in proposal.house_rules.get("entries", ())}
        self.traits = {id: dict(change) for id, change in proposal.house_rules.get("traits", {}).items()}
        self.book = self.pack.rules(proposal.modules, proposal.settings)
        self.before = cells.Names(self.rules())
        self.rows: dict[str, int] = {}  # The first that speaks of each entry, or of each new name.

    def patch(self) -> dict[str, Any]:
        traits = {id: change for id, change in self.traits.items() if change}
        whole = {**self.proposal.house_rules, "traits": traits, "entries": list(self.own.values())}
        return {name: part for name, part in whole.items() if part}

    def rules(self) -> Rules:
        return self.pack.rules(self.proposal.modules, self.proposal.settings, self.patch())

    def read_entry(self, reading: Reading) -> None:
        row, rules = reading.row, self.before.rules
        reading.label = name = row.name("name")
        if not key(name):
            raise row.fault("name", _("Give the entry a name, with a letter or a digit in it."))
        kind = cells.kind_in(row, self.before)
        entry = rules.entries.get(row.name("id").lower())
        if entry and key(entry.name) != key(name):
            text = _("Its ID is that of “%(name)s”, which is left as it is. To rename an entry, use its form.")
            reading.warnings.append(text % {"name": entry.name})
            entry = None
        if not entry and (self.before.knows(name) or not kind):
            entry = self._named(row, name, kind)
        if (first := self.rows.setdefault(entry.id if entry else f"+{key(name)}", row.number)) != row.number:
            raise row.fault("name", _("Row %(row)s is for this entry too. Keep one of them.") % {"row": first})
        if entry:
            self._change(reading, entry, kind)
        elif kind:
            self._add(reading, name, kind)

    def _named(self, row: Row, name: str, kind: Kind | None) -> Entry:
        if not self.before.knows(name):
            cause = _("No entry is called “%(name)s”. To add it, give its kind.") % {"name": name}
            raise row.fault("name", cause + self.before.hint(name))
        return self.before.find(row, "name", name, kind)

    def _add(self, reading: Reading, name: str, kind: Kind) -> None:
        row, rules = reading.row, self.before.rules
        said = self._said(row, kind, None)
        if "cost" not in said:
            raise row.fault("cost", _("A new entry needs a cost."))
        if kind.id not in self.before.kinds_offered:
            raise row.fault("kind", _("%(kind)s belong to a module that is off.") % {"kind": kind.plural})
        # A name in another script would otherwise have to count its way past every other to find a free id.
        reading.id = id = new_id(rules, name if slug(name) else anyascii(name), self.own)
        said = {field: value for field, value in said.items() if value is not False}
        self.own[id] = {"id": id, "name": name, "kind": kind.id, **said}
        if near := self.before.lookalike(name):
            text = _("This adds an entry, and changes none. Did you mean “%(name)s”?")
            reading.warnings.append(text % {"name": near.name})

    def _change(self, reading: Reading, entry: Entry, kind: Kind | None) -> None:
        row, rules = reading.row, self.before.rules
        if kind and kind.id != entry.kind:
            cause = _("These rules already have “%(name)s”, of the kind %(kind)s. Use that kind, or another name.")
            raise row.fault("kind", cause % {"name": entry.name, "kind": rules.kinds[entry.kind].name})
        said = self._said(row, rules.kinds[entry.kind], entry)
        reading.id, reading.label = entry.id, entry.name
        for name, value in said.items():
            was = getattr(entry, name)
            if value == was or (isinstance(value, str) and name_key(value) == name_key(str(was))):
                continue
            if entry.id not in self.own and name not in ("cost", *FLAGS):
                reading.warnings.append(_as_in_the_book(row, name))
                continue
            self._write(entry.id, name, value)
            reading.changes.append(name)
        if reading.changes and entry.unavailable and not entry.banned:
            reading.warnings.append(f"{entry.name} {entry.unavailable}.")

    def _said(self, row: Row, kind: Kind, entry: Entry | None) -> dict[str, Any]:
        said = {
            "cost": cells.cost_in(row, self.before.rules, kind, entry),
            "category": None if row.blank("category") else row.name("category"),
            "summary": None if row.blank("summary") else row.text("summary", LONGEST_SUMMARY),
            "subject": None if row.blank("subject") else row.name("subject"),
            **{flag: row.switch(flag) for flag in FLAGS},
        }
        for name in ("hidden", "subject") if kind.everyone else ():
            if said[name]:
                raise row.fault(name, _("Everyone has all %(kind)s, so leave this blank.") % {"kind": kind.plural})
        return {name: value for name, value in said.items() if value is not None}

    def _write(self, id: str, name: str, value: Any) -> None:
        if id in self.own and name not in self.traits.get(id, ()):
            self.own[id][name] = value
        elif id in self.book.entries and id not in self.own and value == getattr(self.book.entries[id], name):
            self.traits.get(id, {}).pop(name, None)
        else:
            self.traits.setdefault(id, {})[name] = value

    def read_links(self, reading: Reading, names: cells.Names) -> None:
        row, entry = reading.row, names.rules.entries[reading.id]
        rating, items = cells.rating_in(row, names), cells.requirements_in(row, names, entry)
        if rating and rating not in entry.rating:
            if names.rules.kinds[entry.kind].everyone:
                raise row.fault("rating", _("This kind of entry has no rating, so leave this blank."))
            if entry.id in self.own:
                self._write(entry.id, "rating", rating)
                reading.changes.append("rating")
            else:
                reading.warnings.append(_as_in_the_book(row, "rating"))
        for how, item in items:
            written = self.own[entry.id] if entry.id in self.own else self.traits.setdefault(entry.id, {})
            written[how] = [*listed(written.get(how, [])), item]
            reading.changes.append(
                requirement_text(names.rules, how, Requirement.model_validate(item) if how == "needs" else item)
            )


def _as_in_the_book(row: Row, name: str) -> str:
    text = _("Column %(column)s is ignored, because it cannot be changed for an entry from the rulebook.")
    return text % {"column": row.columns[name]}


def _each(readings: list[Reading], read: Callable[[Reading], None]) -> None:
    for reading in counted(readings):
        try:
            if not reading.error:
                read(reading)
        except Unreadable as error:
            reading.error = str(error)


def _outcome(reading: Reading, before: Rules, after: Rules) -> Outcome:
    if reading.error:
        return Outcome(reading.row.number, reading.label, "error", reading.error)
    old, new = before.entries.get(reading.id), after.entries[reading.id]
    if old and not reading.changes:
        return Outcome(reading.row.number, reading.label, "skip", _("The rules already say this."), reading.warnings)
    price = price_text(after, new)
    worded = {
        "cost": f"{price_text(before, old)} → {price}" if old else price,
        "banned": _("banned") if new.banned else _("no longer banned"),
        "hidden": _("hidden") if new.hidden else _("no longer hidden"),
        "category": _("category %(name)s") % {"name": new.category},
        "summary": f"“{new.summary}”",
        "subject": _("blank for %(name)s") % {"name": new.subject},
        "rating": _("rated on %(names)s") % {"names": ", ".join(base.name for base in after.bases[new.id][:1])},
    }
    changes = reading.changes
    if not old:
        filled = (name for name in ("category", "subject", *FLAGS) if getattr(new, name))
        changes = [after.kinds[new.kind].name, "cost", *filled, *changes, *(["summary"] if new.summary else [])]
    text = " · ".join(worded.get(change, change) for change in changes)
    return Outcome(reading.row.number, reading.label, "change" if old else "new", text, reading.warnings)


def _unused(table: Table) -> dict[int, str]:
    reasons = dict.fromkeys(DERIVED, _("Worked out from the rules."))
    if "needs" in table.columns:
        reasons["requirements"] = _("Requirements are read from Needs, Capped by and Excludes.")
    return {table.columns[name].index: why for name, why in reasons.items() if name in table.columns}


class EntryWriter(Writer[Patch]):
    receipt_template = "exchange/spreadsheets/entries_receipt.html"

    def prepare(self, work: Patch) -> None:
        self.version, self.house_rules = work

    def commit(self) -> None:
        try:
            proposals.save(self.campaign, self.by, self.version, house_rules=self.house_rules)
        except Stale:
            raise overtaken() from None


class Entries(Importer[Patch]):
    slug = "entries"
    writer = EntryWriter
    title = gettext_lazy("House-rule entries")
    summary = gettext_lazy("A row for each entry to add, reprice, ban or hide. You see the impact before it applies.")
    templates = {"entries": gettext_lazy("Template")}

    def headings(self, campaign: Campaign) -> Headings:
        return headings(
            name=["Entry", "Trait", "Ability", "Entry name", "Trait name", "Ability name", "Skill name"],
            kind=["Type"],
            cost=["Price", "Points", "Point cost", "Difficulty"],
            category=[],
            summary=["Description"],
            subject=["Blank", "Blank to fill in"],
            rating=["Rated on", "Stat", "Attribute"],
            needs=["Requires", "Prerequisite", "Prerequisites", "Prereq", "Prereqs"],
            requirements=["Requirement"],
            at_most=["Capped by"],
            excludes=[],
            banned=["Ban"],
            hidden=["Hide"],
            id=[],
            **{name: [] for name in DERIVED},
        )

    def meanings(self, campaign: Campaign) -> Mapping[str, Sequence[str]]:
        return {_("About the entry"): [*TITLES, *map(str.capitalize, FLAGS), "ID"]}

    def template(self, campaign: Campaign, slug: str) -> Cells:
        """An entry of each kind shows how to write one, and changes nothing if it is left in."""
        rules, examples = proposals.rules_of(proposals.current(campaign)), {}
        for entry in reversed(rules.on_offer):
            examples[entry.kind] = [
                *(entry.name, rules.kinds[entry.kind].name, price_text(rules, entry)),
                *(entry.category, entry.summary, entry.subject),
            ]
        rows = [[*row, *[""] * (len(TITLES) + len(FLAGS) - len(row))] for row in reversed(examples.values())]
        return [[*TITLES, *map(str.capitalize, FLAGS)], *rows]

    def plan(self, campaign: Campaign, table: Table, options: Mapping[str, Any]) -> Plan[Patch]:
        table.require("name", "Name")
        if len(table.rows) > MAX_ENTRIES:
            raise Unreadable(_("The sheet is over the limit of 5,000 entries."))
        proposal = proposals.current(campaign)
        drafting, readings = Drafting(proposal), [Reading(row) for row in table.rows]
        _each(readings, drafting.read_entry)
        names = cells.Names(drafting.rules())
        _each(readings, lambda reading: drafting.read_links(reading, names))
        after = drafting.rules()
        outcomes = [_outcome(reading, drafting.before.rules, after) for reading in counted(readings)]
        notes = [
            _("These are added to the pending changes on the Rules tab. Nobody is affected until you confirm them.")
        ]
        return Plan(outcomes, (proposal.version, drafting.patch()), notes, _unused(table))
