"""The Gear step. A browser with no script gets pages and redirects; static/js/characters/gear.js gets JSON."""

from functools import partial
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from characters import access, sheets
from characters.builder import drafts, steps
from characters.builder.drafts import Edited, Ticket
from characters.builder.views.sidebar import is_open
from characters.cached_fragments import fragment
from characters.gear import edits
from characters.gear.forms import WriteInForm
from characters.gear.outfits import chooses_gear, money_under, outfit_of
from characters.gear.shelves import Shelves
from characters.gear.suggestions import suggested_gear
from characters.models import Character
from rules.engine import Sheet
from rules.engine.character.wording import number_text
from rules.engine.fields import MAX_NAME
from web.forms import problems_in
from web.fragments import HtmxRequest
from web.refusals import Refused

PAGE, PARTS = "characters/gear/step.html", "characters/gear/parts.html"


@require_http_methods(["GET", "HEAD", "POST"])
def step(request: HtmxRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, edit=True)
    if request.method == "POST":
        return _change(request, character)
    sheet = sheets.draft_sheet(character)
    if not chooses_gear(character):
        return redirect(character)
    context = _context(request, character, sheet)
    if request.htmx:
        return render(request, f"{PARTS}#found", context)
    line = next((each for each in sheet.draft.gear if each.write_in and each.id == request.GET.get("edit")), None)
    form = WriteInForm.about(line) if line else WriteInForm(initial={"name": request.GET.get("write", "")[:MAX_NAME]})
    return _page(request, character, sheet, {**context, "form": form, "writing": bool(line or "write" in request.GET)})


def _change(request: HtmxRequest, character: Character) -> HttpResponse:
    verb, _colon, rest = request.POST.get("do", "").partition(":")
    form, refusal = WriteInForm(request.POST if verb == "write" else None), None
    try:
        edited = _perform(character, Ticket.of(request), verb, rest, form)
    except Refused as refused:
        refusal, edited = refused, Edited(sheets.draft_sheet(character), "")
    if not chooses_gear(character):
        if request.htmx:
            return JsonResponse({"go": character.get_absolute_url()}, status=refusal.status if refusal else 200)
        if refusal:
            raise refusal
        return redirect(character)
    undone = edited.label if verb == "undo" else ""  # It may have been an edit on another step.
    if not (refusal or request.htmx):
        if undone:
            messages.info(request, undone)
        return _back_to_row(request, rest)
    context = _context(request, character, edited.sheet)
    context |= {"form": form if refusal else WriteInForm(), "alert": refusal.message if refusal else ""}
    context["undone"] = undone
    status = refusal.status if refusal else 200
    if not request.htmx:
        return _page(request, character, edited.sheet, {**context, "writing": form.is_bound}, status)
    parts = ["money", "carried", "take_all", *["write_in"] * form.is_bound]
    answer = {
        "parts": {f"gear-{name}": render_to_string(f"{PARTS}#{name}", context, request) for name in parts},
        "counts": context["shelves"].counts,
        "version": character.version,
        "said": context["alert"] or _in_words(edited, context),
    }
    return JsonResponse(answer, status=status)


def _perform(character: Character, ticket: Ticket, verb: str, rest: str, form: WriteInForm) -> Edited:
    """`rest` is an item's id and then, after a colon, the list that it was tapped in."""
    id = rest.partition(":")[0]
    match verb:
        case "more":
            return edits.add(character, ticket, id)
        case "less" | "remove":
            return edits.put_back(character, ticket, id, whole=verb == "remove")
        case "secret" | "public":
            return edits.mark(character, ticket, id, secret=verb == "secret")
        case "all":
            return edits.take_suggested(character, ticket)
        case "mend":
            return edits.mend_overspending(character, ticket, rest)
        case "undo" if chooses_gear(character):
            return drafts.undo(character, ticket)
        case "write" if form.is_valid():
            return edits.write_in(character, ticket, form.item(), replacing=bool(form.cleaned_data["line"]))
        case "write":
            raise Refused(" ".join([_("The write-in was not saved."), *problems_in(form)]))
    raise Refused(_("That is not something that this page can do."))


def _back_to_row(request: HtmxRequest, tapped: str) -> HttpResponse:
    """With the search and the group as they were."""
    id, _colon, place = tapped.partition(":") if request.POST["do"].startswith(("more", "less")) else ("", "", "")
    query = urlencode({name: text for name, text in (("q", _query(request)), ("open", place)) if text})
    row = f"{place}-{id}" if place and place != "carried" else ""
    kept = "" if request.POST["do"].startswith(("undo", "mend")) else "gear-carried"
    return redirect(f"{request.path}{query and '?'}{query}#{urlencode({'': row or kept})[1:]}".removesuffix("#"))


def _query(request: HtmxRequest) -> str:
    return request.GET.get("q", "").strip()[:MAX_NAME]


def _context(request: HtmxRequest, character: Character, sheet: Sheet) -> dict[str, Any]:
    outfit = outfit_of(character, sheet)
    suggested = suggested_gear(character, sheet, outfit.budget)
    shelves, wanted = Shelves(sheet.rules, outfit), list(outfit.budget.affordable(suggested))
    lacking = [stock for stock in suggested if stock.item.id not in shelves.counts]
    scaled = sheet.values.get(money_under(sheet.rules).scaled_by or "")
    return {
        "character": character,
        "outfit": outfit,
        "shelves": shelves,
        "editable": is_open(character),
        "suggested": shelves.rows(suggested),
        "lacking": len(lacking),
        "affordable": len(wanted),
        "suggested_cost": outfit.text(sum(100 * (stock.price or 0) for stock in wanted)),
        "query": _query(request),
        "results": shelves.search(_query(request)) if request.method != "POST" or not request.htmx else None,
        "common": outfit.text(None if outfit.budget.common is None else 100 * outfit.budget.common),
        "percent": number_text(scaled.value) if scaled and scaled.value != 100 else "",
    }


def _page(
    request: HtmxRequest, character: Character, sheet: Sheet, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    groups, markup = context["shelves"].groups(), partial(fragment(f"{PARTS}#rows"), editable=context["editable"])
    context |= steps.frame(character, sheet, "gear") | {"opened": request.GET.get("open", "")}
    context["groups"] = [(shelf, markup(rows=tuple(shelf.rows), place=f"in-{shelf.id}")) for shelf in groups]
    context["suggested_rows"] = markup(rows=tuple(context["suggested"]), place="suggested")
    context["any_assumed"] = any(row.assumed for shelf in groups for row in shelf.rows)
    page = render(request, PAGE, context, status=status)
    # Otherwise Back shows the page as it first arrived, without the taps made since.
    page["Cache-Control"] = "private, no-store"
    return page


def _in_words(edited: Edited, context: dict[str, Any]) -> str:
    """What a screen reader hears."""
    outfit = context["outfit"]
    left = outfit.problem or (outfit.left and _("%(sum)s left.") % {"sum": outfit.left})
    return f"{edited.label or _('Nothing changed')}. {left}".strip()
