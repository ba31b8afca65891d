"""The builder's working area: whole for a page, or as the few parts that one edit changed."""

from collections.abc import Container, Mapping
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from characters import sheets
from characters.builder.views import linked_switcher, sidebar, transfers
from characters.builder.views.rows import Row, rows_of
from characters.builder.views.search import Filters
from characters.cached_fragments import fragment
from characters.corrections import waivers
from characters.models import Character, Decision, Review
from characters.rule_changes.case import figures_to_move
from rules.catalogue.search import listings
from rules.engine import Rules, Sheet
from rules.engine.collation import fold
from rules.engine.sheet.linked import room_for

ROW = "characters/builder/row.html#row"


def basis_of(character: Character) -> str:
    """Names what a page depends on that can change without a new version of the draft."""
    rules = f"{sheets.draft_rules_id(character)[:12]}.{character.present_rules_id[:12]}"
    return f"{rules}.{character.position}.{character.status}"


def frame_of(character: Character, sheet: Sheet, filters: Filters) -> dict[str, Any]:
    here = linked_switcher.address_of(character, sheet.part.id if sheet.part else "")
    return {"here": here, "action": here + filters.query(), "version": str(character.version)}


def whole(character: Character, sheet: Sheet, filters: Filters, inside: Mapping[str, str]) -> dict[str, Any]:
    """The context of workbench.html. Rows in `inside` show that markup, and stay in view whatever the filters."""
    rules, editable = sheet.rules, sidebar.is_open(character)
    remedies = sidebar.remedies_for(character, sheet)
    rows = rows_of(sheet, remedies, None if editable else sheet.build.held)
    shown = filters.passing(sheet, rows) | (inside.keys() & rows.keys())
    shelves = _shelves(rules, rows, shown, editable, inside)
    kinds_shown = {rules.entries[trait].kind for trait in shown}
    decision = {Review.WAITING: Decision.WAITING, Review.RETURNED: Decision.RETURNED}.get(Review(character.review))
    categories = tuple(sorted({rules.entries[trait].category for trait in rows} - {""}, key=fold))
    kinds, frame = tuple((id, rules.kinds[id].plural) for id in shelves), frame_of(character, sheet, filters)
    return {
        **frame,
        **sidebar.parts_of(character, sheet, remedies),
        "character": character,
        "creation": sheet.creation,
        "part": sheet.part,
        "switcher": linked_switcher.switcher(character, sheet, editable),
        "editable": editable,
        "basis": basis_of(character),
        "rules": rules,
        "waived": waivers.named(character),
        "shifts": figures_to_move(character, rules),
        "rules_hash": sheets.draft_rules_id(character),
        "behind": editable and sheets.rules_are_behind(character),
        "revision": decision and character.revisions.filter(decision=decision).order_by("number").last(),
        "finder": sidebar.part("finder", filters=filters, kinds=kinds, categories=categories, exempt=sheet.exempt),
        "awards": None if sheet.creation else _awards(rules),
        "moves": transfers.panel_of(sheet),
        "shelves": [(rules.kinds[id], mark_safe("".join(items)), id in kinds_shown) for id, items in shelves.items()],
        "found": bool(shown),
        "figure_groups": sidebar.figure_groups(sheet),
        # Panels that have no row to sit in, so that neither a refusal nor typed text is lost.
        "stray": mark_safe("".join(markup for trait, markup in inside.items() if trait not in rows)),
    }


def _shelves(
    rules: Rules, rows: Mapping[str, Row], shown: Container[str], editable: bool, inside: Mapping[str, str]
) -> dict[str, list[str]]:
    """The markup of each row, by kind."""
    shelves, cached_row = dict[str, list[str]](), fragment(ROW)
    for listing in listings(rules):
        if row := rows.get((entry := listing.entry).id):
            context = {
                "row": row,
                "price": "" if rules.kinds[entry.kind].everyone or isinstance(entry.cost, int) else listing.price,
                "category": entry.category,
                "summary": entry.summary,
                "hidden": entry.id not in shown,
                "editable": editable,
            }
            # A panel holds what one visitor typed, and so is never cached.
            panel = mark_safe(inside[entry.id]) if entry.id in inside else None
            markup = render_to_string(ROW, {**context, "panel": panel}) if panel else cached_row(**context)
            shelves.setdefault(entry.kind, []).append(markup)
    return shelves


def _awards(rules: Rules) -> dict[str, str] | None:
    if not (awards := rules.game.awards):
        return None
    drawers = ", ".join(pool.name for pool in rules.pools.values() if awards.pool in pool.draws_on)
    return {"name": awards.name, "pool": rules.pools[awards.pool].name, "drawers": drawers}


def changes(character: Character, before: Sheet, sheet: Sheet, traits: frozenset[str]) -> dict[str, Any] | None:
    """Markup to swap in and texts to set, by row. None if a row has come or gone."""
    rules, lines = sheet.rules, fragment("characters/builder/row.html#lines")
    remedies = sidebar.remedies_for(character, sheet)
    # A remedy's price can change with any edit, and so a flagged row is always looked at.
    flagged = {pick.trait for each in (before, sheet) for p in each.problems if (pick := each.pick(p.pick))}
    touched = flagged.union(traits, *(rules.dependencies.watchers.get(trait, ()) for trait in traits))
    switcher = linked_switcher.switcher(character, sheet, sidebar.is_open(character))
    if has_links := bool(switcher or room_for(before)):
        touched.update(kind.through for kind in rules.parts.values())
    was, rows = (
        rows_of(before, {p.key: "?" for p in before.errors if p.mends}, touched),
        rows_of(sheet, remedies, touched),
    )
    if was.keys() != rows.keys():
        return None
    parts: dict[str, str | SafeString] = {**sidebar.parts_of(character, sheet, remedies)}
    if has_links:
        parts["linked"] = switcher
    texts = {}
    for trait, row in rows.items():
        if row.steppers != was[trait].steppers:
            parts[f"l-{trait}"] = lines(row=row, editable=sidebar.is_open(character))
        elif row.texts != was[trait].texts:
            texts[trait] = [0 if new == old else new for new, old in zip(row.texts, was[trait].texts, strict=True)]
    for id in rules.dependencies.values_watching(traits):
        if (not sheet.part or id in sheet.values) and (figure := sheet.build.value(id)) != before.build.value(id):
            parts[f"v-{id}"] = sidebar.figure_markup(sheet, figure)
    return {"html": "".join(swap(id, markup) for id, markup in parts.items()), "texts": texts}


def swap(id: str, markup: str, how: str = "innerHTML") -> str:
    return f'<div id="{id}" hx-swap-oob="{how}">{markup}</div>'
