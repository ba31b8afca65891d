"""Name badges and item cards. Both are shown to other players."""

from collections.abc import Iterator, Sequence

from printing.pdf.content import Content, Printable, branding
from printing.pdf.text import one_line, shortened
from printing.pdf.translation import gettext as _
from printing.pdf.typst import Printed, as_one, typeset, with_missing
from rules.engine import Sheet
from rules.engine.character.belongings import Listed
from rules.engine.ruleset.gear import Gear, Item, facts_line

# What a card can hold in type that can still be read. The sheet has the whole note.
LONGEST_NOTE = 600
MOST_LINES = 12
AT_ONCE = 12 * 8  # Whole pages.


def badge_cards(characters: Sequence[Printable]) -> list[Content]:
    """A badge names no player and has no stamp, so that an NPC or a false identity looks like anyone else."""
    cards = [_badge(each, each.name, each.aids.badge_space, each.code, "") for each in characters]
    cards += [_badge(each, sign, "", (), caption_for(each.name)) for each in characters for sign in _signs(each)]
    return cards


def set_cards(cards: Sequence[Content], title: str, paper: str, logo: str = "") -> Printed:
    return as_one(card_pieces(cards, title, paper, logo), title)


def card_pieces(cards: Sequence[Content], title: str, paper: str, logo: str, tagged: bool = True) -> Iterator[Printed]:
    """Every badge carries the `logo`."""
    for at in range(0, len(cards), AT_ONCE):
        yield typeset(
            "cards.typ", paper, with_missing({"title": title, "logo": logo, "cards": cards[at : at + AT_ONCE]}), tagged
        )


def _signs(character: Printable) -> list[str]:
    sheet = character.sheet.public() if isinstance(character.sheet, Sheet) else character.sheet
    return character.aids.signs_for(sheet.lines) if sheet else []


def _badge(character: Printable, words: str, space: str, code: Sequence[str], caption: str) -> Content:
    return branding(character.game, character.brand) | {
        "kind": "badge",
        "top": one_line(shortened(character.campaign or character.game.name, 80)),
        "name": one_line(words),
        "space": one_line(space),
        "code": list(code),
        "caption": caption,
    }


def items_of(character: Printable) -> list[Listed]:
    return character.sheet.inventory.items if character.sheet and character.sheet.inventory else []


def item_cards(characters: Sequence[Printable], gear: Gear, paper: str) -> Printed:
    return set_cards(cards_of_items(characters, gear), _("Item cards"), paper)


def cards_of_items(characters: Sequence[Printable], gear: Gear) -> list[Content]:
    return [_item(each, item, item.in_catalogue(gear)) for each in characters for item in items_of(each)]


def caption_for(holder: str, secret: bool = False) -> str:
    words = _("For %(name)s · Secret") if secret else _("For %(name)s")
    return words % {"name": one_line(shortened(holder, 56))}


def _item(holder: Printable, item: Listed, listed: Item | None) -> Content:
    """The item's own words stand in place of the catalogue's, and so does any figure that they give differently."""
    numbers = listed.numbers if listed else {}
    note = item.note.replace(facts_line(numbers.items()), "")
    return branding(holder.game, holder.brand) | {
        "kind": "item",
        "name": one_line(item.label),
        "bonuses": one_line(", ".join(item.bonuses)),
        "paragraphs": card_lines(note) or card_lines(listed.summary if listed else ""),
        "facts": [(one_line(name), one_line(str(value))) for name, value in numbers.items() if f"{name}:" not in note],
        "caption": caption_for(holder.name, item.secret),
    }


def card_lines(note: str) -> list[str]:
    """Where they are too long the longest are cut, so that a short last line, such as a side effect, is kept."""
    texts = [line for line in note.splitlines() if line.strip()]
    if len(texts) > MOST_LINES:
        texts = [*texts[: MOST_LINES - 2], " · ".join(texts[MOST_LINES - 2 : -1]), texts[-1]]
    longest = next(n for n in range(LONGEST_NOTE, 0, -1) if sum(min(n, len(text)) for text in texts) <= LONGEST_NOTE)
    return [one_line(shortened(text, longest)) for text in texts]
