"""The builder's working area: whole for a page, or as the few parts that one edit changed."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from characters import sheets
from characters.builder import steps
from characters.builder.views import linked_switcher, sidebar, transfers
from characters.builder.views.rows import Rows, rows_of
from characters.builder.views.search import Filters
from characters.builder.views.shelves import Shelf, shelves_of
from characters.cached_fragments import fragment
from characters.corrections import waivers
from characters.kits import concept
from characters.kits.selection import found, kits_for
from characters.models import Character, Decision, Review
from characters.review import comments
from characters.rule_changes.case import figures_to_move
from rules.engine import Rules, Sheet
from rules.engine.cache import cached_per_ruleset
from rules.engine.collation import fold
from rules.engine.editing.guided_steps import GuidedStep
from rules.engine.play_schemas.guide.steps import ADVANCE, ALL, PICKS
from rules.engine.sheet.linked import room_for
from rules.glossary.links import explained

ROW, SHELVES = "characters/builder/row.html#row", "characters/builder/shelves.html"
NAMES_IN_SAMPLE = 8
MOST_KITS = 3


def basis_of(character: Character) -> str:
    """Names what a page depends on that can change without a new version of the draft."""
    rules = f"{sheets.draft_rules_id(character)[:12]}.{character.present_rules_id[:12]}"
    return f"{rules}.{character.position}.{character.status}"


def frame_of(character: Character, sheet: Sheet, filters: Filters) -> dict[str, Any]:
    here = steps.builder_address(character, sheet.part.id if sheet.part else "")
    return {"here": here, "action": here + filters.query(), "version": str(character.version)}


def _step_of(character: Character, sheet: Sheet, filters: Filters) -> GuidedStep | None:
    """None for My picks and All entries, and for a step that this character does not have."""
    step = None if filters.step in ("", ALL, PICKS) else steps.steps_of(character, sheet).get(filters.step)
    return None if step and step.id in steps.OWN_ROUTES else step


def _sold_on(step: GuidedStep | None, filters: Filters) -> frozenset[str]:
    """The entries that the page is limited to, if it is."""
    return step.entries if step and not filters.q else frozenset()


class Page:
    """One step or view. Rows in `inside` show that markup, and are in view wherever they belong."""

    def __init__(
        self, character: Character, sheet: Sheet, filters: Filters, inside: Mapping[str, str] | None = None
    ) -> None:
        self.character, self.sheet, self.editable = character, sheet, sidebar.is_open(character)
        self.step = _step_of(character, sheet, filters) if self.editable else None
        if not self.step:
            filters = filters._replace(step=ALL if self.editable and filters.step != PICKS else PICKS)
        self.filters, self.inside = filters, {trait: panel for trait, panel in (inside or {}).items() if panel}
        self.rows = Rows(sheet, sidebar.remedies_for(character, sheet), self.editable)
        self.comments: dict[str, list[comments.Open]] = {}
        for comment in comments.open_on(character):
            if comment.line[0] == (sheet.part.id if sheet.part else ""):
                self.comments.setdefault(comment.line[1], []).append(comment)
        self.shelves = shelves_of(character, self.rows, filters, self.step)
        placed = {trait for shelf in self.shelves for trait in shelf.traits}
        if away := [trait for trait in self.inside if trait not in placed and self.rows.has(trait)]:
            self.shelves.insert(0, Shelf("asked", "", away, mixed=True))

    def whole(self, request: HttpRequest) -> dict[str, Any]:
        """The context of workbench.html."""
        character, sheet, rules, filters = self.character, self.sheet, self.sheet.rules, self.filters
        reviews = {Review.WAITING: Decision.WAITING, Review.RETURNED: Decision.RETURNED}
        decision, on_concept = reviews.get(Review(character.review)), self.step and self.step.page == "concept"
        return {
            **frame_of(character, sheet, filters),
            **steps.frame(character, sheet, filters.step),
            **sidebar.parts_of(character, sheet, self.rows.remedies, _sold_on(self.step, filters)),
            "creation": sheet.creation,
            "part": sheet.part,
            "switcher": linked_switcher.switcher(character, sheet, self.editable),
            "editable": self.editable,
            "basis": basis_of(character),
            "rules": rules,
            "waived": waivers.named(character),
            "shifts": figures_to_move(character, rules),
            "behind": self.editable and sheets.rules_are_behind(character),
            "revision": decision and character.revisions.filter(decision=decision).order_by("number").last(),
            "filters": filters,
            "finder": self._finder(),
            "on_concept": on_concept,
            "concept": concept.context(request, character, sheet) if on_concept else None,
            "moves": None if on_concept else transfers.panel_of(sheet),
            "shelves": self._shelves_markup(),
            "miniature": sidebar.miniature(self.rows),
            "figure_groups": sidebar.figure_groups(sheet),
            # Panels that have no row to sit in, so that neither a refusal nor typed text is lost.
            "stray": mark_safe("".join(panel for trait, panel in self.inside.items() if not self.rows.has(trait))),
        }

    def renewal(self) -> dict[str, str]:
        """For the page's script, after a search or when a group is opened."""
        pools = sidebar.pools_markup(self.sheet, _sold_on(self.step, self.filters))
        count = sum(len(shelf.traits) for shelf in self.shelves)
        said = _("Entries found: %(count)s") % {"count": count} if self.filters.q or self.filters.narrowed else ""
        return {"html": swap("shelves", self._shelves_markup()) + swap("pools", pools), "said": said}

    def _finder(self) -> str:
        """A step that is all in view has nothing to search for."""
        rules, filters = self.sheet.rules, self.filters._replace(open=())
        if filters.step == ALL:
            entries = [entry for id, entry in rules.entries.items() if self.rows.has(id)]
            kinds = tuple({entry.kind: rules.kinds[entry.kind].plural for entry in entries}.items())
            categories = tuple(sorted({entry.category for entry in entries} - {""}, key=fold))
            return sidebar.part("finder", filters=filters, kinds=kinds, categories=categories, exempt=self.sheet.exempt)
        searchable = filters.q or filters.step in (PICKS, ADVANCE) or any(shelf.folded for shelf in self.shelves)
        return sidebar.part("finder", filters=filters) if self.editable and searchable else ""

    def _shelves_markup(self) -> SafeString:
        shown = mark_safe("".join(map(self._shelf_markup, self.shelves)))
        context = {"shelves": shown, "filters": self.filters, "kits": self._kits_found()}
        return render_to_string(SHELVES, context)

    def _shelf_markup(self, shelf: Shelf) -> str:
        rules, filters = self.sheet.rules, self.filters
        marked = self.inside.keys() | self.comments.keys()
        is_open = not shelf.folded or shelf.id in filters.open or not marked.isdisjoint(shelf.traits)
        if shelf.folded:
            others = tuple(id for id in filters.open if id != shelf.id)
            head = fragment(f"{SHELVES}#fold")(
                id=shelf.id,
                title=shelf.title,
                count=len(shelf.traits),
                open=is_open,
                query=filters.query(open=others if is_open else (*others, shelf.id)),
                sample=", ".join(rules.entries[trait].name for trait in shelf.traits[:NAMES_IN_SAMPLE]),
                elsewhere=tuple((trait, rules.entries[trait].name) for trait in shelf.elsewhere) if is_open else (),
            )
        else:
            # A search's note holds what was typed, which has no terms to explain.
            note = shelf.note if filters.q else explained(rules, shelf.note)
            head = render_to_string(f"{SHELVES}#head", {"title": shelf.title, "note": note})
        return section(shelf, head, self._rows_markup(shelf) if is_open else "")

    def _kits_found(self) -> list[tuple[str, str]]:
        """The name of each kit that the search finds, and the id of its card on the Concept step."""
        if not (self.filters.q and self.editable and "concept" in steps.steps_of(self.character, self.sheet)):
            return []
        kits = found(kits_for(self.character, self.sheet), self.filters.q)[:MOST_KITS]
        return [(kit.name, f"{concept.LISTED}-{kit.id}") for kit in kits]

    def _rows_markup(self, shelf: Shelf) -> SafeString:
        rules, cached_row, language, made = self.sheet.rules, fragment(ROW), get_language(), []
        for trait, row in self.rows.of(shelf.traits).items():
            entry = rules.entries[trait]
            context = {
                "row": row,
                "kind": "" if shelf.brief else _sort_of(rules, trait, shelf.mixed, language),
                "summary": "" if shelf.brief else explained(rules, entry.summary),
                "editable": self.editable,
            }
            # A panel holds what one visitor typed, and so is never cached.
            panel = mark_safe(self.inside[trait]) if trait in self.inside else None
            own = {"panel": panel or "", "comments": self.comments.get(trait)}
            made.append(render_to_string(ROW, context | own) if any(own.values()) else cached_row(**context))
        return mark_safe("".join(made))


def section(shelf: Shelf, head: str, rows: str) -> SafeString:
    classes = f"kind{' folded' * shelf.folded}{' brief' * shelf.brief}"
    return format_html(
        '<section id="g-{0}" class="{1}">{2}<ul id="r-{0}">{3}</ul></section>', shelf.id, classes, head, rows
    )


@cached_per_ruleset()  # Each row asks.
def _sort_of(rules: Rules, trait: str, with_kind: bool, _language: str) -> str:
    """Such as "Skill · uses STR"."""
    bases = " / ".join(base.name for base in rules.bases[trait] if base.id in rules.entries and base.when == "1")
    kind = rules.kinds[rules.entries[trait].kind].name if with_kind else ""
    return " · ".join(filter(None, (kind, bases and _("uses %(base)s") % {"base": bases})))


def changes(
    character: Character, before: Sheet, sheet: Sheet, traits: frozenset[str], filters: Filters
) -> dict[str, Any] | None:
    """Markup to swap in and texts to set, by row. None if a row has come or gone."""
    rules, lines = sheet.rules, fragment("characters/builder/row.html#lines")
    remedies = sidebar.remedies_for(character, sheet)
    # A remedy's price can change with any edit, and so a flagged row is always looked at.
    flagged = {pick.trait for each in (before, sheet) for p in each.problems if (pick := each.pick(p.pick))}
    touched = flagged.union(traits, *(rules.dependencies.watchers.get(trait, ()) for trait in traits))
    if sold := _sold_on(_step_of(character, sheet, filters), filters):
        touched &= sold.union(traits, before.build.held, sheet.build.held)
    switcher = linked_switcher.switcher(character, sheet, sidebar.is_open(character))
    if has_links := bool(switcher or room_for(before)):
        touched.update(kind.through for kind in rules.parts.values())
    was, rows = (
        rows_of(before, {p.key: "?" for p in before.errors if p.mends}, touched),
        rows_of(sheet, remedies, touched),
    )
    if was.keys() != rows.keys():
        return None
    parts: dict[str, str | SafeString] = {**sidebar.parts_of(character, sheet, remedies, sold)}
    if has_links:
        parts["linked"] = switcher
    texts, small = {}, {}
    for trait, row in rows.items():
        if (row.owned or was[trait].owned) and row != was[trait]:
            small[trait] = rules.entries[trait].kind, sidebar.small_lines(sheet, trait)
        if row.steppers != was[trait].steppers:
            parts[f"l-{trait}"] = lines(row=row, editable=sidebar.is_open(character))
        elif row.texts != was[trait].texts:
            texts[trait] = [0 if new == old else new for new, old in zip(row.texts, was[trait].texts, strict=True)]
    for id in rules.dependencies.values_watching(traits):
        if (not sheet.part or id in sheet.values) and (figure := sheet.build.value(id)) != before.build.value(id):
            parts[f"v-{id}"] = sidebar.figure_markup(sheet, figure)
    html = "".join(swap(id, markup) for id, markup in parts.items())
    return {"html": html, "texts": texts, "small": small, "edited": sorted(traits & sold if sold else traits)}


def swap(id: str, markup: str) -> str:
    return f'<div id="{id}" hx-swap-oob="innerHTML">{markup}</div>'
