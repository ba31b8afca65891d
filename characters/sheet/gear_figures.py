"""The figures that a sheet shows beside an item, such as a weapon's damage."""

from collections.abc import Iterable

from rules.engine import Pack, Rules
from rules.engine.cache import cached_per_ruleset
from rules.engine.character.belongings import Listed
from rules.engine.play_schemas.money import Money
from rules.engine.table.starting_gear import description_of, on_offer
from rules.games import fitted_to, pack_in_request


def with_figures(items: Iterable[Listed], rules: Rules) -> list[Listed]:
    """Each item with its figures among its bonuses, and the rest of its words as its note."""
    return [_figured(rules, item) if item.gear else item for item in items]


@cached_per_ruleset(size=60_000)  # It describes the whole catalogue. An installed pack can be replaced.
def _catalogue(rules: Rules, _pack: Pack | None) -> dict[str, tuple[str, str]]:
    """Each item's name and description, by id."""
    fitted = fitted_to(rules)
    offer = on_offer(fitted.gear, fitted.play.money or Money(), rules)
    return {
        id: (item.name, offer[id].description if id in offer else description_of(item))
        for id, item in fitted.gear.items.items()
    }


def _figured(rules: Rules, item: Listed) -> Listed:
    """Figures in its own note stand in place of the catalogue's. A GM may have renamed it to hide what it is."""
    name, description = _catalogue(rules, pack_in_request(rules)).get(item.gear, ("", ""))
    lines = item.note.splitlines()
    figures = _figures_in(lines)
    if not figures and name.casefold() == item.name.casefold():
        figures = _figures_in(description.splitlines())
    note = "\n".join(line for line in lines if line not in figures)
    return item._replace(note=note, bonuses=(*figures, *item.bonuses))


def _figures_in(lines: Iterable[str]) -> list[str]:
    """Lines such as "Shots: 6 · Range: Long", as opposed to sentences."""
    return [line for line in lines if ": " in line and not line.endswith(".")]
