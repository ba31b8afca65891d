"""The steps that one character is led through, and the bar that links them."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from characters.builder import comment_links
from characters.gear.outfits import chooses_gear
from characters.models import Character
from rules.engine import Sheet, starting_draft
from rules.engine.editing.guided_steps import GuidedStep, guided_steps
from rules.engine.play_schemas.guide.steps import ADVANCE, ALL, PICKS, REQUIRED
from rules.games import play_under
from rules.glossary.links import explained
from web.links import url

OWN_ROUTES = {"gear": "gear_step", "story": "story_step", "check": "submit"}


class Link(NamedTuple):
    id: str
    name: str
    href: str


def steps_of(character: Character, sheet: Sheet) -> dict[str, GuidedStep]:
    """By id, in order."""
    steps = guided_steps(sheet.rules, play_under(sheet.rules).steps)
    left_out = {"check"} if character.npc else set()
    if sheet.part or character.checkpoint:
        left_out.add("story")
    if sheet.part or not chooses_gear(character):
        left_out.add("gear")
    if sheet.part or not sheet.creation:
        left_out.add("concept")
    if sheet.part:
        left_out |= {id for id, step in steps.items() if step.entries and not any(map(sheet.may_hold, step.entries))}
    steps = {id: step for id, step in steps.items() if id not in left_out}
    if sheet.creation:
        return steps
    summary = _("Raise what you have, or add something new. Your sheet changes when the advance is final.")
    return {ADVANCE: GuidedStep(ADVANCE, _("Spend"), summary)} | {id: s for id, s in steps.items() if id != REQUIRED}


def opening(character: Character, sheet: Sheet, trait: str = "") -> str:
    """Where the builder opens: on an entry that was asked for, at the start of a new draft, or on what there is."""
    steps = steps_of(character, sheet)
    if asked := next((id for id, step in steps.items() if trait in step.entries), None):
        return asked
    if not sheet.creation:
        return ADVANCE
    required = steps[REQUIRED].entries if REQUIRED in steps else frozenset()
    if not all(map(sheet.build.best, required)):
        return REQUIRED
    return PICKS if is_begun(sheet) else next((id for id in steps if id not in (*OWN_ROUTES, REQUIRED)), ALL)


def is_begun(sheet: Sheet) -> bool:
    """Whether a new character has more than it started with, and its required choices."""
    started = {pick.trait: pick.level for pick in starting_draft(sheet.rules).picks}
    required = {entry.id for entry in sheet.rules.required if not sheet.rules.kinds[entry.kind].everyone}
    return any(pick.level != started.get(pick.trait) for pick in sheet.draft.picks if pick.trait not in required)


def builder_address(character: Character, part: str = "") -> str:
    return url("part_builder", character.id, part) if part else url("builder", character.id)


def step_address(character: Character, step: str, part: str = "") -> str:
    if step in OWN_ROUTES:
        return url(OWN_ROUTES[step], character.id)
    return f"{builder_address(character, part)}?step={step}"


def step_spending(character: Character, sheet: Sheet, pool: str) -> Link:
    """The first step that sells something paid from this pool, or else the list of all entries."""
    rules, part = sheet.rules, sheet.part.id if sheet.part else ""
    for step in steps_of(character, sheet).values():
        entries = (rules.entries[id] for id in step.entries if step.id != REQUIRED)
        if step.id == ADVANCE or any(each.pool == pool and not rules.kinds[each.kind].earns for each in entries):
            return Link(step.id, step.name, step_address(character, step.id, part))
    return Link(ALL, _("All entries"), step_address(character, ALL, part))


def frame(character: Character, sheet: Sheet, current: str) -> dict[str, Any]:
    """What step_bar.html and step_page.html need. `step` is None where the character has no such step."""
    steps, part = steps_of(character, sheet), sheet.part.id if sheet.part else ""
    links = [Link(id, step.name, step_address(character, id, part)) for id, step in steps.items()]
    at = list(steps).index(current) if current in steps else None
    views = {PICKS: _("My picks"), ALL: _("All entries")}
    comments = list(comment_links.linked(character, sheet, steps)) if character.open_comments else []
    return {
        "comment_links": comments,
        "commented": {each.step for each in comments},
        "character": character,
        "step": steps.get(current),
        "step_summary": current in steps and explained(sheet.rules, steps[current].summary),
        "step_id": current,
        "step_links": links,
        "view_links": [Link(id, name, step_address(character, id, part)) for id, name in views.items()],
        "step_before": links[at - 1] if at else None,
        "step_after": links[at + 1] if at is not None and links[at + 1 :] else None,
    }
