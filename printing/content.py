"""What a layout is told about a character: words and figures, ready to set. Layouts calculate nothing."""

from dataclasses import dataclass
from typing import Any

from rules.engine import Block, Figure, Line, PublicLine, PublicSheet, Sheet
from rules.engine.schema import Game
from rules.engine.words import number_text

from .prose import markdown_paragraphs, one_line, plain_paragraphs, shortened

Content = dict[str, Any]
# A longer description would push the tiles off the first page, so it gets a section of its own.
LONGEST_LEDE = 420


@dataclass(frozen=True, kw_only=True)
class Printable:
    """All of this is printed, so give it only what the reader may see."""

    game: Game  # For its name, look and credit.
    name: str
    sheet: Sheet | PublicSheet | None = None  # Only a Sheet brings costs, pools and secret lines.
    description: str = ""
    biography: str = ""  # Markdown.
    player: str = ""
    campaign: str = ""
    note: str = ""  # Such as "Draft, not approved".
    portrait: bytes | None = None


def content_of(character: Printable, whole: bool) -> Content:
    """Without `whole` it is a summary to hand to others: the public tiles and nothing more of the sheet."""
    game, sheet = character.game, character.sheet
    if not whole and isinstance(sheet, Sheet):
        sheet = sheet.public()
    blocks = [block for block in sheet.sections if whole or block.style == "tiles"] if sheet else []
    brief = len(character.description) <= LONGEST_LEDE
    return {
        "look": game.look.model_dump(),
        "game": one_line(game.name),
        "credit": one_line(shortened(game.credit, 400)),
        "name": one_line(character.name),
        "short_name": one_line(shortened(character.name, 48)),
        "player": one_line(character.player),
        "campaign": one_line(character.campaign),
        "note": one_line(character.note),
        "portrait": _portrait(character.portrait),
        "lede": one_line(character.description) if brief else "",
        "description": [] if brief else plain_paragraphs(character.description),
        "biography": markdown_paragraphs(character.biography) if whole else [],
        "sections": [_section(block, _priced(sheet)) for block in blocks],
        "pools": _pools(sheet) if isinstance(sheet, Sheet) else [],
        "parts": [_part(part, character.name) for part in sheet.parts.values()] if sheet and whole else [],
        "in_play": isinstance(sheet, Sheet) and not sheet.creation,
    }


def _part(sheet: Sheet | PublicSheet, owner: str) -> Content:
    assert sheet.kind
    content: Content = {
        "name": one_line(sheet.name),
        "kind": one_line(sheet.kind.name),
        "sections": [_section(block, _priced(sheet)) for block in sheet.sections],
        "secret": isinstance(sheet, Sheet) and sheet.concealed,
        "note": "",
        "pools": [],
    }
    if not isinstance(sheet, Sheet):
        return content
    if sheet.kind.points == "owner":
        return content | {"note": one_line(f"Paid for from the pools of {owner}.")}
    return content | {"note": one_line(sheet.part.template if sheet.part else ""), "pools": _pools(sheet)}


def _priced(sheet: Sheet | PublicSheet | None) -> bool:
    return isinstance(sheet, Sheet) and not sheet.exempt


def _portrait(portrait: bytes | None) -> str:
    if not portrait:
        return ""
    # The command has no portraits, and starts sooner without Pillow.
    from .portraits import framed

    return framed(portrait)


def _section(block: Block, priced: bool) -> Content:
    rows = [*map(_line, block.lines), *map(_figure, block.figures)]
    rows = rows if priced else [{**row, "cost": ""} for row in rows]
    return {"title": one_line(block.title), "style": block.style, "rows": rows}


def _row(name: str, value: str, summary: str, **more: Any) -> Content:
    bare = {"unit": "", "ratings": [], "facts": [], "cost": "", "secret": False, "line": False}
    return {"name": one_line(name), "value": value, "summary": one_line(summary), **bare, **more}


def _line(line: PublicLine) -> Content:
    entry = line.entry
    facts = [*line.facts, ("Challenge", entry.challenge), ("Time", entry.time)]
    return _row(
        line.label,
        number_text(line.level) if line.levelled else "",
        entry.summary,
        line=True,
        ratings=[(one_line(rating.name), rating.text) for rating in line.ratings],
        facts=[(one_line(name), one_line(text)) for name, text in facts if text],
        **({"cost": number_text(line.cost), "secret": line.secret} if isinstance(line, Line) else {}),
    )


def _figure(figure: Figure) -> Content:
    return _row(figure.name, number_text(figure.value, figure.signed), figure.summary, unit=one_line(figure.unit))


def _pools(sheet: Sheet) -> list[Content]:
    return [
        {"name": one_line(pool.name), "figures": [number_text(n) for n in (pool.received, pool.spent, pool.left)]}
        for pool in sheet.pools
    ]
