"""What stays in view beside the rows: pools, problems, and the miniature of the sheet."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import replace

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from characters.builder.steps import builder_address, step_spending
from characters.builder.views.rows import Flag, Rows, flag_of
from characters.cached_fragments import fragment
from characters.models import Character, Review
from rules.engine import Figure, Problem, Rules, Sheet, remedy
from rules.engine.cache import cached_per_ruleset
from rules.engine.character.wording import label_of, number_text
from rules.engine.editing.offers import lines_offered
from rules.engine.points.price_terms import tariff_of
from rules.engine.ruleset.schema import Kind
from rules.engine.sheet.pools import shown_pools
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


def parts_of(
    character: Character, sheet: Sheet, remedies: Mapping[str, str], entries: frozenset[str]
) -> dict[str, SafeString]:
    """What every click renews, by the id of the element that holds it."""
    flags = tuple(_flags(character, sheet, remedies))
    return {
        "pools": pools_markup(sheet, entries),
        "undo": part("undo", last_edit=character.last_edit, editable=is_open(character)),
        "tally": part("tally", errors=sum(flag.error for flag in flags)),
        # A warning is on its row and on the Check step.
        "problems": part(
            "problems", flags=tuple(flag for flag in flags if flag.error), moves=_moves_on(character, sheet)
        ),
    }


def _moves_on(character: Character, sheet: Sheet) -> str:
    """The step on which to move points, if that could end a shortage."""
    terms = sheet.rules.game.transfers if sheet.creation and not sheet.owner and is_open(character) else None
    short = next((id for id in terms.pools if sheet.left[id] < 0), None) if terms else None
    return step_spending(character, sheet, short).id if short else ""


def _flags(character: Character, sheet: Sheet, remedies: Mapping[str, str]) -> Iterator[Flag]:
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
    return flag._replace(href=builder_address(character, problem.part) + row)


def pools_markup(sheet: Sheet, entries: frozenset[str]) -> SafeString:
    """The pools that pay for these entries or, with none given, all that are in use. A shortage always shows."""
    rules, pools = sheet.rules, shown_pools(sheet)
    quotas = {quota.name: quota.pool for quota in rules.game.quotas}
    if entries:
        own, quotas = _paying_for(rules, entries)
        dry = (pool.id for pool in sheet.pools if pool.id in own and (pool.left <= 0 or not sheet.creation))
        own = own.union(*(rules.pools[id].draws_on for id in dry))
        pools = [pool for pool in pools if pool.id in own or pool.left < 0]
    return mark_safe("".join((*map(_pool_markup, pools), *_held_back(pools), *_quota_markup(sheet, quotas))))


@cached_per_ruleset()  # A click would otherwise read each entry of its step.
def _paying_for(rules: Rules, entries: frozenset[str]) -> tuple[frozenset[str], dict[str, str]]:
    """Their pools, and by name the pool of each quota that they fill or that one of their pools pays for."""
    pools = frozenset(filter(None, (rules.entries[id].pool for id in entries)))
    return pools, {q.name: q.pool for q in rules.game.quotas if q.pool in pools or entries & rules.select(q.of)}


def _pool_markup(pool: PoolTotal) -> SafeString:
    """Nearly every click gives a pool figures that no page has had, so the cache of `part` would seldom serve."""
    spent, received = number_text(pool.spent), number_text(pool.received)
    said = _("%(spent)s of %(received)s spent.") % {"spent": spent, "received": received}
    if pool.spendable > pool.left:
        more = _("Counting other pools that it can draw on, it can pay %(points)s.") % {"points": pool.spendable}
        said = f"{said} {more}"
    terms = "".join(f"<div><dt>{escape(term.label)}</dt><dd>{term.text}</dd></div>" for term in pool.terms)
    short, word = (" short", _("over")) if pool.left < 0 else ("", _("left"))
    return SafeString(
        f'<details id="pool-{pool.id}" name="pool" class="pool{short}"><summary><span>{escape(pool.name)}</span> '
        f"<b>{abs(pool.left)}</b> <small>{escape(word)}</small>"
        f'<meter aria-hidden="true" value="{pool.left}" max="{received}"></meter></summary> '
        f'<div><dl class="terms">{terms}</dl> <p>{escape(said)}</p></div></details>'
    )


def _held_back(pools: Iterable[PoolTotal]) -> Iterator[SafeString]:
    """In a rework, a pool may show points that only an advance can spend."""
    for pool in pools:
        if pool.spendable < pool.left:
            yield part("held_back", title=pool.name, usable=pool.spendable, kept=pool.left - pool.spendable)


def _quota_markup(sheet: Sheet, payers: Mapping[str, str]) -> Iterator[SafeString]:
    """A quota stands with the pools, because one of them pays for its shortfall."""
    for name, held, wanted in sheet.quotas if sheet.creation else ():
        if name in payers:
            pool = sheet.rules.pools[payers[name]].name
            yield part("quota", title=name, held=held, wanted=wanted, short=wanted - held, pool=pool)


def small_lines(sheet: Sheet, trait: str) -> str:
    """One entry in the miniature. A click puts a new one in its place by its `value`."""
    entry, build, lines = sheet.rules.entries[trait], sheet.shown, []
    tile = sheet.rules.kinds[entry.kind].everyone
    for pick in lines_offered(sheet, entry):
        label, level = escape(label_of(sheet.rules, pick)), build.total(pick)
        if tile:
            lines.append(f"<p><bdi>{label}</bdi> <b>{level}</b></p>")
        elif level:
            best = max((figure.value for figure in build.ratings(entry, pick, level)), default=None)
            rating = "" if best is None else f" <b>{number_text(best)}</b>"
            levels = f" <i>{level}</i>" if tariff_of(build, entry, pick).levelled else ""
            lines.append(f"<p><bdi>{label}</bdi>{levels}{rating}</p>")
    return f'<li id="m-{trait}" value="{sheet.rules.order[trait]}">{"".join(lines)}</li>'


def miniature(rows: Rows) -> list[tuple[Kind, SafeString]]:
    """Every kind has its place, even while it is empty, so that a click can fill it."""
    rules = rows.sheet.rules
    lines: dict[str, list[str]] = {id: [] for id in rules.kinds}
    for trait in rows.owned:
        if "<p>" in (markup := small_lines(rows.sheet, trait)):
            lines[rules.entries[trait].kind].append(markup)
    return [(rules.kinds[id], mark_safe("".join(each))) for id, each in lines.items()]


def figure_markup(sheet: Sheet, figure: Figure) -> SafeString:
    hidden = sheet.rules.values[figure.id].hide_zero and not figure.value
    return SafeString() if hidden else part("figure", figure=figure)


def figure_groups(sheet: Sheet) -> list[tuple[str, SafeString]]:
    """Every value has its place, even while it is hidden, so that a click can fill it."""
    groups: dict[str, list[str]] = {}
    for id, figure in sheet.values.items():
        groups.setdefault(sheet.rules.values[id].group, []).append(
            f'<div id="v-{id}">{figure_markup(sheet, figure)}</div>'
        )
    titled = ((each.title, groups[each.values]) for each in sheet.rules.sections if each.values in groups)
    return [(title, mark_safe("".join(figures))) for title, figures in titled]
