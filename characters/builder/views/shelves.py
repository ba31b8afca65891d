"""The groups of rows on one of the builder's steps or views."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple
from zlib import crc32

from django.utils.translation import gettext as _

from characters.builder.views.rows import Row, Rows
from characters.builder.views.search import Filters
from characters.kits.suggestions import suggested
from characters.models import Character
from rules.engine import Rules
from rules.engine.cache import cached_per_ruleset
from rules.engine.collation import fold
from rules.engine.editing.guided_steps import GuidedStep
from rules.engine.editing.offers import repeatable
from rules.engine.play_schemas.guide.steps import ADVANCE, PICKS
from rules.engine.ruleset.entries import Entry

# With these, a step is at most four screens of a phone until a group is opened.
MOST_SUGGESTED, MOST_TRIED = 4, 8
MOST_YOURS = 10
MOST_IN_ADVANCE = 20
MOST_UNGROUPED = 12
MOST_FOUND = 30


class Shelf(NamedTuple):
    id: str
    title: str
    traits: Sequence[str]
    note: str = ""
    folded: bool = False  # Its rows are fetched when it is opened.
    brief: bool = False  # Its rows leave out their summaries.
    mixed: bool = False  # Its rows say what kind they are.
    elsewhere: Sequence[str] = ()  # Entries that belong to it, but stand higher on the page.


def shelves_of(character: Character, rows: Rows, filters: Filters, step: GuidedStep | None) -> list[Shelf]:
    """No entry is on two of them."""
    sheet = rows.sheet
    if filters.q:
        return [_results(rows, filters)]
    if filters.step == PICKS:
        return _by_kind(sheet.rules, rows.owned, brief=True)
    if step is None:
        return _by_kind(sheet.rules, filters.passing(sheet, rows.of(sheet.rules.entries)))
    if step.id == ADVANCE:
        return _advance(rows)
    if step.page:
        fitting = _suggestions(rows, suggested(character, sheet))
        return [Shelf("suggested", _("Single entries that fit"), fitting, mixed=True)] if fitting else []
    return _guided(character, rows, step)


def _results(rows: Rows, filters: Filters) -> Shelf:
    if found := filters.found(rows):
        note = found.read_as and _("for “%(words)s”") % {"words": found.read_as}
        return Shelf("found", _("Results"), found[:MOST_FOUND], note, mixed=True)
    note = _("No entry goes by “%(words)s”.") % {"words": filters.q}
    more = _("One of these may serve.") if found.nearest else _("Try another word, or clear the search.")
    return Shelf("found", _("No close match"), found.nearest, f"{note} {more}", mixed=True)


def _by_kind(rules: Rules, traits: Iterable[str], brief: bool = False) -> list[Shelf]:
    kinds: dict[str, list[str]] = {}
    for trait in traits:
        kinds.setdefault(rules.entries[trait].kind, []).append(trait)
    return [
        Shelf(f"kind-{id}", rules.kinds[id].plural, each, "" if brief else rules.kinds[id].summary, brief=brief)
        for id, each in kinds.items()
    ]


def _advance(rows: Rows) -> list[Shelf]:
    sheet, owned = rows.sheet, set(rows.owned)
    rules, spendable = sheet.rules, {pool.id: pool.spendable for pool in sheet.pools}
    changed = {pick.trait for pick in sheet.step.picks} & owned
    able = [id for id, row in rows.of(rules.entries).items() if _buys(row, spendable) and id not in changed]
    raised, new = [id for id in able if id in owned], [id for id in able if id not in owned]
    rest = [id for id in rows.owned if id not in changed and id not in raised]
    changes = [id for id in rows.owned if id in changed]
    first = _as_many(rows, [*changes, *raised, *rest], MOST_IN_ADVANCE)
    shelves = [
        Shelf("changed", _("In this advance"), changes, folded=not first.issuperset(changes), brief=True),
        Shelf("raise", _("You can afford to raise"), [id for id in raised if id in first], brief=True),
        Shelf("more", _("More that you can raise"), [id for id in raised if id not in first], folded=True, brief=True),
        Shelf("new", _("New things that you can afford"), new, folded=True, mixed=True),
        Shelf("yours", _("What you have"), [id for id in rest if id in first], brief=True),
        Shelf("rest", _("The rest of what you have"), [id for id in rest if id not in first], folded=True, brief=True),
    ]
    return [shelf for shelf in shelves if shelf.traits]


def _as_many(rows: Rows, traits: Sequence[str], lines: int) -> set[str]:
    """The first of these, as far as their rows fit in so many lines."""
    rules = rows.sheet.rules
    totals = accumulate(len(rows.lines[id]) + repeatable(rules, rules.entries[id]) for id in traits)
    return {trait for trait, total in zip(traits, totals, strict=True) if total <= lines}


def _buys(row: Row, spendable: Mapping[str, int]) -> bool:
    """Whether plus spends points that are there. On an entry that is held, only raising it counts."""
    return any(
        not (stepper.at_top or obstacle) and 0 < (stepper.price or 0) <= spendable.get(row.pool, 0)
        for stepper, _rating, _gives, obstacle in row.lines
        if stepper.held or not row.owned
    )


def _guided(character: Character, rows: Rows, step: GuidedStep) -> list[Shelf]:
    sheet, rules = rows.sheet, rows.sheet.rules
    traits = [id for id in rules.entries if id in step.entries and rows.has(id)]
    common = [id for id in traits if rules.kinds[rules.entries[id].kind].everyone]
    rest = dict.fromkeys(id for id in traits if id not in common)
    if len(rest) <= MOST_UNGROUPED:
        shelves = _by_kind(rules, [*common, *rest])
        return [Shelf(shelves[0].id, "", shelves[0].traits)] if len(shelves) == 1 else shelves
    fitting = _suggestions(rows, [id for id in (*suggested(character, sheet), *step.suggests) if id in rest])
    yours = [id for id in rows.owned if id in rest]
    long = len(_as_many(rows, yours, MOST_YOURS + 2 * (MOST_SUGGESTED - len(fitting)))) < len(yours)
    first = [
        Shelf("suggested", _("Suggested"), fitting),
        Shelf("yours", _("Yours"), yours, folded=long, brief=True),
    ]
    groups = _groups(rules, step, set(rest), {*fitting, *yours})
    return [shelf for shelf in (*_by_kind(rules, common), *first, *groups) if shelf.traits]


def _suggestions(rows: Rows, traits: Iterable[str]) -> list[str]:
    """The first few of these that the character lacks and could add now."""
    spendable, owned = {pool.id: pool.spendable for pool in rows.sheet.pools}, set(rows.owned)
    made = rows.of([id for id in dict.fromkeys(traits) if id not in owned and rows.has(id)][:MOST_TRIED])
    able = (id for id, row in made.items() if rows.sheet.exempt or row.within(spendable.get(row.pool, 0)))
    return list(able)[:MOST_SUGGESTED]


def _groups(rules: Rules, step: GuidedStep, traits: set[str], above: set[str]) -> list[Shelf]:
    groups = [
        (group, held) for group in _grouping(rules, step) if (held := [id for id in group.traits if id in traits])
    ]
    return [
        group._replace(
            title=_("All %(plural)s") % {"plural": group.title.lower()} if len(groups) == 1 else group.title,
            traits=[trait for trait in held if trait not in above],
            elsewhere=[trait for trait in held if trait in above],
        )
        for group, held in groups
    ]


@cached_per_ruleset(size=5_000)  # Sorting a step's entries would add a twentieth to `builder`.
def _grouping(rules: Rules, step: GuidedStep) -> list[Shelf]:
    """Categories in the order of their names, then each kind that has none or is kept together."""
    groups: dict[tuple[int, str, str], list[Entry]] = {}
    for entry in sorted(map(rules.entries.__getitem__, step.entries), key=lambda entry: (fold(entry.name), entry.id)):
        by_category = entry.category and entry.kind in step.by_category
        key = (0, entry.category, entry.category) if by_category else (1, entry.kind, rules.kinds[entry.kind].plural)
        groups.setdefault(key, []).append(entry)
    return [
        Shelf(
            f"kind-{id}" if is_kind else f"category-{crc32(id.encode()):x}",  # A category's name may be any text.
            title,
            [entry.id for entry in entries],
            folded=True,
            mixed=len({entry.kind for entry in entries}) > 1,
        )
        for (is_kind, id, title), entries in sorted(groups.items(), key=lambda group: (group[0][0], fold(group[0][2])))
    ]
