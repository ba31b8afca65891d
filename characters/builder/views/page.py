"""The builder. A browser with no script gets pages and redirects; static/js/characters/builder.js gets JSON."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from characters import access
from characters.builder import steps
from characters.builder.drafts import Blocked, Edited, sheet_for
from characters.builder.steps import builder_address
from characters.builder.views import panels, sidebar, transfers, workbench
from characters.builder.views.clicks import Click, perform
from characters.builder.views.line_terms import TermsForm
from characters.builder.views.search import Filters
from characters.models import Character
from rules.engine import Sheet
from rules.engine.character.wording import number_text
from rules.engine.play_schemas.guide.steps import ALL, PICKS, REQUIRED
from rules.engine.sheet.pools import shown_pools
from web.forms import seen_in
from web.fragments import HtmxRequest
from web.refusals import Refused, Stale

A_YEAR = 365 * 24 * 60 * 60
# The cookies of someone who chose All entries over the steps, for building and for advancing.
FULL_LIST, FULL_LIST_ADVANCING = "full_list", "full_list_advancing"


@require_http_methods(["GET", "HEAD", "POST"])
def builder(request: HtmxRequest, id: str, part: str = "") -> HttpResponse:
    character = access.character_for(request.user, id, edit=True)
    return _change(request, character, part) if request.method == "POST" else _show(request, character, part)


def _show(request: HtmxRequest, character: Character, part: str) -> HttpResponse:
    sheet, filters = sheet_for(character, part), Filters.of(request.GET)
    if part and not sheet.part:
        return _to_owner(request, character)
    asked, panel = Click.of(request.GET.get("show", "")), ""
    if not filters.step:
        filters = filters._replace(step=_opening_step(request, character, sheet, filters, asked.trait))
    elif filters.step in steps.OWN_ROUTES:
        return redirect(steps.step_address(character, filters.step))
    if asked.verb == "shelves" and request.htmx:
        return _json(workbench.Page(character, sheet, filters).renewal())
    try:
        if asked.verb == "details":
            panel = panels.details(character, sheet, asked.trait, focus=not request.htmx)
        elif asked.verb == "terms":
            form = TermsForm(sheet, asked.trait, asked.line)
            panel = panels.terms(request, form, workbench.frame_of(character, sheet, filters))
        elif asked.verb == "row":
            # A form cannot send a fragment for each of its buttons, but focus scrolls a page just as well.
            panel = '<span tabindex="-1" autofocus></span>'
    except Refused as refusal:
        return _whole(request, character, sheet, filters, {}, refusal.message, refusal.status)
    if panel and request.htmx:
        return _json({"panel": panel})
    page = _whole(request, character, sheet, filters, {asked.trait: panel})
    if (chosen := request.GET.get("step")) == ALL:
        page.set_cookie(_cookie_for(sheet), "1", A_YEAR, secure=request.is_secure(), httponly=True, samesite="Lax")
    elif chosen and chosen != PICKS and request.COOKIES.get(_cookie_for(sheet)):
        page.delete_cookie(_cookie_for(sheet))
    return page


def _cookie_for(sheet: Sheet) -> str:
    return FULL_LIST if sheet.creation else FULL_LIST_ADVANCING


def _opening_step(request: HtmxRequest, character: Character, sheet: Sheet, filters: Filters, trait: str) -> str:
    if filters.q or filters.narrowed:
        return ALL
    step = steps.opening(character, sheet, trait) if sidebar.is_open(character) else PICKS
    # New character promises suggestions to whoever types a concept, and the full list has none.
    promised = character.concept and step in (REQUIRED, "concept")
    return ALL if request.COOKIES.get(_cookie_for(sheet)) and not promised else step


def _change(request: HtmxRequest, character: Character, part: str) -> HttpResponse:
    click, filters = Click.of(request.POST.get("do", "")), Filters.of(request.GET)
    try:
        edited = perform(request, character, part, click)
    except Refused as refusal:
        return _refuse(request, character, part, click, refusal)
    if part and not edited.sheet.part:
        return _to_owner(request, character, edited.label)
    sheet, said = edited.sheet, _in_words(edited)
    if not request.htmx:
        return _back_to_row(request, character, click, edited)
    found = None
    if edited.before and edited.traits is not None and _is_current(request, character):
        found = workbench.changes(character, edited.before, sheet, edited.traits, filters)
    if found is None:
        return _whole(request, character, sheet, filters, {}, said=said)
    return _json({**found, "version": character.version, "said": said})


def _back_to_row(request: HtmxRequest, character: Character, click: Click, edited: Edited) -> HttpResponse:
    trait = click.trait if click.trait in edited.sheet.rules.entries else min(edited.traits or [""])
    if edited.label and not trait:
        messages.success(request, edited.label)
    query = Filters.of(request.GET).query(show=trait and f"row:{trait}")
    return redirect(f"{request.path}{query}{trait and f'#e-{trait}'}")


def _to_owner(request: HtmxRequest, character: Character, said: str = "") -> HttpResponse:
    """From the page of a linked character that is gone."""
    messages.info(request, said or _("That linked character is no longer in the draft."))
    return _json({"go": builder_address(character)}) if request.htmx else redirect(builder_address(character))


def _refuse(request: HtmxRequest, character: Character, part: str, click: Click, refusal: Refused) -> HttpResponse:
    sheet = refusal.sheet if isinstance(refusal, Blocked) else sheet_for(character, part)
    if part and not sheet.part:
        return _to_owner(request, character)
    filters = Filters.of(request.GET)
    panel = panels.refused(request, sheet, click, refusal, workbench.frame_of(character, sheet, filters))
    current = seen_in(request, "version") == character.version and _is_current(request, character)
    if request.htmx and panel and current and not isinstance(refusal, Stale):
        return _json({"panel": panel, "version": character.version, "said": refusal.message}, refusal.status)
    alert = "" if panel else refusal.message
    return _whole(request, character, sheet, filters, {click.trait: panel}, alert, refusal.status, refusal.message)


def _whole(
    request: HtmxRequest,
    character: Character,
    sheet: Sheet,
    filters: Filters,
    inside: dict[str, str],
    alert: str = "",
    status: int = 200,
    said: str = "",
) -> HttpResponse:
    context = {**workbench.Page(character, sheet, filters, inside).whole(request), "alert": alert}
    if alert and request.POST.get("do") == "move":
        context["moves"] = transfers.panel_of(sheet, request.POST)
    elif request.GET.get("show") == "moves":
        context["moves"] = (moves := transfers.panel_of(sheet)) and {**moves, "asked": True}
    if not request.htmx:
        page = render(request, "characters/builder/builder.html", context, status=status)
        # Otherwise Back shows the page as it first arrived, without the clicks made since.
        page["Cache-Control"] = "private, no-store"
        return page
    markup = workbench.swap("workbench", render_to_string("characters/builder/workbench.html", context, request))
    return _json({"html": markup, "whole": True, "version": character.version, "said": said or alert}, status)


def _in_words(edited: Edited) -> str:
    """What a screen reader hears: the edit, the pools, and any problem that it brought."""
    sheet, known = edited.sheet, {problem.key for problem in edited.before.errors} if edited.before else set()
    pools = ", ".join(f"{pool.name} {number_text(pool.left)}" for pool in shown_pools(sheet))
    sentences = [f"{edited.label or _('Nothing changed')}."]
    if pools:
        sentences.append(_("Points left: %(pools)s.") % {"pools": pools})
    return " ".join(sentences + [problem.message for problem in sheet.errors if problem.key not in known][:3])


def _is_current(request: HtmxRequest, character: Character) -> bool:
    return request.POST.get("basis") == workbench.basis_of(character)


def _json(content: dict[str, Any], status: int = 200) -> JsonResponse:
    return JsonResponse(content, status=status, json_dumps_params={"ensure_ascii": False, "separators": (",", ":")})
