"""What opens inside a row: an entry's details, the form for a line's terms, and a refusal."""

from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string

from characters.builder.drafts import Blocked
from characters.builder.views.clicks import Click
from characters.builder.views.line_terms import TermsForm, Unfinished, entry_in
from characters.builder.views.odds import charts
from characters.builder.views.rows import rows_of
from characters.builder.views.sidebar import is_open
from characters.models import Character
from rules.engine import Sheet, described, offers
from rules.glossary import meanings
from web.refusals import Refused


def details(character: Character, sheet: Sheet, trait: str, focus: bool) -> str:
    entry, charges = entry_in(sheet, trait), {charge.pick: charge for charge in sheet.step.charges}
    made = offers(sheet.rules, sheet, [trait]).get(trait, [])
    ratings = [figure.value for offer in made if offer.pick for figure in sheet.line(offer.pick).ratings]
    context = {
        "character": character,
        "entry": entry,
        "described": described(sheet.rules, trait),
        "lines": [(sheet.line(offer.pick), charges.get(offer.pick.id)) for offer in made if offer.pick],
        "held": [
            stepper.held for row in rows_of(sheet, {}, [trait]).values() for stepper in row.steppers if stepper.held
        ],
        "meanings": list(
            dict.fromkeys(filter(None, (meanings.rating_in_full(sheet.rules, n, trait) for n in ratings)))
        ),
        "editable": is_open(character),
        "first_ratings": [rating for offer in made if len(made) == 1 and not offer.pick for rating in offer.ratings],
        "charts": charts(sheet, made),
        "creation": sheet.creation,
        "plannable": not (sheet.owner or sheet.exempt),
        "focus": focus,
    }
    return render_to_string("characters/builder/panels.html#details", context)


def terms(request: HttpRequest, form: TermsForm, frame: dict[str, Any], refusal: Refused | None = None) -> str:
    if form.fields:
        first = next(iter(form.errors or form.follow_ups or form.fields))
        form.fields[first].widget.attrs["autofocus"] = not isinstance(refusal, Blocked)
    click = Click("put", form.entry.id, form.held.id if form.held else "")
    context = {**frame, "form": form, "click": click, "refusal": None if isinstance(refusal, Unfinished) else refusal}
    return render_to_string("characters/builder/panels.html#terms", context, request)


def refused(request: HttpRequest, sheet: Sheet, click: Click, refusal: Refused, frame: dict[str, Any]) -> str:
    """The refusal as its row shows it, with whatever was typed. Empty if it belongs to no row."""
    click = click._replace(verb=click.verb.removesuffix("-mend"))
    if click.verb == "put":
        held = sheet.pick(click.line)
        if click.trait in sheet.rules.entries:
            line = held.id if held and held.trait == click.trait else ""
            return terms(request, TermsForm(sheet, click.trait, line, request.POST), frame, refusal)
    elif click.trait in sheet.rules.entries:
        context = {"click": click, "refusal": refusal, "owner": "edit"}
        return render_to_string("characters/builder/panels.html#refusal", context)
    return ""
