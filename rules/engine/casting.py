"""From a ready-made character to a draft under some ruleset."""

from functools import lru_cache
from itertools import islice, product

from .character import Draft, Pick
from .entries import Entry
from .errors import Unreadable
from .evaluation import propose, starting_draft
from .opening import shortfalls
from .packs import Pack
from .readymade import Template
from .ruleset import Rules

# How many ways of answering what the rules require are tried for one concept.
MAX_TRIES = 12


def draft_of(rules: Rules, template: Template) -> Draft:
    """Its own picks, and whatever else a new character has or must choose under these rules."""
    for pick in template.picks:
        for trait in filter(None, (pick.trait, pick.based_on.partition(":")[0].strip())):
            # Rules that were pinned before the pack gained an entry have never heard of it.
            if trait not in rules.entries:
                raise Unreadable(f"uses {trait!r}, which these rules do not have", template.name)
    held = {pick.trait for pick in template.picks}
    picks = (*template.picks, *(pick for pick in starting_draft(rules).picks if pick.trait not in held))
    if template.role == "creature":
        overrides = {id: number for id, number in template.overrides.items() if id in rules.values}
        return Draft(picks=picks, exempt=True, overrides=overrides)
    wanted = [entry for entry in rules.required if entry.id not in held]
    picks = tuple(pick for pick in picks if all(pick.trait != entry.id for entry in wanted))
    drafts = [Draft(picks=(*picks, *more)) for more in islice(product(*map(_ways_to_take, wanted)), MAX_TRIES)]
    return next((draft for draft in drafts if propose(rules, None, draft).legal), drafts[0])


def transplanted(pack: Pack, rules: Rules, template: Template) -> Draft:
    """As an exempt draft. Free levels from a module that is off under `rules` are written in, so that none is lost."""
    home = pack.rules(pack.with_required(template.modules))
    lost = (home.grants.keys() - rules.grants.keys()) & rules.entries.keys()
    lines = propose(home, None, draft_of(home, template)).lines
    kept = [Pick(trait=line.entry.id, level=line.level) for line in lines if line.entry.id in lost]
    draft = draft_of(rules, template)
    picks = (*(pick for pick in draft.picks if pick.trait not in lost), *kept)
    return draft.model_copy(update={"picks": picks, "exempt": True})


def _ways_to_take(entry: Entry) -> list[Pick]:
    """Defaults first. An entry that asks for a subject or a price is given none, and leaves the draft illegal."""
    answers: list[list[tuple[str, int | str]]] = [
        [
            (option.id, id)
            for id in sorted((choice.id for choice in option.choices), key=lambda id: id != option.default)
        ]
        or [(option.id, option.min)]
        for option in entry.options
    ]
    ways = islice(product(*answers), MAX_TRIES)
    return [Pick(trait=entry.id, level=entry.start or 1, options=dict(options)) for options in ways]


@lru_cache(maxsize=128)
def concepts(pack: Pack, rules: Rules) -> tuple[Template, ...]:
    """Those that a player could submit as they are, or once they have filled the campaign's quotas."""
    return tuple(each for each in pack.templates.values() if each.role == "concept" and _is_legal(rules, each))


def _is_legal(rules: Rules, template: Template) -> bool:
    try:
        sheet = propose(rules, None, draft_of(rules, template))
    except Unreadable:
        return False
    owed = {charge.pool: charge.points for charge in shortfalls(sheet.build, sheet.prices)}
    mendable = all(error.code == "overspent" and error.gap <= owed.get(error.rule, 0) for error in sheet.errors)
    return mendable and set(template.modules) <= set(rules.modules)
