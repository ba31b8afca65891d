"""Ready-made characters: creatures for GMs to copy, and concepts for players to start from."""

from collections.abc import Collection, Iterable, Mapping
from typing import Literal

from pydantic import Field

from rules.engine.character.picks import MAX_PICKS, Pick, check_pick_ids
from rules.engine.errors import Unreadable, unknown
from rules.engine.fields import Id, Ids, Label, Model, Text, Whole
from rules.engine.ruleset.entries import Named
from rules.engine.ruleset.schema import MAX_ENTRIES, Layer

FOLDER = "ready-made"


class Template(Named):
    role: Literal["creature", "concept"]  # A creature is exempt from the build rules; a concept obeys them.
    group: Label = ""
    tags: Ids = ()
    summary: Text = ""
    modules: Ids = ()
    picks: tuple[Pick, ...] = Field(max_length=MAX_PICKS)
    overrides: dict[Id, Whole] = Field(default_factory=dict)  # Derived values that are given, not computed.
    lacks: Ids = ()  # Entries in which it has no free levels and, without a level, no rating.
    facts: dict[Label, Text] = Field(default_factory=dict)
    note: Text = ""
    reconstructed: bool = False  # Its numbers are ours, where the book's are lost or were never given.


class TemplateFile(Model):
    templates: tuple[Template, ...] = Field(max_length=MAX_ENTRIES)


def checked(
    files: Mapping[str, TemplateFile], layers: Iterable[Layer], modules: Collection[str]
) -> dict[str, Template]:
    """The templates of these files, by id. They may name whatever any layer of their pack declares."""
    layers = list(layers)
    entries = {entry.id for layer in layers for entry in layer.entries}
    values = {value.id for layer in layers for value in layer.values}
    found: dict[str, Template] = {}
    for file, contents in files.items():
        for template in contents.templates:
            try:
                if template.id in found:
                    raise Unreadable("is declared twice")
                _check(template, entries, values, modules)
            except Unreadable as error:
                raise error.within(file, template.name) from None
            found[template.id] = template
    return found


def _check(template: Template, entries: Collection[str], values: Collection[str], modules: Collection[str]) -> None:
    for module in template.modules:
        if module not in modules:
            raise unknown("module", module, modules, "modules")
    for number, pick in enumerate(template.picks):
        check_pick_ids(pick, entries, f"picks[{number}]")
    for value in template.overrides:
        if value not in values:
            raise unknown("value", value, values, "overrides")
    for trait in template.lacks:
        if trait not in entries:
            raise unknown("trait", trait, entries, "lacks")
    for field in ("overrides", "lacks"):
        if getattr(template, field) and template.role == "concept":
            raise Unreadable("are only for a creature: a concept obeys the rules", field)
