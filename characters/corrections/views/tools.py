"""A character's GM tools page, and the corrections that are made on it."""

from typing import Any

from django.forms import CharField, HiddenInput
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.sessions import SignedInRequest
from characters import access, sheets
from characters.cast import claim_links, loans
from characters.corrections import adjustments, waivers
from characters.corrections.forms import (
    PointsForm,
    ReasonForm,
    WaiverForm,
    WithdrawalForm,
    afresh,
    by_kind,
    carried_out,
)
from characters.factions.access import factions_of
from characters.models import Character
from rules.engine import Rules, Sheet
from rules.engine.character.waivers import PLAYED, played
from rules.engine.collation import by_name
from rules.pinning import pinned
from web.forms import status_of

FORMS: dict[str, type[ReasonForm]] = {
    "points": PointsForm,
    "waive": WaiverForm,
    "unwaive": WithdrawalForm,
    "rework": ReasonForm,
    "call-off": ReasonForm,
}


@require_safe
def tools(request: SignedInRequest, id: str) -> HttpResponse:
    return _page(request, access.character_for(request.user, id, gm=True))


@require_POST
def correct(request: SignedInRequest, id: str, name: str) -> HttpResponse:
    character = access.character_for(request.user, id, gm=True)
    form = FORMS[name](character, request.POST)

    def act(seen: int, reason: str) -> str:
        given, chosen = (character, request.user, seen, reason), form.cleaned_data
        match name:
            case "points":
                adjustments.give_points(*given, chosen["pool"], chosen["points"])
                return _("The points are changed, and recorded in the ledger.")
            case "waive":
                waivers.waive(*given, chosen["rule"])
                if chosen["rule"].startswith(PLAYED):
                    return _("It is marked as run by a player.")
                return _("The rule is waived for this character.")
            case "unwaive":
                waivers.withdraw(*given, chosen["rule"])
                if chosen["rule"].startswith(PLAYED):
                    return _("It is no longer marked as run by a player.")
                return _("The waiver is withdrawn.")
            case "rework":
                adjustments.allow_rework(*given)
                return _("The character is open for a rework.")
        adjustments.call_off_rework(*given)
        return _("The rework is cancelled.")

    if not carried_out(request, form, act):
        return _page(request, afresh(request, id, form), status_of(form), name, form)
    return redirect("gm_tools", id)


def _playable(character: Character, sheet: Sheet, rules: Rules, waived: list[str]) -> list[dict[str, Any]]:
    """The kinds of linked character that it has, and that spend its experience only if a player runs them."""
    found = []
    for kind in rules.parts.values():
        if kind.borrows == "if-played" and rules.game.awards and sheet.build.bought(kind.through):
            form = ReasonForm(character, rule=CharField(widget=HiddenInput, initial=played(kind)))
            form.auto_id = f"{kind.id}-%s"
            names = [part.name for part in sheet.parts.values() if part.part and part.part.kind == kind.id]
            name, xp = ", ".join(names) or kind.name, rules.game.awards.name
            found.append({"name": name, "xp": xp, "marked": played(kind) in waived, "form": form})
    return found


def _page(
    request: SignedInRequest, character: Character, status: int = 200, name: str = "", sent: ReasonForm | None = None
) -> HttpResponse:
    sheet, rules = sheets.sheet_in_force(character), pinned(character.present_rules_id)
    waived = waivers.waived(character)
    open_to = character.in_play and not character.npc
    shown = {"waive": open_to, "unwaive": open_to and bool(waived)}
    shown |= dict.fromkeys(("points", "call-off" if character.reworking else "rework"), open_to and character.approved)
    forms = {each: sent if each == name else FORMS[each](character) for each in shown if shown[each]}
    hidden = [entry for entry in pinned(character.campaign.gm_rules_id).on_offer if entry.hidden]
    context: dict[str, Any] = {
        "character": character,
        "sheet": sheet,
        "sheets": [sheet, *sheet.parts.values()],
        "entries": by_kind(rules, rules.on_offer),
        "forms": {each.replace("-", "_"): form for each, form in forms.items()},
        "playable": _playable(character, sheet, rules, waived) if open_to else [],
        "waived": waivers.named(character),
        "claim_link": claim_links.link_to(character.claim_token),
        "factions": [] if character.campaign.solo else by_name(factions_of(request.user, character)),
        "helper": loans.helper_of(character),
        "hidden": [(entry, entry.id in character.unlocked) for entry in hidden],
        "sent": sent,
        "form_gone": sent and name not in forms,
    }
    return render(request, "characters/corrections/tools.html", context, status=status)
