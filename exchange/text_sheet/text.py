"""A sheet as plain text or Markdown, to paste into a chat."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from printing.pdf.content import Printable
from rules.engine import Figure, Line, PublicLine, PublicSheet, Sheet
from rules.engine.character.belongings import Listed
from rules.engine.character.wording import number_text
from rules.engine.sheet.pools import shown_pools
from web.mentions import without_mentions

# Marks that count anywhere, then those that count only where a line starts.
MARKUP = re.compile(r"[\\`*_\[\]<>|~#&]|^[-+=]|^(\d+)([.)])")


class Passage(NamedTuple):
    title: str
    rows: list[str]
    listed: bool = True


def text_of(character: Printable, markdown: bool, secrets: bool) -> str:
    sheet = character.sheet
    if isinstance(sheet, Sheet) and not secrets:
        sheet = sheet.public()
    player = _("played by %(player)s") % {"player": character.player} if character.player else ""
    facts = " · ".join(filter(None, (character.game.name, character.campaign, player, character.note)))
    head = Passage(character.name, [facts, *filter(str.strip, character.description.splitlines())], listed=False)
    broken = [problem.message for problem in sheet.problems if problem.is_error] if isinstance(sheet, Sheet) else []
    rest = (Passage(_("Breaks the rules"), broken), *(_passages(sheet) if sheet else ()))
    told = (each for each in character.answers if secrets or each.group)
    about = Passage(_("About"), [_marked(f"{each.question}: {each.text}", not each.group) for each in told])
    passages = [head, *(passage for passage in (*rest, about) if passage.rows)]
    return without_mentions("\n\n".join(map(_as_markdown if markdown else _as_plain, passages)))


def _as_plain(passage: Passage) -> str:
    bullet = "- " if passage.listed else ""
    return "\n".join([_one_line(passage.title), *(bullet + _one_line(row) for row in passage.rows)])


def _as_markdown(passage: Passage) -> str:
    # Bold and lists are what every chat's Markdown has.
    title, rows = f"**{_escaped(passage.title)}**", map(_escaped, passage.rows)
    return "\n".join([title, *(f"- {row}" for row in rows)]) if passage.listed else "  \n".join([title, *rows])


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _escaped(text: str) -> str:
    return MARKUP.sub(lambda mark: f"{mark[1] or ''}\\{mark[2] or mark[0]}", _one_line(text))


def _passages(sheet: Sheet | PublicSheet, prefix: str = "") -> Iterator[Passage]:
    for block in sheet.sections:
        rows = [*map(_line, block.lines), *map(_figure, block.figures)]
        yield Passage(prefix + block.title, [", ".join(rows)] if block.style == "tiles" else rows)
    if held := sheet.inventory:
        yield Passage(_("Money"), [held.money] if held.money else [])
        yield Passage(_("Items"), list(map(_thing, held.items)))
        yield Passage(_("Lasting effects"), list(map(_thing, held.effects)))
    if isinstance(sheet, Sheet) and not sheet.exempt and not (sheet.kind and sheet.kind.points == "owner"):
        yield Passage(prefix + _("Points left"), [f"{pool.name} {pool.left}" for pool in shown_pools(sheet)])
    for part in sheet.parts.values():
        assert part.kind
        name = _marked(f"{part.name} ({part.kind.name})", isinstance(part, Sheet) and part.concealed)
        yield from _passages(part, f"{name}: ")


def _line(line: PublicLine) -> str:
    name = f"{line.label} {number_text(line.level)}" if line.levelled else line.label
    details = [f"{rating.name}: {rating.text}" for rating in line.ratings]
    details += [f"{fact}: {text}" for fact, text in line.facts if text]
    return _marked(_detailed(name, details), isinstance(line, Line) and line.secret)


def _figure(figure: Figure) -> str:
    return f"{figure.name} {number_text(figure.value, figure.signed)} {figure.unit}".strip()


def _thing(thing: Listed) -> str:
    return _marked(_detailed(thing.label, [*thing.bonuses, *filter(None, [thing.note])]), thing.secret)


def _detailed(name: str, details: list[str]) -> str:
    return f"{name} ({'; '.join(details)})" if details else name


def _marked(text: str, secret: bool) -> str:
    return _("%(text)s — secret") % {"text": text} if secret else text
