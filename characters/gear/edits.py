"""Changes to a draft's gear. Each is one edit, which Undo takes back."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from characters import sheets
from characters.builder.drafts import Edited, Ticket, one_edit, record
from characters.gear.outfits import chooses_gear, counted, offer_under, outfit_of
from characters.gear.suggestions import suggested_gear
from characters.models import Character
from rules.engine import Sheet
from rules.engine.character.picks import MAX_PICKS, StartingItem
from rules.engine.fields import MAX_NUMBER
from web.refusals import Refused, Stale


@one_edit
def add(character: Character, ticket: Ticket, id: str) -> Edited:
    """One more of what is carried, or the first of something on offer."""
    sheet, lines = _opened(character)
    if held := lines.get(id):
        if held.quantity >= MAX_NUMBER:
            raise Refused(_("A quantity is from 1 to 1,000,000."))
        lines[id] = held.but(quantity=held.quantity + 1)
    elif stock := offer_under(sheet.rules).get(id):
        lines[id] = stock.taken()
    else:
        raise Refused(_("That item is not on offer in this campaign. You can write it in, for the GM to allow."))
    return _save(character, ticket, _("Added %(name)s") % {"name": lines[id].name}, lines.values())


@one_edit
def put_back(character: Character, ticket: Ticket, id: str, whole: bool = False) -> Edited:
    """One of them or, with `whole`, all."""
    sheet, lines = _opened(character)
    if not (held := lines.get(id)):
        return Edited(sheet, "")
    count = held.quantity if whole else 1
    lines[id] = held.but(quantity=held.quantity - count)
    return _save(character, ticket, _("Put back %(name)s") % {"name": counted(held.name, count)}, lines.values())


@one_edit
def mark(character: Character, ticket: Ticket, id: str, secret: bool) -> Edited:
    sheet, lines = _opened(character)
    if not (held := lines.get(id)):
        raise Stale(_("That item is no longer carried."))
    if held.secret == secret:
        return Edited(sheet, "")
    lines[id] = held.but(secret=secret)
    label = _("Kept %(name)s secret") if secret else _("Stopped keeping %(name)s secret")
    return _save(character, ticket, label % {"name": held.name}, lines.values())


@one_edit
def write_in(character: Character, ticket: Ticket, item: StartingItem, replacing: bool = False) -> Edited:
    """With `replacing`, new terms for the write-in that has the same id."""
    _sheet, lines = _opened(character)
    if replacing and not (item.id in lines and lines[item.id].write_in):
        raise Stale(_("That item is no longer carried."))
    label = _("Changed %(name)s") if replacing else _("Added %(name)s")
    return _save(character, ticket, label % {"name": item.name}, (lines | {item.id: item}).values())


@one_edit
def take_suggested(character: Character, ticket: Ticket) -> Edited:
    """As many of the suggestions as the money left will buy."""
    sheet, lines = _opened(character)
    budget = outfit_of(character, sheet).budget
    new = [stock.taken() for stock in budget.affordable(suggested_gear(character, sheet, budget))]
    if not new:
        return Edited(sheet, "")
    label = ngettext("Added %(count)s suggested item", "Added %(count)s suggested items", len(new))
    return _save(character, ticket, label % {"count": len(new)}, [*lines.values(), *new])


@one_edit
def mend_overspending(character: Character, ticket: Ticket, seen: str) -> Edited:
    """`seen` is the remedy as its sender read it. The starting money may have changed since."""
    sheet, lines = _opened(character)
    outfit = outfit_of(character, sheet)
    if not outfit.remedy or outfit.remedy != seen:
        raise Stale(_("The sums have changed, so nothing was put back."))
    for id, count in outfit.budget.to_put_back().items():
        lines[id] = lines[id].but(quantity=lines[id].quantity - count)
    return _save(character, ticket, _("Put back %(name)s") % {"name": outfit.remedy}, lines.values())


def _opened(character: Character) -> tuple[Sheet, dict[str, StartingItem]]:
    if not chooses_gear(character):
        raise Refused(_("Starting gear is chosen only for a new character."))
    sheet = sheets.draft_sheet(character)
    return sheet, {line.id: line for line in sheet.draft.gear}


def _save(character: Character, ticket: Ticket, label: str, lines: Iterable[StartingItem]) -> Edited:
    kept = [line for line in lines if line.quantity]
    if len(kept) > MAX_PICKS:
        raise Refused(_("A character may start with at most %(most)s kinds of item.") % {"most": MAX_PICKS})
    return Edited(record(character, ticket, label, sheets.with_gear(character.draft, kept)), label)
