"""The builder's switcher between linked characters, and its link to add another."""

from typing import NamedTuple

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from characters.builder.steps import builder_address
from characters.models import Character
from rules.engine import Sheet
from rules.engine.ruleset.schema import PartKind
from rules.engine.sheet.linked import room_for


class Link(NamedTuple):
    text: str
    href: str
    offer: bool  # It leads to a new one.


def _offer(kind: PartKind, href: str) -> Link:
    return Link(_("Add your %(kind)s…") % {"kind": kind.name.lower()}, href, True)


def links_of(sheet: Sheet, trait: str) -> tuple[Link, ...]:
    """For the row of an entry that brings linked characters. They are relative, as characters share rows' markup."""
    if sheet.owner or all(kind.through != trait for kind in sheet.rules.parts.values()):
        return ()
    held = [(id, part) for id, part in sheet.parts.items() if part.kind and part.kind.through == trait]
    return (
        *(Link(_("Build %(name)s") % {"name": part.name}, f"for/{id}/", False) for id, part in held),
        *(_offer(kind, f"link/{kind.id}/") for kind in room_for(sheet) if kind.through == trait),
    )


def switcher(character: Character, sheet: Sheet, editable: bool) -> SafeString:
    whole = sheet.whole
    kinds = room_for(whole) if editable else []
    offers = [_offer(kind, reverse("add_part", args=[character.id, kind.id])) for kind in kinds]
    if not (whole.parts or offers):
        return SafeString()
    context = {
        "sheet": sheet,
        "whole": whole,
        "character": character,
        "offers": offers,
        "editable": editable,
        "parts": [(builder_address(character, id), part, part is sheet) for id, part in whole.parts.items()],
        "through": sheet.kind and sheet.rules.entries[sheet.kind.through],
    }
    return mark_safe(render_to_string("characters/builder/linked_switcher.html", context))
