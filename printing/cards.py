"""Name badges and item cards. Both are shown to other players."""

from collections.abc import Sequence

from rules.engine import Sheet
from rules.engine.carried import Listed
from rules.engine.gear import Gear, Item, facts_line

from .content import Content, Printable, branding
from .phrases import gettext as _
from .prose import one_line, shortened
from .setting import Printed, typeset, with_missing

# What a card can hold in type that can still be read. The sheet has the whole note.
LONGEST_NOTE = 600
MOST_PARAGRAPHS = 5


def badges(characters: Sequence[Printable], paper: str) -> Printed:
    """A badge names no player and has no stamp, so that an NPC or a false identity looks like anyone else."""
    cards = [_badge(each, each.name, each.printing.badge_space, each.code, "") for each in characters]
    cards += [
        _badge(each, sign, "", (), _("For %(name)s") % {"name": each.name})
        for each in characters
        for sign in _signs(each)
    ]
    return typeset("cards.typ", paper, with_missing({"title": _("Name badges"), "cards": cards}))


def _signs(character: Printable) -> list[str]:
    sheet = character.sheet.public() if isinstance(character.sheet, Sheet) else character.sheet
    return character.printing.signs_for(sheet.lines) if sheet else []


def _badge(character: Printable, words: str, space: str, code: Sequence[str], caption: str) -> Content:
    return branding(character.game) | {
        "kind": "badge",
        "top": one_line(shortened(character.campaign or character.game.name, 80)),
        "name": one_line(words),
        "space": one_line(space),
        "code": list(code),
        "caption": one_line(shortened(caption, 60)),
    }


def items_of(character: Printable) -> list[Listed]:
    return character.sheet.inventory.items if character.sheet and character.sheet.inventory else []


def item_cards(characters: Sequence[Printable], gear: Gear, paper: str) -> Printed:
    cards = [_item(each, item, _in_catalogue(item, gear)) for each in characters for item in items_of(each)]
    return set_item_cards(cards, paper)


def _in_catalogue(item: Listed, gear: Gear) -> Item | None:
    """It must have come from there, and kept its name: a GM may have renamed it to hide what it is."""
    listed = gear.items.get(item.gear)
    return listed if listed and listed.name.casefold() == item.name.casefold() else None


def set_item_cards(cards: Sequence[Content], paper: str) -> Printed:
    return typeset("cards.typ", paper, with_missing({"title": _("Item cards"), "cards": cards}))


def caption_for(holder: str, secret: bool) -> str:
    words = _("For %(name)s · Secret") if secret else _("For %(name)s")
    return one_line(words % {"name": shortened(holder, 56)})


def _item(holder: Printable, item: Listed, listed: Item | None) -> Content:
    """The item's own words stand in place of the catalogue's, and so does any figure that they give differently."""
    numbers = listed.numbers if listed else {}
    note = item.note.replace(facts_line(numbers.items()), "")
    texts = [line for line in note.splitlines() if line.strip()] or [listed.summary if listed else ""]
    return branding(holder.game) | {
        "kind": "item",
        "name": one_line(item.label),
        "bonuses": one_line(", ".join(item.bonuses)),
        "paragraphs": _paragraphs(texts),
        "facts": [(one_line(name), one_line(str(value))) for name, value in numbers.items() if f"{name}:" not in note],
        "caption": caption_for(holder.name, item.secret),
    }


def _paragraphs(texts: Sequence[str]) -> list[str]:
    """Where they are too long the longest are cut, so that a short last line, such as a side effect, is kept."""
    if len(texts) > MOST_PARAGRAPHS:
        texts = [" ".join(texts[:-1]), texts[-1]]
    longest = next(n for n in range(LONGEST_NOTE, 0, -1) if sum(min(n, len(text)) for text in texts) <= LONGEST_NOTE)
    return [one_line(shortened(text, longest)) for text in texts if text]
