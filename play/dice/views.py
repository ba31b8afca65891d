"""The roller: a page of its own, or only its panel, for a dialog over a sheet."""

from random import SystemRandom
from typing import Any

from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.sessions import SignedInRequest
from characters import sheets
from characters.access import character_for
from characters.models import Character
from play.dice.forms import ChartForm, RollForm
from play.dice.roller import roll_url, tabletop_of
from play.live.conditions import condition_of
from play.tools import play_for
from rules.engine import Sheet
from rules.engine.table.charts import look_up
from rules.engine.table.live.ratings import Now
from rules.engine.table.odds import FlingSystem, percent, systems
from rules.engine.table.rollables import Rollable, condition_terms, dosed, rollables
from rules.engine.table.tables_in_use import Tabletop
from web.forms import status_of

random = SystemRandom()


@require_safe
@never_cache
def roll(request: SignedInRequest, id: str) -> HttpResponse:
    character, query = character_for(request.user, id), request.GET
    sheet = sheets.sheet_in_play(character)
    if not (top := tabletop_of(sheet.rules)):
        raise Http404
    offered = rollables(sheet, top.tables)
    if rollable := _asked_for(offered, query):
        panel, context = "rating", _rating(character, sheet, top, offered, rollable, query)
    elif (chart := top.charts.get(query.get("chart", ""))) and chart.dice:
        panel, context = "chart", _chart(ChartForm(top, chart, query))
    else:
        panel, context = "menu", _menu(character, top, offered, lost=bool(query))
    context |= {"character": character, "rules": sheet.rules, "panel": f"play/dice/{panel}.html"}
    template = context["panel"] if request.htmx else "play/dice/page.html"
    return render(request, template, context, status=status_of(context.get("form")))


def _asked_for(offered: list[Rollable], query: QueryDict) -> Rollable | None:
    """The ordinary sheet's rows are shared among characters and carry no pick ids, so it asks by `row` and `label`."""
    of, on = query.get("of"), query.get("on", "")
    if "row" in query:
        found = [each for each in offered if each.id == query["row"]]
        found = [each for each in found if each.label == query.get("label")] or found
    else:
        found = [each for each in offered if each.of == of] or [each for each in offered if each.id == of]
    found.sort(key=lambda each: not each.derived)
    return next((each for each in found if each.on == on), found[0] if found else None)


def _rating(
    character: Character, sheet: Sheet, top: Tabletop, offered: list[Rollable], rollable: Rollable, query: QueryDict
) -> dict[str, Any]:
    assert top.dice
    now = Now(condition_of(character, sheet), sheet) if play_for(character).live else None
    form = RollForm(top, dosed(now, rollable) if now else rollable, systems(top.dice, sheet.rules), query)
    attempt = form.attempt(now.sheet if now else sheet, condition_terms(now, rollable, top.tables) if now else ())
    system, target, rerolls = form.system, attempt.target, form.value("rerolls") or 0
    context: dict[str, Any] = {
        "form": form,
        "title": rollable.label,
        "rollable": rollable,
        "attempt": attempt,
        "status": now.condition.status if now else "",
        "asked": form.asking(attempt.asked),
        "siblings": [(each, roll_url(character.id, each.of, each.on)) for each in offered if each.of == rollable.of],
    }
    if target is not None:
        chance = system.chance(attempt.rating, target, rerolls)
        context |= {"chance": chance, "percent": percent(chance)}
    if "roll" in query and target is None and isinstance(system, FlingSystem) and form.is_valid():
        form.add_error("target", _("Flings need a target number."))
    if "roll" in query and form.is_valid():
        rolled = system.roll(random, attempt.rating, target or 0, 0 if target is None else rerolls)
        context |= {"roll": rolled, "findings": attempt.findings(random, rolled)}
    return context


def _chart(form: ChartForm) -> dict[str, Any]:
    context: dict[str, Any] = {"form": form, "title": form.chart.name}
    if "roll" in form.data and form.is_valid():
        context["findings"] = list(look_up(form.top, form.chart, random, form.numbers, form.value("modifier") or 0))
    return context


def _menu(character: Character, top: Tabletop, offered: list[Rollable], lost: bool) -> dict[str, Any]:
    return {
        "title": _("Roll"),
        "lost": lost,
        "ratings": [(each, roll_url(character.id, each.of, each.on)) for each in offered],
        "charts": [chart for chart in top.charts.values() if chart.dice and not chart.repeats],
    }
