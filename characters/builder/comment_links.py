"""Where in the builder each of a GM's comments is: the step that it marks, and the link that leads to it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from characters.models import Character
from characters.review import comments
from characters.sheet.authorship import CONCEPT
from rules.engine import Sheet
from rules.engine.editing.guided_steps import GuidedStep
from rules.engine.play_schemas.guide.steps import REQUIRED
from web.links import url


class Linked(NamedTuple):
    label: str
    text: str
    href: str  # Empty if what it is about is gone.
    step: str


def linked(character: Character, sheet: Sheet, steps: Mapping[str, GuidedStep]) -> Iterator[Linked]:
    """`steps` are those of `sheet`, which may be a linked character's."""
    builder, whole, own = url("builder", character.id), sheet.whole, sheet.part.id if sheet.part else ""
    for comment in comments.open_on(character):
        (part, trait), href, step = comment.line, "", ""
        if trait:
            if trait in whole.rules.entries and (not part or part in whole.parts):
                page = url("part_builder", character.id, part) if part else builder
                href = f"{page}?show=row:{trait}#e-{trait}"
                sellers = (id for id, each in steps.items() if part == own and trait in each.entries)
                step = min(sellers, key=lambda id: id == REQUIRED, default="")
        elif comment.place == comments.GEAR:
            href, step = url("gear_step", character.id), "gear"
        elif comment.place == CONCEPT and not character.advancing:
            href, step = f"{builder}?step=concept", "concept"
        else:
            route = "profile" if character.checkpoint else "story_step"
            href, step = f"{url(route, character.id)}#{comment.anchor}", "story"
        yield Linked(comment.label, comment.text, href, step)
