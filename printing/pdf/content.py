"""The text and figures that a layout gets for a character. Layouts calculate nothing."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from printing.pdf.first_page import fight_on, parted
from printing.pdf.pictures import framed, qr_code
from printing.pdf.text import lines, markdown_paragraphs, one_line, plain_paragraphs, shortened
from printing.pdf.tick_boxes import tracks_of, uses_of
from printing.pdf.translation import gettext as _
from printing.pdf.translation import ngettext
from rules.engine import Block, Figure, Line, PublicLine, PublicSheet, Sheet
from rules.engine.character.answers import Answer, as_markdown
from rules.engine.character.belongings import Inventory, Listed
from rules.engine.character.wording import number_text
from rules.engine.play_schemas.printing import Fight, Printing
from rules.engine.ruleset.schema import Game
from rules.engine.sheet.pools import shown_pools
from rules.engine.table.tables_in_use import Tabletop

Content = dict[str, Any]
# A longer description would push the tiles off the first page, so it gets a section of its own.
LONGEST_LEDE, LEDE_LINES = 420, 6
IN_KEY = ("name", "summary", "line", "ratings", "facts")


class Insert(NamedTuple):
    title: str
    text: str  # A blank line parts paragraphs.
    markdown: bool = False


class Claim(NamedTuple):
    code: str
    page: str  # The address at which it is typed in.
    address: str  # With the code in it.


class Brand(NamedTuple):
    """A campaign's own look."""

    colour: str = ""  # In place of the game's accent.
    logo: str = ""  # As SVG.


UNBRANDED = Brand()


@dataclass(frozen=True, kw_only=True)
class Printable:
    """All of this is printed, so give it only what the reader may see."""

    game: Game  # For its name, look and credit.
    name: str
    sheet: Sheet | PublicSheet | None = None  # Only a Sheet brings costs, pools and secret lines.
    description: str = ""
    biography: str = ""  # Markdown.
    answers: Sequence[Answer] = ()  # A PDF takes the group's from here, and the others from the biography.
    player: str = ""
    campaign: str = ""
    brand: Brand = UNBRANDED
    note: str = ""  # Such as "Draft, not approved".
    portrait: bytes | None = None
    revision: int | str | None = None  # Printed after the word "Revision".
    date: datetime.date | None = None
    check_url: str = ""  # Drawn as a QR code.
    inserts: Sequence[Insert] = ()  # They follow the sheet.
    claim: Claim | None = None  # It follows them.
    aids: Printing = field(default_factory=Printing)  # The pack's tracks and signs.
    tabletop: Tabletop | None = None  # For the figures of weapons and armour.
    code: Sequence[str] = ()  # For its badge.


def content_of(character: Printable, layout: str) -> Content:
    """A summary is to hand to others: it has the public tiles and nothing more of the sheet."""
    sheet, whole = character.sheet, layout != "summary"
    aids = character.aids if layout == "pocket" else Printing()
    if not whole and isinstance(sheet, Sheet):
        sheet = sheet.public()
    blocks = [block for block in sheet.sections if whole or block.style == "tiles"] if sheet else []
    first: Content = {"tiles": [], "fight": None, "key": []}
    if layout == "sheet" and sheet:
        first, blocks = _first_page(character, sheet)
    about = as_markdown("", "", (each for each in character.answers if each.group))
    brief = len(character.description) <= LONGEST_LEDE and len(character.description.splitlines()) <= LEDE_LINES
    return {
        **branding(character.game, character.brand),
        "logo": character.brand.logo,
        **first,
        "name": one_line(character.name),
        "short_name": one_line(shortened(character.name, 48)),
        "player": one_line(character.player),
        "campaign": one_line(character.campaign),
        "note": one_line(character.note),
        "portrait": framed(character.portrait) if character.portrait and layout in ("sheet", "summary") else "",
        "lede": lines(character.description) if brief else "",
        "description": [] if brief else plain_paragraphs(character.description),
        "about": markdown_paragraphs(about) if about and layout in ("sheet", "summary") else [],
        "biography": markdown_paragraphs(character.biography) if layout == "sheet" else [],
        "sections": [_section(block, sheet, layout) for block in blocks],
        "tracks": tracks_of(aids, sheet) if sheet else [],
        "belongings": _belongings(sheet.inventory) if whole and sheet and sheet.inventory else [],
        "pools": _pools(sheet) if isinstance(sheet, Sheet) else [],
        "parts": [_part(part, character.name, layout, aids) for part in sheet.parts.values()]
        if sheet and whole
        else [],
        "problems": [one_line(p.message) for p in sheet.problems if p.is_error] if isinstance(sheet, Sheet) else [],
        "edition": _edition(character.revision, character.date) if whole else "",
        "qr": qr_code(character.check_url) if whole and character.check_url else "",
        "claim": _claim(character.claim) if whole and character.claim else None,
        "inserts": [
            {"title": one_line(title), "paragraphs": (markdown_paragraphs if markdown else plain_paragraphs)(text)}
            for title, text, markdown in (character.inserts if whole else ())
        ],
    }


def _first_page(character: Printable, sheet: Sheet | PublicSheet) -> tuple[Content, list[Block]]:
    """Also the sections that follow it. Its figures are explained after those, in a key."""
    tiles, figures, rest = parted(sheet, character.aids.fight or Fight())
    sections = [_section(block, sheet, "sheet") for block in tiles]
    groups = [*(section["rows"] for section in sections), *(map(_figure, block.figures) for block in figures)]
    # Without its numbers the key is the same for most characters, and Typst sets it once.
    key = [[{name: row[name] for name in IN_KEY} for row in rows] for rows in groups]
    return {"tiles": sections, "fight": fight_on(sheet, character.aids, character.tabletop, figures), "key": key}, rest


def _edition(revision: int | str | None, date: datetime.date | None) -> str:
    words = [] if revision in (None, "") else [_("Revision %(revision)s") % {"revision": revision}]
    return one_line(" · ".join([*words, f"{date.day} {date:%b %Y}"] if date else words))


def _claim(claim: Claim) -> Content:
    """Not through `one_line`, whose invisible breaks would be copied with the address."""
    return {"code": claim.code, "page": claim.page, "address": claim.address, "qr": qr_code(claim.address)}


def branding(game: Game, brand: Brand) -> Content:
    return {
        "look": game.look.model_dump() | {"accent": brand.colour or game.look.accent},
        "game": one_line(game.name),
        "credit": one_line(shortened(game.credit, 400)),
    }


def _part(sheet: Sheet | PublicSheet, owner: str, layout: str, aids: Printing) -> Content:
    assert sheet.kind
    content: Content = {
        "name": one_line(sheet.name),
        "kind": one_line(sheet.kind.name),
        "sections": [_section(block, sheet, layout) for block in sheet.sections],
        "tracks": tracks_of(aids, sheet),
        "secret": isinstance(sheet, Sheet) and sheet.concealed,
        "note": "",
        "pools": [],
    }
    if not isinstance(sheet, Sheet):
        return content
    if sheet.kind.points == "owner":
        return content | {"note": _("Paid for from the pools of %(name)s.") % {"name": one_line(owner)}}
    return content | {"note": one_line(sheet.part.template if sheet.part else ""), "pools": _pools(sheet)}


def _priced(sheet: Sheet | PublicSheet | None) -> bool:
    return isinstance(sheet, Sheet) and not sheet.exempt


def _section(block: Block, sheet: Sheet | PublicSheet | None, layout: str) -> Content:
    rows = [*(_line(line) | _detail(line, layout) for line in block.lines), *map(_figure, block.figures)]
    rows = rows if _priced(sheet) else [{**row, "cost": ""} for row in rows]
    return {"title": one_line(block.title), "style": block.style, "rows": rows}


def _row(name: str, value: str, summary: str, **more: Any) -> Content:
    bare = {"unit": "", "ratings": [], "facts": [], "uses": [], "cost": "", "secret": False, "line": False}
    return {"name": one_line(name), "value": value, "summary": one_line(summary), **bare, **more}


def _line(line: PublicLine) -> Content:
    entry = line.entry
    facts = [*line.facts, (_("Challenge"), entry.challenge), (_("Time"), entry.time)]
    return _row(
        line.label,
        number_text(line.level) if line.levelled else "",
        entry.summary,
        line=True,
        ratings=[(one_line(_basis(rating)), rating.text) for rating in line.ratings],
        facts=[(one_line(name), one_line(text)) for name, text in facts if text],
        **(_price(line) if isinstance(line, Line) else {}),
    )


def _basis(rating: Figure) -> str:
    """A bare "IQ" beside the number would read as the character's IQ."""
    return _("using %(base)s") % {"base": rating.name} if rating.name else ""


def _price(line: Line) -> Content:
    cost, count = number_text(line.paid), abs(line.paid)
    points = ngettext("%(cost)s point", "%(cost)s points", count) % {"cost": cost}
    return {"cost": cost, "points": points, "secret": line.secret}


def _detail(line: PublicLine, layout: str) -> Content:
    if layout == "booklet":
        paragraphs = plain_paragraphs("\n\n".join((line.entry.effect, *line.entry.rulings)))
        return {"rules": [paragraph["text"] for paragraph in paragraphs]}
    return {"uses": uses_of(line)} if layout == "pocket" else {}


def _figure(figure: Figure) -> Content:
    return _row(figure.name, number_text(figure.value, figure.signed), figure.summary, unit=one_line(figure.unit))


def _belongings(inventory: Inventory) -> list[Content]:
    money = [_thing(Listed(_("Money"), 1, "", False, (inventory.money,)))] if inventory.money else []
    lists = {
        _("Money and items") if money else _("Items"): [*money, *map(_thing, inventory.items)],
        _("Lasting effects"): list(map(_thing, inventory.effects)),
    }
    return [{"title": title, "rows": rows} for title, rows in lists.items() if rows]


def _thing(thing: Listed) -> Content:
    row = _row(thing.label, one_line(", ".join(thing.bonuses)), "", secret=thing.secret)
    return row | {"summary": lines(thing.note)}


def _pools(sheet: Sheet) -> list[Content]:
    return [
        {"name": one_line(pool.name), "figures": [number_text(n) for n in (pool.received, pool.spent, pool.left)]}
        for pool in shown_pools(sheet)
    ]
