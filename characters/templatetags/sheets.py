"""The sections and rows of a sheet."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django import template
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString, mark_safe

from characters.cached_fragments import fragment
from characters.sheet.biography import as_html
from rules.engine import Block, Figure, Line, PublicLine, PublicSheet, Sheet, Term
from rules.engine.character.wording import number_text

register = template.Library()
register.filter("biography", as_html)
register.filter("points", number_text)


class Row(NamedTuple):
    """All that a row's template is told."""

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
    figure: str = ""  # The id of a derived value.


@register.inclusion_tag("characters/sheet/body.html")
def sheet_body(sheet: Sheet | PublicSheet, heading: int = 2) -> dict[str, object]:
    sections = [{"title": each.title, "style": each.style, "rows": _markup(sheet, each)} for each in sheet.sections]
    return {"sections": sections, "heading": f"h{heading}", "look": sheet.rules.game.look}


@register.simple_tag
def sheet_sum(terms: Iterable[Term], name: str, total: str) -> SafeString:
    return fragment("characters/sheet/sum.html")(terms=tuple(terms), name=conditional_escape(name), total=total)


def _markup(sheet: Sheet | PublicSheet, block: Block) -> SafeString:
    render, rows = fragment(f"characters/sheet/{'tile' if block.style == 'tiles' else 'line'}.html"), _rows(block)
    if isinstance(sheet, Sheet) and sheet.exempt:
        rows = (row._replace(cost="", cost_terms=()) for row in rows)
    return mark_safe("".join(render(row=row) for row in rows))


def _rows(block: Block) -> Iterator[Row]:
    yield from map(_line, block.lines)
    for figure in block.figures:
        text = number_text(figure.value, figure.signed)
        yield Row(figure.name, text, figure.terms, figure.unit, figure.summary, figure=figure.id)


def _line(line: PublicLine) -> Row:
    level, entry = number_text(line.level) if line.levelled else "", line.entry
    private = (number_text(line.paid), line.paid_terms, line.secret) if isinstance(line, Line) else ("", (), False)
    about = (entry.summary, entry.id, entry.effect, entry.challenge, entry.time)
    return Row(line.label, level, line.level_terms, "", *about, line.ratings, line.facts, *private)
