"""The figures that a sheet shows beside an item, such as a weapon's damage."""

from collections.abc import Iterable

from characters.gear.outfits import offer_under
from rules.engine import Pack, Rules
from rules.engine.cache import cached_per_ruleset
from rules.engine.character.belongings import Listed
from rules.engine.table.starting_gear import description_of
from rules.games import fitted_to, pack_in_request


def with_figures(items: Iterable[Listed], rules: Rules) -> list[Listed]:
    """Each item with its figures among its bonuses, and the rest of its words as its note."""
    return [_figured(rules, item) if item.gear else item for item in items]


@cached_per_ruleset(size=60_000)  # It describes the whole catalogue. An installed pack can be replaced.
def _descriptions(rules: Rules, _pack: Pack | None) -> dict[str, str]:
    offer, items = offer_under(rules), fitted_to(rules).gear.items
    return {id: offer[id].description if id in offer else description_of(item) for id, item in items.items()}


def _figured(rules: Rules, item: Listed) -> Listed:
    """Figures in its own note stand in place of the catalogue's."""
    lines = item.note.splitlines()
    figures = _figures_in(lines)
    if not figures and (listed := item.in_catalogue(fitted_to(rules).gear)):
        figures = _figures_in(_descriptions(rules, pack_in_request(rules))[listed.id].splitlines())
    note = "\n".join(line for line in lines if line not in figures)
    return item._replace(note=note, bonuses=(*figures, *item.bonuses))


def _figures_in(lines: Iterable[str]) -> list[str]:
    """Lines such as "Shots: 6 · Range: Long", as opposed to sentences."""
    return [line for line in lines if ": " in line and not line.endswith(".")]
