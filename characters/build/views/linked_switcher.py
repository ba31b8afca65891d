"""Linked characters in the builder: the way between them, and the offer of another."""

from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from characters.models import Character
from rules.engine import Sheet
from rules.engine.ruleset.schema import PartKind
from rules.engine.sheet.linked import room_for


class Link(NamedTuple):
    text: str
    href: str
    offer: bool  # It leads to a new one.


def address_of(character: Character, part: str = "") -> str:
    return f"{character.get_absolute_url()}build/{part and f'for/{part}/'}"


def _offer(kind: PartKind, home: str = "") -> Link:
    return Link(_("Add your %(kind)s…") % {"kind": kind.name.lower()}, f"{home}link/{kind.id}/", True)


def links_of(sheet: Sheet, trait: str) -> tuple[Link, ...]:
    """For the row of an entry that brings linked characters. They are relative, as characters share rows' markup."""
    if sheet.owner or all(kind.through != trait for kind in sheet.rules.parts.values()):
        return ()
    held = [(id, part) for id, part in sheet.parts.items() if part.kind and part.kind.through == trait]
    return (
        *(Link(_("Build %(name)s") % {"name": part.name}, f"for/{id}/", False) for id, part in held),
        *(_offer(kind) for kind in room_for(sheet) if kind.through == trait),
    )


def switcher(character: Character, sheet: Sheet, editable: bool) -> SafeString:
    whole, home = sheet.whole, address_of(character)
    offers = [_offer(kind, home) for kind in room_for(whole)] if editable else []
    if not (whole.parts or offers):
        return SafeString()
    context = {
        "sheet": sheet,
        "whole": whole,
        "home": home,
        "offers": offers,
        "editable": editable,
        "parts": [(address_of(character, id), part, part is sheet) for id, part in whole.parts.items()],
        "through": sheet.kind and sheet.rules.entries[sheet.kind.through],
    }
    return mark_safe(render_to_string("characters/build/linked_switcher.html", context))
