"""The builder and the sheet on the landing page, drawn by their own templates from a ready-made character."""

from django.template.loader import render_to_string
from django.urls import get_script_prefix
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from characters.builder.views import sidebar
from characters.builder.views.rows import Rows
from characters.builder.views.shelves import Shelf
from characters.builder.views.workbench import ROW, section
from characters.cached_fragments import fragment
from rules.engine import Pack, Rules, Sheet, propose
from rules.engine.cache import cached_per_ruleset
from rules.engine.editing.guided_steps import guided_steps
from rules.engine.packs.ready_made_drafts import draft_of
from rules.games import games, play_under
from rules.glossary.links import explained

BOUGHT, TO_BUY = 2, 3


def showcase() -> SafeString:
    """The first starting concept of the first game that has one."""
    for pack in games().values():
        for template in pack.templates.values():
            if template.role == "concept":
                rules = pack.rules(pack.with_required(template.modules))
                return _markup(rules, pack, template.id, get_language(), get_script_prefix())
    return SafeString()


@cached_per_ruleset()  # Anyone may ask for the page, and it is the same for all.
def _markup(rules: Rules, pack: Pack, id: str, _language: str, _prefix: str) -> SafeString:
    template = pack.templates[id]
    sheet = propose(rules, None, draft_of(rules, template), template.name)
    context = {"pack": pack, "template": template, "sheet": sheet.public(), "look": rules.game.look}
    return render_to_string("characters/roster/showcase.html", context | _builder(sheet))


def _builder(finished: Sheet) -> dict[str, object]:
    """The character a few taps from done, on the step that sells what it still lacks."""
    rules, draft = finished.rules, finished.draft
    rated = [line for line in finished.lines if line.ratings and line.pick.level and not line.subject]
    traits = [line.entry.id for line in rated[: BOUGHT + TO_BUY]]
    picks = tuple(pick for pick in draft.picks if pick.trait not in traits[BOUGHT:])
    sheet = propose(rules, None, draft.but(picks=picks), finished.name)
    steps = guided_steps(rules, play_under(rules).steps).values()
    step = next((step for step in steps if step.entries.intersection(traits)), None)
    rows = (
        fragment(ROW)(row=row, kind="", summary=explained(rules, rules.entries[trait].summary), editable=True)
        for trait, row in Rows(sheet, {}, editable=True).of(traits).items()
    )
    return {
        "step_id": step and step.id,
        "step_links": [(each.id, each.name, "") for each in steps],
        "pools": sidebar.pools_markup(sheet, step.entries if step else frozenset()),
        "shelves": section(Shelf("showcase", "", traits), "", mark_safe("".join(rows))),
    }
