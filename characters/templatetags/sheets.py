"""The rows of a sheet. Rendering them all takes longer than the rest of the page, so each is kept by its content."""

from collections.abc import Iterator
from html import escape
from itertools import groupby
from sys import getsizeof
from typing import NamedTuple

from django import template
from django.template.loader import render_to_string
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from characters.sheet.biography import as_html
from rules.engine import Block, Figure, Line, PublicLine, PublicSheet, Rules, Sheet, Term
from rules.engine.cache import derived
from rules.engine.character.wording import number_text

register = template.Library()
register.filter("biography", as_html)
register.filter("points", number_text)


class Row(NamedTuple):
    """All that a row's template is told. It is also the key, so no reader can get a row that was made for another."""

    name: str
    value: str
    terms: tuple[Term, ...]
    unit: str = ""
    summary: str = ""
    trait: str = ""
    ratings: tuple[Figure, ...] = ()
    facts: tuple[tuple[str, str], ...] = ()
    cost: str = ""
    cost_terms: tuple[Term, ...] = ()
    secret: bool = False
    figure: str = ""  # The id of a derived value.


@register.simple_tag
def sheet_body(sheet: Sheet | PublicSheet, heading: int = 2) -> SafeString:
    """A sheet is read far more often than it changes, so its body is kept by its audience and its content."""
    if sheet.kind or (isinstance(sheet, Sheet) and sheet.exempt):  # These may show only some of their lines.
        return _body(sheet, heading)
    fingerprint = (
        (sheet.shown.fingerprint, *sheet.state.paid.items()) if isinstance(sheet, Sheet) else sheet.fingerprint
    )
    key = (_body, type(sheet), fingerprint, heading, get_language())
    if not (body := sheet.rules.derived.get(key)):
        body = _body(sheet, heading)
        sheet.rules.keep(key, body, getsizeof(body) + 150 * len(fingerprint))
    return body


def _body(sheet: Sheet | PublicSheet, heading: int) -> SafeString:
    """Neighbouring sections of one style share a run, in which they can stand side by side."""
    runs = "".join(
        f'<div class="sheet-run as-{style}">{"".join(_section(sheet, block, heading) for block in blocks)}</div>'
        for style, blocks in groupby(sheet.sections, lambda block: block.style)
    )
    return mark_safe(f'<div class="sheet sheet-body look-{sheet.rules.game.look.style}">{runs}</div>')


@register.simple_tag
def sheet_sum(terms: tuple[Term, ...], name: str, total: str) -> SafeString:
    rows = "".join(f"<dt>{escape(term.label)}</dt><dd>{term.text}</dd>" for term in terms)
    foot = f'<dt class="total">{conditional_escape(name)}</dt><dd class="total">{escape(total)}</dd>'
    return mark_safe(f'<dl class="sheet-sum">{rows}{foot}</dl>')


def _section(sheet: Sheet | PublicSheet, block: Block, heading: int) -> str:
    shape, language = "tile" if block.style == "tiles" else "line", get_language()
    found = _rows(block)
    if isinstance(sheet, Sheet) and sheet.exempt:
        found = (row._replace(cost="", cost_terms=()) for row in found)
    rows = "".join(_rendered(sheet.rules, language, shape, row) for row in found)
    title = f"<h{heading}>{escape(block.title)}</h{heading}>"
    return f'<section class="sheet-section">{title}<div class="sheet-rows">{rows}</div></section>'


def _rows(block: Block) -> Iterator[Row]:
    yield from map(_line, block.lines)
    for figure in block.figures:
        text = number_text(figure.value, figure.signed)
        yield Row(figure.name, text, figure.terms, figure.unit, figure.summary, figure=figure.id)


def _line(line: PublicLine) -> Row:
    level, entry = number_text(line.level) if line.levelled else "", line.entry
    private = (number_text(line.paid), line.paid_terms, line.secret) if isinstance(line, Line) else ("", (), False)
    return Row(line.label, level, line.level_terms, "", entry.summary, entry.id, line.ratings, line.facts, *private)


@derived(size=1_500)
def _rendered(rules: Rules, language: str, shape: str, row: Row) -> str:
    html = render_to_string(f"characters/sheet/{shape}.html", {"row": row, "entry": rules.entries.get(row.trait)})
    return " ".join(html.split())
