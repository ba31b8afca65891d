"""The parts of a sheet."""

from django import template
from django.utils.safestring import SafeString

from characters.cached_fragments import fragment
from characters.sheet.biography import as_html
from characters.sheet.gear_figures import with_figures
from characters.sheet.views import markup, sections
from rules.engine.character.wording import number_text
from rules.engine.sheet.pools import shown_pools

register = template.Library()
register.filter("biography", as_html)
register.filter("points", number_text)
register.filter(shown_pools)
register.filter(with_figures)
register.simple_tag(sections.body, name="sheet_body")
register.simple_tag(markup.facts, name="sheet_facts")
register.simple_tag(markup.pools, name="sheet_pools")
register.simple_tag(markup.sum_of, name="sheet_sum")


@register.simple_tag
def prices_switch() -> SafeString:
    """Until it is on, the style sheet hides the prices and pools of the sheet that it is in."""
    return fragment("characters/sheet/prices_switch.html")()
