"""A sheet's sections and rows as HTML. They are cached by content, so like characters share them."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from django.urls import get_script_prefix
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from characters.cached_fragments import fragment
from rules.engine import Block, Figure, Line, Pack, PublicLine, PublicSheet, Rules, Sheet, Term
from rules.engine.cache import cached_per_ruleset
from rules.engine.character.wording import number_text
from rules.games import pack_in_request
from rules.glossary import meanings
from rules.glossary.links import explained, term

# What markup depends on besides the rules and the row: the language, the site's sub-path, and the glossary's pack.
Setting = tuple[str, str, Pack | None]


class Row(NamedTuple):
    """All that a row's template is told of the character."""

    name: str
    value: str
    terms: tuple[Term, ...]
    unit: str = ""
    summary: str = ""
    trait: str = ""
    effect: str = ""
    challenge: str = ""
    time: str = ""
    ratings: tuple[Figure, ...] = ()
    facts: tuple[tuple[str, str], ...] = ()
    cost: str = ""
    cost_terms: tuple[Term, ...] = ()
    secret: bool = False
    level: int | None = None
    figure: str = ""  # The id of a derived value.


class Rating(NamedTuple):
    figure: Figure
    meaning: str
    chance: str


def body(sheet: Sheet | PublicSheet, heading: int = 2, part: str = "") -> SafeString:
    """The part "opening" is the tiles that a sheet starts with, and "rest" is what follows them.

    Neighbouring sections of one style share a run, in which they can stand side by side.
    """
    rules, blocks = sheet.rules, sheet.sections
    setting = get_language(), get_script_prefix(), pack_in_request(rules)
    opening = len(list(takewhile(lambda block: block.style == "tiles", blocks)))
    blocks = {"": blocks, "opening": blocks[:opening], "rest": blocks[opening:]}[part]
    priced = isinstance(sheet, Sheet) and not sheet.exempt
    html = [f'<div class="sheet sheet-body look-{rules.game.look.style}">']
    for style, run in groupby(blocks, lambda block: block.style):
        html.append(f'<div class="sheet-run as-{style}">')
        for block in run:
            rows = list(_rows(block, priced))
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
def _heading(rules: Rules, _setting: Setting, title: str, level: int, rated: bool) -> SafeString:
    column = term(rules, "rating", _("Rating")) if rated else ""
    return fragment("characters/sheet/heading.html")(title=explained(rules, title), level=level, column=column)


@cached_per_ruleset()  # Else each view would look up the terms and meanings of every row.
def _row(rules: Rules, _setting: Setting, tile: bool, row: Row) -> SafeString:
    ratings = (
        Rating(each, meanings.of_rating(rules, each.value), meanings.ordinary_chance(rules, each.value))
        for each in row.ratings
    )
    return fragment(f"characters/sheet/{'tile' if tile else 'line'}.html")(
        row=row._replace(effect=explained(rules, row.effect), challenge=explained(rules, row.challenge)),
        summary=explained(rules, row.summary),
        meaning="" if row.level is None else meanings.of_level(rules, row.trait, row.level),
        ratings=tuple(ratings),
    )


def _rows(block: Block, priced: bool) -> Iterator[Row]:
    yield from (_line(line, priced) for line in block.lines)
    for figure in block.figures:
        text = number_text(figure.value, figure.signed)
        yield Row(figure.name, text, figure.terms, figure.unit, figure.summary, figure=figure.id)


def _line(line: PublicLine, priced: bool) -> Row:
    level, entry = number_text(line.level) if line.levelled else "", line.entry
    price = (number_text(line.paid), line.paid_terms) if priced and isinstance(line, Line) else ("", ())
    about = (entry.summary, entry.id, entry.effect, entry.challenge, entry.time)
    secret, number = isinstance(line, Line) and line.secret, line.level if line.levelled else None
    return Row(line.label, level, line.level_terms, "", *about, line.ratings, line.facts, *price, secret, number)
