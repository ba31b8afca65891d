"""The catalogue, which anyone may read. It shows the games as their packs have them, with no campaign's changes."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

from rules.catalogue.search import find, find_gear, find_kits, gear_index, shelved
from rules.engine import Pack, Rules, described
from rules.engine.collation import fold
from rules.engine.fields import MAX_NAME
from rules.engine.ruleset.merge import CORE
from rules.games import games

MOST_BESIDE = 4  # Of the kits, and of the gear, that a search of the entries shows.


def _pack(game: str, shelf: Mapping[str, Pack]) -> Pack:
    if not (pack := shelf.get(game)):
        raise Http404
    return pack


def _frame(pack: Pack, modules: Iterable[str]) -> dict[str, Any]:
    query = urlencode({"modules": list(modules)}, doseq=True)
    return {"pack": pack, "modules_query": query and f"?{query}"}


def _kits_and_gear(pack: Pack, rules: Rules, query: str) -> dict[str, Any]:
    kits = find_kits(pack, query, rules.modules)[:MOST_BESIDE]
    gear = gear_index(pack).search(query, lambda item: item.module in (CORE, *rules.modules))
    return {
        "kits": [(kit, [(rules.entries[p.trait], p) for p in kit.picks if p.trait in rules.entries]) for kit in kits],
        "gear": gear[:MOST_BESIDE],
        "gear_count": len(gear),
    }


@login_not_required
@require_safe
def catalogue(request: HttpRequest, game: str = "") -> HttpResponse:
    shelf = games()
    pack = _pack(game or next(iter(shelf)), shelf)
    asked = [id for ids in request.GET.getlist("modules") for id in ids.split(",") if id]
    rules = pack.rules(pack.with_required(asked))
    query, kind, category = (request.GET.get(name, "").strip()[:MAX_NAME] for name in ("q", "kind", "category"))
    found = find(rules, query, kind, category)
    on_offer = [listing for listing in found if not listing.entry.unavailable]
    names = {id: module.name for id, module in pack.modules.items()}
    rows = [(listing, names.get(listing.entry.module, "")) for listing in on_offer]
    kinds_on_offer = {entry.kind for entry in rules.on_offer}
    filtered = bool(query or kind or category)
    context = {
        "games": shelf.values(),
        "rules": rules,
        "query": query,
        "kind": kind,
        "category": category,
        "filtered": filtered,
        "categories": sorted({entry.category for entry in rules.entries.values()} - {""}, key=fold),
        "unknown_modules": [id[:MAX_NAME] for id in asked if id not in pack.modules],
        "modules": pack.modules,
        "rows": rows,
        "browsable": [each for each in rules.kinds.values() if each.id in kinds_on_offer],
        "read_as": found.read_as,
        "nearest": [(listing, names.get(listing.entry.module, "")) for listing in found.nearest],
        "shelves": [(each, [row for row in rows if row[0].entry.kind == each.id]) for each in rules.kinds.values()],
        "elsewhere": [
            (listing, names.get(listing.entry.module, ""))
            for listing in found
            if filtered and listing.entry.unavailable
        ],
    }
    if query and not (kind or category):
        context |= _kits_and_gear(pack, rules, query)
    return render(request, "rules/catalogue/catalogue.html", _frame(pack, rules.modules) | context)


@login_not_required
@require_safe
def entry(request: HttpRequest, game: str, trait: str) -> HttpResponse:
    pack = _pack(game, games())
    modules = pack.with_required(",".join(request.GET.getlist("modules")).split(","))
    if not (found := pack.rules(modules).entries.get(trait)):
        raise Http404
    rules = pack.rules(pack.with_required((*modules, found.module, *found.needs_modules)))
    context = {"described": described(rules, trait), "module": pack.modules.get(found.module)}
    return render(request, "rules/catalogue/entry.html", _frame(pack, rules.modules) | context)


@login_not_required
@require_safe
def gear(request: HttpRequest, game: str) -> HttpResponse:
    shelf = games()
    pack = _pack(game, shelf)
    query, group = (request.GET.get(name, "").strip()[:MAX_NAME] for name in ("q", "group"))
    found = find_gear(pack, query, group)
    shelves = [(each, pack.modules.get(each.module), items) for each, items in shelved(pack, found or found.nearest)]
    context = {
        "games": shelf.values(),
        "rules": pack.rules(pack.modules),
        "query": query,
        "group": group,
        "shelves": shelves,
        "count": len(found),
        "read_as": found.read_as,
    }
    return render(request, "rules/catalogue/gear.html", _frame(pack, ()) | context)


@login_not_required
@require_safe
def rulings(request: HttpRequest, game: str) -> HttpResponse:
    pack = _pack(game, games())
    context = {
        "rules": pack.rules(pack.modules),
        "general": (*pack.game.rulings, *pack.core.rulings),
        "modules": [module for module in pack.modules.values() if module.rulings],
        "gear": [item for item in pack.gear.items.values() if item.rulings],
        "entries": [entry for entry in pack.rules().entries.values() if entry.rulings],
    }
    return render(request, "rules/catalogue/rulings.html", _frame(pack, ()) | context)
