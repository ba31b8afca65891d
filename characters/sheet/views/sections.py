"""A sheet's sections. Their rows are cached by content, so nobody gets markup that was made for another."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from django.urls import get_script_prefix
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from characters.sheet.views import markup
from characters.sheet.views.markup import Row
from rules.engine import Block, Line, Pack, PublicLine, PublicSheet, Rules, Sheet
from rules.engine.cache import cached_per_ruleset
from rules.engine.character.wording import number_text
from rules.games import pack_in_request
from rules.glossary.links import explained, term

# What markup depends on besides the rules and the row: the language, the site's sub-path, and the glossary's pack.
Setting = tuple[str, str, Pack | None]


def body(sheet: Sheet | PublicSheet, heading: int = 2, part: str = "") -> SafeString:
    """The part "opening" is the tiles that a sheet starts with, and "rest" is what follows them.

    Neighbouring sections of one style share a run, in which they can stand side by side.
    """
    rules, blocks = sheet.rules, sheet.sections
    setting = get_language(), get_script_prefix(), pack_in_request(rules)
    opening = len(list(takewhile(lambda block: block.style == "tiles", blocks)))
    blocks = {"": blocks, "opening": blocks[:opening], "rest": blocks[opening:]}[part]
    priced = isinstance(sheet, Sheet) and not sheet.exempt
    held = sheet.inventory
    carried = frozenset(each.name for each in (*held.items, *held.effects) if each.bonuses) if held else frozenset()
    html = [f'<div class="sheet sheet-body look-{rules.game.look.style}">']
    for style, run in groupby(blocks, lambda block: block.style):
        html.append(f'<div class="sheet-run as-{style}">')
        for block in run:
            rows = list(_rows(block, priced, carried))
            rated = style != "tiles" and any(row.ratings for row in rows)
            html += '<section class="sheet-section">', _heading(rules, setting, block.title, heading, rated)
            html.append(f'<div class="sheet-rows{_shape(block, rows)}">')
            html += (_row(rules, setting, style == "tiles", row) for row in rows)
            html.append("</div></section>")
        html.append("</div>")
    return mark_safe("".join(html) + "</div>") if blocks else SafeString()


def _shape(block: Block, rows: Sequence[Row]) -> str:
    """More tiles than fit across a phone take a flatter shape, and figures stand two abreast."""
    if block.style == "tiles":
        return " of-many" if len(rows) > 5 else ""
    return "" if block.lines else " of-figures"


@cached_per_ruleset()  # As `_row`.
def _heading(rules: Rules, _setting: Setting, title: str, level: int, rated: bool) -> str:
    column = f"<small>{term(rules, 'rating', _('Rating'))}</small>" if rated else ""
    return f"<header><h{level}>{explained(rules, title)}</h{level}>{column}</header>"


@cached_per_ruleset(size=600)  # Most of a sheet's rows are also on others.
def _row(rules: Rules, _setting: Setting, tile: bool, row: Row) -> str:
    return markup.tile(rules, row) if tile else markup.line(rules, row)


def _rows(block: Block, priced: bool, carried: frozenset[str]) -> Iterator[Row]:
    yield from (_line(line, priced, carried) for line in block.lines)
    for each in block.figures:
        yield Row(each.id, each.name, number_text(each.value, each.signed), each.terms, each.summary, each.unit, True)


def _line(line: PublicLine, priced: bool, carried: frozenset[str]) -> Row:
    own = line if isinstance(line, Line) else None
    return Row(
        id=line.entry.id,
        name=line.label,
        value=number_text(line.level) if line.levelled else "",
        terms=line.level_terms,
        summary=line.entry.summary,
        effect=line.entry.effect,
        challenge=line.entry.challenge,
        time=line.entry.time,
        level=line.level if line.levelled else None,
        ratings=line.ratings,
        facts=line.facts,
        cost=number_text(own.paid) if own and priced else "",
        cost_terms=own.paid_terms if own and priced else (),
        secret=bool(own and own.secret),
        carried=_counted_in(line, carried) if carried else (),
    )


def _counted_in(line: PublicLine, carried: frozenset[str]) -> tuple[str, ...]:
    terms = (*line.level_terms, *(each for rating in line.ratings for each in rating.terms))
    return tuple(dict.fromkeys(each.label for each in terms if each.label in carried))
