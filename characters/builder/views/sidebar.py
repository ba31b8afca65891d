"""What stays in view beside the rows: pools, problems, derived values and the search."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from django.utils.safestring import SafeString, mark_safe

from characters.builder.views.linked_switcher import address_of
from characters.builder.views.rows import Flag, flag_of
from characters.cached_fragments import fragment
from characters.models import Character, Review
from rules.engine import Figure, Problem, Sheet, remedy
from rules.engine.character.wording import number_text
from rules.engine.sheet.sheet import PoolTotal

# Each remedy is a trial edit. Later problems get theirs as the first ones are mended.
MAX_REMEDIES = 8


def is_open(character: Character) -> bool:
    return character.in_play and character.review != Review.WAITING


def remedies_for(character: Character, sheet: Sheet) -> dict[str, str]:
    """The words on each remedy's button, by the key of its problem."""
    problems = [p for p in sheet.problems if p.is_error and p.mends][:MAX_REMEDIES] if is_open(character) else []
    return {problem.key: found.text for problem in problems if (found := remedy(sheet, [problem]))}


def part(name: str, **context: Hashable) -> SafeString:
    return fragment(f"characters/builder/sidebar.html#{name}")(**context)


def parts_of(character: Character, sheet: Sheet, remedies: dict[str, str]) -> dict[str, SafeString]:
    """What every click renews, by the id of the element that holds it."""
    flags = tuple(_flags(character, sheet, remedies))
    return {
        "pools": mark_safe("".join((*map(_pool_markup, sheet.pools), *_held_back(sheet), *_quota_markup(sheet)))),
        "undo": part("undo", last_edit=character.last_edit, editable=is_open(character)),
        "tally": part("tally", errors=sum(flag.error for flag in flags)),
        "problems": part("problems", flags=flags),
    }


def _flags(character: Character, sheet: Sheet, remedies: dict[str, str]) -> Iterator[Flag]:
    """A linked character's page also tells of errors elsewhere, since they too stand in the way of submitting."""
    for problem in sheet.problems:
        yield _elsewhere(character, problem) if problem.part else flag_of(problem, remedies.get(problem.key, ""))
    if sheet.owner and sheet.part:
        for problem in sheet.owner.errors:
            if not problem.part:
                yield _elsewhere(character, replace(problem, message=f"{character.name}: {problem.message}"))
            elif problem.part != sheet.part.id:
                yield _elsewhere(character, problem)


def _elsewhere(character: Character, problem: Problem) -> Flag:
    flag = flag_of(problem)
    row = flag.trait and f"?show=row:{flag.trait}#e-{flag.trait}"
    return flag._replace(href=address_of(character, problem.part) + row)


def _pool_markup(pool: PoolTotal) -> SafeString:
    return part("pool", pool=pool, spent=number_text(pool.spent), received=number_text(pool.received))


def _held_back(sheet: Sheet) -> Iterator[SafeString]:
    """In a rework, a pool may show points that only an advance can spend."""
    for pool in sheet.pools:
        if pool.spendable < pool.left:
            yield part("held_back", title=pool.name, usable=pool.spendable, kept=pool.left - pool.spendable)


def _quota_markup(sheet: Sheet) -> Iterator[SafeString]:
    """A quota stands with the pools, because one of them pays for its shortfall."""
    payers = {quota.name: sheet.rules.pools[quota.pool].name for quota in sheet.rules.game.quotas}
    for name, held, wanted in sheet.quotas if sheet.creation else ():
        yield part("quota", title=name, held=held, wanted=wanted, short=wanted - held, pool=payers[name])


def figure_markup(sheet: Sheet, figure: Figure) -> SafeString:
    hidden = sheet.rules.values[figure.id].hide_zero and not figure.value
    return SafeString() if hidden else part("figure", figure=figure)


def figure_groups(sheet: Sheet) -> list[tuple[str, dict[str, SafeString]]]:
    """Every value has its place, even while it is hidden, so that a click can fill it."""
    groups: dict[str, dict[str, SafeString]] = {}
    for id, figure in sheet.values.items():
        groups.setdefault(sheet.rules.values[id].group, {})[id] = figure_markup(sheet, figure)
    return [(each.title, groups[each.values]) for each in sheet.rules.sections if each.values in groups]
