"""What each column of one sheet holds, where its heading alone does not settle that."""

import re
from dataclasses import dataclass, field, replace
from itertools import islice

from django.utils.translation import gettext as _

from exchange.spreadsheets.cast.cells.levels import is_nothing, is_tick
from exchange.spreadsheets.cast.cells.lines import Said
from exchange.spreadsheets.cast.headings import (
    EITHER,
    GIVEN,
    LEFT,
    LEVELS,
    LIST,
    OF_A_PICK,
    REPEATS,
    SECRETS,
    TRAIT,
    Headings,
    trait_in,
)
from exchange.spreadsheets.reader.grids import cell_at
from exchange.spreadsheets.reader.rows import DATED, Column, Row
from exchange.spreadsheets.reader.spelling import key
from exchange.spreadsheets.reader.table import Table
from rules.engine import Unreadable
from rules.engine.ruleset.entries import Entry

ADDRESS = re.compile(r"[^\s@]+@[^\s@]+\.\w+|\+?\(?\d(?:[ ().-]{0,2}\d){7,14}")
NUMERIC = ("xp", "unspent", "earned", "spent", "money", LEFT)


@dataclass
class Traits:
    """A column of picks: those of one entry or, with no `entry`, a list of any."""

    name: str
    meaning: str
    entry: Entry | None = None
    rest: str = ""  # The subject or terms that its heading gives.
    subject: str = ""  # Its heading, where the GM has said that the column is an entry's and a cell may not say more.
    levels: str = ""  # The name of the column that holds its levels, if another does.
    read: dict[tuple[str, str], list[Said]] = field(default_factory=dict)  # By its cells, which mostly repeat.


@dataclass
class Layout:
    columns: dict[str, Column] = field(default_factory=dict)
    traits: list[Traits] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    unused: dict[int, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    @property
    def by_pick(self) -> bool:
        return "trait" in self.columns


def layout_of(table: Table, known: Headings) -> Layout:
    layout, every = Layout(), {each.index: each for each in sorted(table.columns.values(), key=lambda each: each.index)}
    meant = {index: _meaning(column) for index, column in every.items()}
    for index in (index for index, meaning in meant.items() if meaning.startswith(EITHER)):
        cells = [cell for row in table.rows if not is_nothing(cell := cell_at(row.cells, index))]
        meant[index] = _namesake(every[index], meant, cells, known, layout.notes)
    # Beside a Character column, Name is the player's.
    for index in (index for index, meaning in meant.items() if meaning == "name"):
        meant[index] = next((name for name in ("character", "player") if name not in meant.values()), "name")
    for index in (index for index, meaning in meant.items() if meaning == "xp"):
        meant[index] = _experience(every[index], set(meant.values()), known, layout.notes)
    if (picks := _column_of_picks(meant)) is not None:
        meant[picks] = "trait"
    by_pick = "trait" in meant.values()
    for index, meaning in sorted(meant.items(), key=lambda item: item[1].startswith((LEVELS, "level"))):
        if meaning.startswith(TRAIT) and _holds_addresses(table, index):
            layout.unused[index] = _("It holds email addresses or phone numbers.")
        else:
            _place(layout, every[index], meaning, known, by_pick)
    _note_other_names(layout)
    replace(table, columns=layout.columns).require("character", "Character")
    if not layout.by_pick and not layout.traits:
        raise Unreadable(_("No heading is the name of a trait in these rules, and there is no column headed “Trait”."))
    reasons = dict.fromkeys(() if layout.by_pick else OF_A_PICK, _("There is no “Trait” column for it to go with."))
    reasons["email"] = _("Not kept. Players get their characters by claim links.")
    reasons["timestamp"] = _("Used only to tell which of two form responses is newer.")
    for name, reason in reasons.items():
        if (column := layout.columns.get(name)) and column.sample:
            layout.unused[column.index] = reason
    layout.rows = [replace(row, columns=layout.columns) for row in table.rows]
    return layout


def _meaning(column: Column) -> str:
    meaning = re.sub(rf"{REPEATS}\d*$", "", column.name or "")
    # "Skills and their levels" is a list itself, and not the levels of another.
    wordy = re.search(r"[^\W\d]{4}", re.sub("level|rank|none|three|four|five", "", column.sample.casefold()))
    return meaning.removeprefix(LEVELS) if wordy and meaning != LEVELS else meaning


def _holds_addresses(table: Table, index: int) -> bool:
    """As a form's "Contact" may, which is then no trait."""
    cells = (cell for row in table.rows if not is_nothing(cell := cell_at(row.cells, index)))
    found = [bool(ADDRESS.fullmatch(cell)) and not DATED.fullmatch(cell) for cell in islice(cells, 20)]
    return 2 * sum(found) > len(found)


def _note_other_names(layout: Layout) -> None:
    """So that "Do you have any allergies?" does not become a trait unseen."""
    pairs = [(layout.columns[each.name], each.entry.name) for each in layout.traits if each.entry]
    others = [f"{column} → {name}" for column, name in pairs if column.sample and key(name) not in key(column.title)]
    if others:
        layout.notes.append(_("Read as traits of another name: %(columns)s.") % {"columns": "; ".join(others[:50])})


def _namesake(column: Column, meant: dict[int, str], cells: list[str], known: Headings, notes: list[str]) -> str:
    """A heading such as Status can be a fixed one and an entry's name. Its cells say which, or else a note does."""
    id, _colon, name = meant[column.index].removeprefix(EITHER).partition(":")
    entry, own = known.rules.entries[id], f"{TRAIT}{id}:"
    levels = all(re.fullmatch(r"\d{1,3}([.,]0+)?( \(.*\))?", cell) or is_tick(cell) for cell in cells)
    if name in OF_A_PICK:
        fixed = "trait" in meant.values()
    elif name.startswith(NUMERIC):
        fixed = not cells or any(re.search(r"\d", cell) for cell in cells)
    else:
        fixed = not cells or not levels
    if not fixed or (name in meant.values() and not name.startswith(LIST)):
        return own
    if cells and (levels or entry.subject) and not entry.options and own not in meant.values():
        text = _("%(column)s is not read as the trait of that name. For the trait, head it “%(title)s”.")
        notes.append(text % {"column": column.place, "title": known.of_entry(entry)})
    return name


def _experience(column: Column, held: set[str], known: Headings, notes: list[str]) -> str:
    """A bare XP is whichever of unspent and earned no other column gives."""
    fill = {"column": column.place, "xp": known.unit}
    if "unspent" in held:
        notes.append(_("%(column)s is read as the total earned.") % fill)
        return "earned"
    if "spent" in held and "earned" not in held:
        raise Unreadable(_("%(column)s could be “Unspent %(xp)s” or “%(xp)s earned”. Say which it is.") % fill)
    notes.append(_("%(column)s is read as unspent points, not the total earned.") % fill)
    return "unspent"


def _column_of_picks(meant: dict[int, str]) -> int | None:
    """The only list, such as Skill, makes a row a pick if a Level or a Subject goes with it, or it stands alone."""
    lists = [index for index, meaning in meant.items() if meaning.startswith(LIST)]
    if len(lists) != 1 or meant[lists[0]] in (SECRETS, GIVEN) or {"trait", "timestamp", "id"} & set(meant.values()):
        return None
    entries = [index for index, meaning in meant.items() if meaning.startswith(TRAIT)]
    details = [index for index, meaning in meant.items() if meaning in ("level", "subject")]
    return lists[0] if not entries or any(index - 1 not in entries for index in details) else None


def _partner(layout: Layout, column: Column, meaning: str) -> Traits | None:
    """The column whose levels this one holds: Skill 2 for Level 2, or else the one before it."""

    def likeness(each: Traits) -> tuple[bool, bool, bool]:
        other = layout.columns[each.name]
        numbers = [re.findall(r"\d+", title)[:1] for title in (column.title, other.title)]
        return numbers[0] == numbers[1] != [], other.index == column.index - 1, each.meaning == meaning

    free = [each for each in layout.traits if not each.levels and (not each.entry or each.entry.subject)]
    fitting = (each for each in free if (each.meaning == meaning if meaning else any(likeness(each))))
    return max(fitting, key=likeness, default=None)


def _place(layout: Layout, column: Column, meaning: str, known: Headings, by_pick: bool) -> None:
    name = f"{REPEATS}{column.index}"
    if meaning.startswith(LEVELS) or (meaning == "level" and not by_pick):
        of = meaning.removeprefix(LEVELS) if meaning != "level" else ""
        if partner := _partner(layout, column, of):
            partner.levels, layout.columns[name] = name, column
            return
        meaning = of if of.startswith(TRAIT) or (of and not by_pick) else "level"
    if meaning.startswith(TRAIT):
        id, rest = trait_in(meaning)
        entry, told = known.rules.entries[id], not known(column.title)
        layout.traits.append(Traits(name, meaning, entry, rest, column.title if told and entry.subject else ""))
    elif meaning.startswith(LIST):
        layout.traits.append(Traits(name, meaning))
    elif meaning not in layout.columns and meaning != "name":
        name = meaning
    elif column.sample:
        layout.unused[column.index] = _("Another column has the same information.")
    layout.columns[name] = column
