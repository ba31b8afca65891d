"""Granting, removing or adjusting one line."""

from django import forms
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.sessions import SignedInRequest
from characters import access, sheets
from characters.builder.views.line_terms import TermsForm
from characters.corrections import adjustments
from characters.corrections.forms import ReasonForm, afresh, carried_out
from characters.models import Character
from rules.engine import Pick, Sheet, Step
from rules.engine.character.wording import label_of, number_text
from rules.engine.editing.offers import repeatable
from rules.engine.history.refunds import paid_above
from rules.engine.ruleset.rules import MAX_LEVEL
from web.forms import status_of
from web.refusals import Refused


class LevelForm(ReasonForm):
    def __init__(
        self, character: Character, sheet: Sheet, trait: str, held: Pick | None, data: QueryDict | None
    ) -> None:
        advice = _("0 removes it. Any free levels are added to this.") if held else ""
        level = held.level if held else 1
        asked: dict[str, forms.Field] = {
            "level": forms.IntegerField(
                label=_("Level"), min_value=0, max_value=MAX_LEVEL, initial=level, help_text=advice
            )
        }
        if held:
            history, part = sheets.priced_history(character), sheet.part.id if sheet.part else ""
            if paid := paid_above(history, part, held.but(level=0)):
                asked["refund"] = forms.BooleanField(
                    label=_("Refund what was paid for the levels lost"),
                    help_text=_("Paid for this line in all: %(points)s.") % {"points": number_text(paid)},
                    required=False,
                )
        brought = [(id, part.name) for id, part in sheet.parts.items() if part.kind and part.kind.through == trait]
        if len(brought) > 1:
            label = _("Linked character to remove first, if one must go")
            asked["ending"] = forms.ChoiceField(label=label, choices=brought[::-1], required=False)
        super().__init__(character, data, **asked)


@require_http_methods(["GET", "HEAD", "POST"])
def trait(request: SignedInRequest, id: str) -> HttpResponse:
    """`?line=trait:part:line` names a held line, and `?trait=…&part=…` an entry."""
    character = access.character_for(request.user, id, gm=True)
    named = request.GET.get("line") or f"{request.GET.get('trait', '')}:{request.GET.get('part', '')}"
    trait, part, line = [*named.split(":"), "", ""][:3]
    if not trait or not character.approved:
        return redirect("gm_tools", id)
    sheet = adjustments.sheet_to_adjust(character, trait, part)[1]
    entry, data = sheet.rules.entries[trait], request.POST if request.method == "POST" else None
    held = sheet.pick(line) if line else None if repeatable(sheet.rules, entry) else sheet.build.best(trait)
    held = held if held and held.trait == trait else None
    form, terms = LevelForm(character, sheet, trait, held, data), None if held else TermsForm(sheet, trait, data=data)
    if terms:
        terms.fields.pop("level", None)

    def act(seen: int, reason: str) -> str:
        chosen = form.cleaned_data
        if not (pick := terms.pick() if terms else held):
            raise Refused(_("That line is no longer on the sheet."))
        how = {"part": part, "refund": chosen.get("refund", False), "ending": chosen.get("ending", "")}
        return _outcome(
            adjustments.set_line(character, request.user, seen, reason, pick.but(level=chosen["level"]), **how)
        )

    if data is not None:
        if carried_out(request, form, act):
            return redirect("gm_tools", id)
        character = afresh(request, id, form)
    context = {
        "character": character,
        "sheet": sheet,
        "entry": entry,
        "held": held,
        "label": label_of(sheet.rules, held) if held else entry.name,
        "brings": [each.name for each in sheet.parts.values() if each.kind and each.kind.through == trait],
        "form": form,
        "terms": terms,
    }
    return render(request, "characters/corrections/line.html", context, status=status_of(form))


def _outcome(step: Step) -> str:
    charge = (step if step.picks else step.parts[0].step).charges[0]
    words = {"name": charge.label, "level": charge.after, "points": number_text(-charge.points)}
    said = _("%(name)s is now at %(level)s.") if charge.after else _("%(name)s is removed.")
    return " ".join([said, _("Refunded: %(points)s.")] if charge.points else [said]) % words
