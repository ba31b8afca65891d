"""Taking a kit and taking it off again, each one edit of the draft. Also saving the concept, which is not."""

from django.utils.translation import gettext as _

from campaigns.models import NAME_LIMIT
from characters import sheets
from characters.builder.drafts import Edited, Ticket, in_view, one_edit, record
from characters.builder.edit_labels import changed_lines
from characters.kits.selection import kits_for
from characters.locks import require_in_play
from characters.models import Character
from characters.sheet import secret_lines
from characters.sheet.profile import set_concept
from rules.engine import Sheet, edited
from rules.engine.character.picks import MAX_KITS_TAKEN
from rules.engine.character.wording import label_of
from rules.engine.editing import kits
from web.refusals import Refused


def _own_sheet(character: Character, ticket: Ticket) -> Sheet:
    sheet = in_view(character, ticket)
    if sheet.part:
        raise Refused(_("A linked character cannot take kits."))
    secret_lines.remember(character, sheet)
    return sheet


@one_edit
def take(character: Character, ticket: Ticket, id: str) -> Edited:
    before = _own_sheet(character, ticket)
    if any(kit.id == id for kit in before.draft.kits):
        return Edited(before, "")
    if not (kit := next((each for each in kits_for(character, before) if each.id == id), None)):
        raise Refused(_("That kit is not on offer here. Choose another."))
    if len(before.draft.kits) >= MAX_KITS_TAKEN:
        raise Refused(_("A draft can take at most %(most)s kits.") % {"most": MAX_KITS_TAKEN})
    fit, words = kits.fit(before, kit.picks), {"kit": kit.name}
    if not fit.picks and fit.omissions:
        raise Refused(_("Nothing of %(kit)s fits. %(reason)s") % {**words, "reason": fit.omissions[0].reason})
    if not fit.picks:
        raise Refused(_("This character already has all that %(kit)s gives.") % words)
    after = edited(before, secret_lines.with_ids(character, before, fit.picks))
    draft = after.draft.but(kits=(*before.draft.kits, kits.taken(kit.id, kit.name, kit.picks, before, after)))
    label = _("Took the kit %(kit)s") % words
    return Edited(record(character, ticket, label, sheets.stored(draft)), label)


@one_edit
def take_off(character: Character, ticket: Ticket, id: str) -> Edited:
    """The label names the lines that stay, which their player can lower by hand."""
    before = _own_sheet(character, ticket)
    if not (kit := next((each for each in before.draft.kits if each.id == id), None)):
        return Edited(before, "")
    after, others = kits.without(before, kit)
    lowered = {new.id for _old, new in changed_lines(before, after)}
    raised = (line for line in kit.lines if line.level > line.was and line.id not in lowered)
    kept = [label_of(after.rules, pick) for line in raised if (pick := after.pick(line.id)) and pick.level > line.was]
    words = {"kit": kit.name, "lines": ", ".join(kept)}
    label = (_("Removed the kit %(kit)s, but kept %(lines)s") if kept else _("Removed the kit %(kit)s")) % words
    return Edited(record(character, ticket, label, sheets.stored(after.draft.but(kits=others))), label)


def one_line(typed: str) -> str:
    return " ".join(typed.replace("\0", "").split())


def save_concept(character: Character, typed: str) -> None:
    require_in_play(character)
    if len(concept := one_line(typed)) > NAME_LIMIT:
        raise Refused(_("A concept can have at most %(most)s characters. Shorten it.") % {"most": NAME_LIMIT})
    if concept != character.concept:
        set_concept(character, concept)
