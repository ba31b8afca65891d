"""From a ready-made character to a draft under some ruleset."""

from itertools import islice, product

from rules.engine.character.free_levels import without
from rules.engine.character.picks import Draft, Pick
from rules.engine.character.ratings import Build
from rules.engine.character.ready_made import Template
from rules.engine.errors import Unreadable
from rules.engine.packs.load import Pack
from rules.engine.points.starting_points import shortfalls
from rules.engine.ruleset.entries import Entry
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.propose import propose, starting_draft

# How many ways of answering what the rules require are tried for one concept.
MAX_TRIES = 12


def draft_of(rules: Rules, template: Template) -> Draft:
    """Its own picks, and whatever else a new character has or must choose under these rules."""
    for pick in template.picks:
        for trait in filter(None, (pick.trait, pick.base_trait)):
            # Rules that were pinned before the pack gained an entry have never heard of it.
            if trait not in rules.entries:
                raise Unreadable(f"uses {trait!r}, which these rules do not have", template.name)
    held = {pick.trait for pick in template.picks}
    picks = (*template.picks, *(pick for pick in starting_draft(rules).picks if pick.trait not in held))
    if template.role == "creature":
        overrides = {id: number for id, number in template.overrides.items() if id in rules.values}
        return Draft(picks=picks, exempt=True, overrides=overrides | without(template.lacks))
    wanted = [entry for entry in rules.required if entry.id not in held]
    picks = tuple(pick for pick in picks if all(pick.trait != entry.id for entry in wanted))
    drafts = [Draft(picks=(*picks, *more)) for more in islice(product(*map(_ways_to_take, wanted)), MAX_TRIES)]
    return next((draft for draft in drafts if propose(rules, None, draft).legal), drafts[0])


def as_printed(pack: Pack, rules: Rules, template: Template) -> Template:
    """With the same levels under `rules`: free ones that they lack are written in, and those that they add left out."""
    home = pack.rules(pack.with_required(template.modules))
    printed = Build(home, template.picks, without(template.lacks))
    here = Build(rules, [pick for pick in template.picks if pick.trait in rules.entries], without(template.lacks))
    picks = list(template.picks)
    for trait in dict.fromkeys((*home.grants, *rules.grants)):
        if trait in rules.entries and (line := printed.best(trait)):
            free = here.free_levels(trait)
            level = max(0, printed.level(trait) - (free.levels if free else 0))
            if level != line.level:
                picks = [*(pick for pick in picks if pick is not line), *[line.but(level=level)] * bool(level)]
    return template.but(picks=tuple(picks))


def transplanted(pack: Pack, rules: Rules, template: Template) -> Draft:
    """As an exempt draft."""
    return draft_of(rules, as_printed(pack, rules, template)).but(exempt=True)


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


def concepts(pack: Pack, rules: Rules) -> tuple[Template, ...]:
    """Those that a player could submit as they are, or once they have filled the campaign's quotas."""
    return tuple(each for each in pack.templates.values() if is_concept(rules, each))


def is_concept(rules: Rules, template: Template) -> bool:
    if template.role != "concept":
        return False
    try:
        sheet = propose(rules, None, draft_of(rules, template))
    except Unreadable:
        return False
    owed = {charge.pool: charge.points for charge in shortfalls(sheet.build, sheet.prices)}
    mendable = all(error.code == "overspent" and error.gap <= owed.get(error.rule, 0) for error in sheet.errors)
    return mendable and set(template.modules) <= set(rules.modules)
