"""A ruleset's steps: those that its pack declares, completed from its kinds."""

from typing import NamedTuple

from rules.engine.cache import cached_per_ruleset
from rules.engine.character.wording import joined
from rules.engine.play_schemas.guide.steps import REQUIRED, Page, Step, Steps
from rules.engine.ruleset.rules import Rules
from rules.engine.ruleset.schema import Kind

PAGES: dict[Page, tuple[str, str]] = {
    "concept": ("Concept", "Say in a few words who your character is. You can change everything later."),
    "gear": ("Gear", "Choose what your character carries. Write in anything that the lists lack."),
    "story": ("Story", "Say who your character is and what they want. A few lines are enough."),
    "check": ("Check", "See whether anything is left to do. Then finish the character."),
}


class GuidedStep(NamedTuple):
    id: str
    name: str
    summary: str
    page: Page | None = None
    entries: frozenset[str] = frozenset()
    by_category: tuple[str, ...] = ()  # The kinds that are grouped by category. Each other kind is one group.
    suggests: tuple[str, ...] = ()


@cached_per_ruleset()  # Every click needs its step's entries.
def guided_steps(rules: Rules, declared: Steps | None) -> dict[str, GuidedStep]:
    """By id. Every entry on offer is in exactly one. A required choice comes first, as it can change the rest."""
    steps = list(declared.steps) if declared else [_page("concept"), _page("gear"), _page("story")]
    if not any(step.page == "check" for step in steps):
        steps.append(_page("check"))
    homes = {kind: step.id for step in steps for kind in step.kinds if kind in rules.kinds}
    for kind in rules.kinds.values():
        if kind.id not in homes:
            alike = (home for id, home in homes.items() if declared and _paid_alike(kind, rules.kinds[id]))
            homes[kind.id] = next(alike, "") or _add_step(steps, kind)
    required = [entry for entry in rules.on_offer if entry.required and not rules.kinds[entry.kind].everyone]
    first = frozenset(entry.id for entry in required)
    found = {}
    if required:
        names = joined(entry.name for entry in required)
        summary = f"Every character must choose {names}. It can change your points and limits, so do it first."
        found[REQUIRED] = GuidedStep(REQUIRED, required[0].name if len(first) == 1 else "Basics", summary, None, first)
    for step in steps:
        own = frozenset(id for id, entry in rules.entries.items() if homes[entry.kind] == step.id) - first
        if step.page:
            found[step.page] = GuidedStep(step.page, step.name, step.summary or PAGES[step.page][1], step.page)
        elif any(not rules.entries[id].unavailable for id in own):
            found[step.id] = GuidedStep(step.id, step.name, step.summary, None, own, step.kinds, step.suggests)
    return found


def _page(page: Page) -> Step:
    return Step(id=page, name=PAGES[page][0], page=page)


def _paid_alike(one: Kind, other: Kind) -> bool:
    return (one.pool, one.earns, one.everyone) == (other.pool, other.earns, other.everyone)


def _add_step(steps: list[Step], kind: Kind) -> str:
    """After the last step that sells anything."""
    what = "Raise or lower each one with + and −." if kind.everyone else "Add those that fit your character with +."
    step = Step(id=f"kind-{kind.id}", name=kind.plural, summary=f"{kind.summary} {what}".strip(), kinds=(kind.id,))
    earlier = [n for n, each in enumerate(steps, 1) if each.kinds or each.page == "concept"]
    steps.insert(max(earlier, default=0), step)
    return step.id
