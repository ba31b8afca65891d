"""The parts of a sheet."""

from collections.abc import Iterable

from django import template
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString

from characters.cached_fragments import fragment
from characters.sheet import rows
from characters.sheet.biography import as_html
from characters.sheet.gear_figures import with_figures
from rules.engine import Term
from rules.engine.character.wording import number_text
from rules.engine.sheet.pools import shown_pools
from rules.engine.sheet.sheet import PoolTotal

register = template.Library()
register.filter("biography", as_html)
register.filter("points", number_text)
register.filter(shown_pools)
register.filter(with_figures)
register.simple_tag(rows.body, name="sheet_body")


@register.simple_tag
def sheet_sum(terms: Iterable[Term], name: str, total: str) -> SafeString:
    return fragment("characters/sheet/sum.html")(terms=tuple(terms), name=conditional_escape(name), total=total)


@register.simple_tag
def sheet_pools(pools: Iterable[PoolTotal]) -> SafeString:
    return fragment("characters/sheet/pools.html")(pools=pools) if (pools := tuple(pools)) else SafeString()


@register.simple_tag
def prices_switch() -> SafeString:
    """Until it is on, the style sheet hides the prices and pools of the sheet that it is in."""
    return fragment("characters/sheet/prices_switch.html")()
