"""Adding, renaming and removing linked characters. Each is an edit to the owner's draft, and can be undone."""

from hashlib import sha256

from django.utils.translation import gettext as _

from characters import sheets
from characters.builder.drafts import Edited, Ticket, in_view, one_edit, record
from characters.models import Character
from rules.engine import Part, PartDraft, Rules, Template
from rules.engine.character.picks import MAX_PARTS
from rules.engine.collation import by_name
from rules.engine.fields import MAX_NAME
from rules.engine.packs.ready_made_drafts import as_printed
from rules.engine.ruleset.schema import PartKind
from rules.engine.sheet.linked import new_part, room_for
from rules.games import pack_for
from web.refusals import Refused


def bases_for(rules: Rules, kind: PartKind) -> dict[str, Template]:
    """The ready-made creatures that this kind may start from, less those that need a module which is off."""
    if not (pack := pack_for(rules) if kind.template else None):
        return {}
    return {
        template.id: as_printed(pack, rules, template)
        for template in by_name(pack.templates.values())
        if kind.template in template.tags
        and all(module in rules.modules for module in template.modules)
        and all(pick.trait in rules.entries for pick in template.picks)
    }


def add(character: Character, ticket: Ticket, kind_id: str, name: str, base: str = "") -> Edited:
    """Answers with the new one's sheet. Its id follows from the ticket, so that a repeat finds it too."""
    id = "p" + sha256(f"{character.id}/{ticket.version}/{ticket.key}".encode()).hexdigest()[:11]
    return _add(character, ticket._replace(part=id), kind_id, name, base)


@one_edit
def _add(character: Character, ticket: Ticket, kind_id: str, name: str, base: str) -> Edited:
    owner = sheets.draft_sheet(character)
    if not (kind := owner.rules.parts.get(kind_id)):
        raise Refused(_("These rules have no such kind of linked character."))
    if kind not in room_for(owner):
        words = {"entry": owner.rules.entries[kind.through].name, "kind": kind.name.lower()}
        raise Refused(_("There is no room for another %(kind)s. Buy a level of %(entry)s first.") % words)
    if len(owner.parts) >= MAX_PARTS:
        raise Refused(_("A character may have at most %(most)s linked characters.") % {"most": MAX_PARTS})
    bases = bases_for(owner.rules, kind)
    if (base or bases) and base not in bases:
        raise Refused(_("Choose what it starts from, out of those listed."))
    part = new_part(owner, kind, ticket.part, _checked(name), bases.get(base))
    label = _("Added %(name)s") % {"name": part.name}
    return Edited(record(character, ticket, label, sheets.stored(owner.draft.with_part(part))), label)


@one_edit
def rename(character: Character, ticket: Ticket, name: str) -> Edited:
    """Once it is approved, a new name is an advance that costs nothing."""
    sheet, name = in_view(character, ticket), _checked(name)
    assert sheet.part
    if name == sheet.name:
        return Edited(sheet, "")
    draft = sheet.whole.draft
    part = next((part for part in draft.parts if part.id == ticket.part), PartDraft(id=ticket.part))
    label = _("Renamed %(old)s to %(new)s") % {"old": sheet.name, "new": name}
    draft = draft.with_part(part.model_copy(update={"name": name}))
    return Edited(record(character, ticket, label, sheets.stored(draft)), label)


@one_edit
def remove(character: Character, ticket: Ticket) -> Edited:
    sheet = in_view(character, ticket)
    if sheet.settled:
        raise Refused(_("%(name)s has been approved, and so cannot be removed.") % {"name": sheet.name})
    label = _("Removed %(name)s") % {"name": sheet.name}
    return Edited(record(character, ticket, label, sheets.stored(sheet.whole.draft.without_part(ticket.part))), label)


def _checked(name: str) -> str:
    try:
        if name := Part(id="any", name=name.strip()).name:
            return name
    except ValueError:
        pass
    raise Refused(_("Give it a name, on one line and of at most %(most)s characters.") % {"most": MAX_NAME})
