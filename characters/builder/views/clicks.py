"""What each of the builder's buttons asks of the services. A button's value is `verb:trait:line`."""

from typing import NamedTuple

from django.http import HttpRequest
from django.utils.translation import gettext as _

from characters import sheets
from characters.builder import drafts
from characters.builder.drafts import Edited, Ticket
from characters.builder.views import transfers
from characters.builder.views.line_terms import TermsForm
from characters.kits import edits as kits
from characters.models import Character
from characters.sheet import sharing
from web.numbers import whole_in
from web.refusals import Refused


class Click(NamedTuple):
    verb: str
    trait: str
    line: str  # For `mend`, the problem's key.

    @classmethod
    def of(cls, value: str) -> "Click":
        return cls(*f"{value}::".split(":")[:3])


def perform(request: HttpRequest, character: Character, part: str, click: Click) -> Edited:
    ticket, (verb, trait, line) = Ticket.of(request, part), click
    # The Concept step's field is part of the builder's form. A page whose field was left alone changes nothing.
    if (concept := request.POST.get("concept")) not in (None, request.POST.get("concept_was")):
        kits.save_concept(character, concept or "")
    match verb:
        case "concept":
            return Edited(drafts.sheet_for(character, part), "")
        case "kit":
            return kits.take(character, ticket, trait)
        case "kit-off":
            return kits.take_off(character, ticket, trait)
        case "plus" | "minus" | "plus-mend" | "minus-mend":
            by = 1 if verb.startswith("plus") else -1
            return drafts.step(character, ticket, trait, by, line, mend=verb.endswith("mend"))
        case "put" | "put-mend":
            return drafts.change(
                character, ticket, lambda sheet: [TermsForm(sheet, trait, line, request.POST).pick()], verb != "put"
            )
        case "remove" | "remove-mend":
            return drafts.change(
                character, ticket, lambda sheet: [drafts.line_in(sheet, trait, line).but(level=0)], verb != "remove"
            )
        case "mend":
            return drafts.mend_problem(character, ticket, line)
        case "move":
            return drafts.move_points(character, ticket, transfers.asked(request.POST))
        case "unmove":
            return drafts.take_back_move(character, ticket, whole_in(line) or 0)
        case "undo":
            return drafts.undo(character, ticket)
        case "restart":
            return drafts.start_over(character, ticket)
        case "adopt":
            return drafts.adopt_rules(character, ticket)
        case "hide" | "reveal":
            return _mark(character, ticket, click)
    raise Refused(_("The builder did not recognise that action. Reload the page and try again."))


def _mark(character: Character, ticket: Ticket, click: Click) -> Edited:
    before = drafts.in_view(character, ticket)
    words = {"name": before.line(drafts.line_in(before, click.trait, click.line)).label}
    sharing.mark_secret(character, sheets.secret_key(before, click.line), click.verb == "hide")
    label = (_("%(name)s is secret") if click.verb == "hide" else _("%(name)s is no longer secret")) % words
    # A mark needs no version, so its sender may be looking at an old draft.
    current = ticket.version == character.version
    return Edited(
        drafts.sheet_for(character, ticket.part), label, frozenset({click.trait}) if current else None, before
    )
