"""House rules with hostile text in every word that a ruleset has. A form writes only a few, but a file brings any."""

from typing import get_args

from pydantic import BaseModel

from rules.engine.ruleset.entries import Entry
from rules.engine.ruleset.merge import BY_ID
from rules.engine.ruleset.schema import Layer
from tests.safety.markers import marked, word

WORDS = "The rules' other words"
SOME = {"name": "Some"}
TEST = {"test": "0", "text": "Some"}
# One of each thing that an entry or a ruleset can have, where the games have none or declare it in another way.
ORNATE = {
    "id": "ornate",
    "name": "Some",
    "kind": "skill",
    "subject_optional": True,
    "options": [{**SOME, "choices": [SOME], "default": "some"}],
    "base": {"entries": [word("Entry.name")], "optional": True},
    "rules": [{"needs": TEST, "severity": "warning"}],
    "rating": [{**SOME, "formula": "1"}],
    "bonuses": [{"ratings": {"entries": ["ornate"]}, "add": "1"}],
    "uses": [{"count": "1", "per": "Some"}],
    "values": [{**SOME, "formula": "1", "group": "ornaments"}],
    "facts": {"Some": "Some"},
}
# Each names another thing by its words, or would take an entry off the market.
LEFT_ALONE = {"Selector.categories", "Base.categories", "Section.before", "Entry.unavailable"}


def models_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for each in get_args(annotation):
        yield from models_in(each)


def holds_words(field):
    """Whether it is a `Label`, a `Text` or a `Template`, or several, as against an id or a formula."""
    return "_storable" in repr((field.annotation, field.metadata))


def hostile(value):
    if isinstance(value, tuple):
        return tuple(map(hostile, value))
    if not isinstance(value, BaseModel):
        return value
    changes = {}
    for name, field in type(value).model_fields.items():
        held = getattr(value, name)
        if holds_words(field) and f"{type(value).__name__}.{name}" not in LEFT_ALONE:
            text = marked(WORDS)
            if "_checked_template" in repr((field.annotation, field.metadata)):
                text = text.replace("{", "(").replace("}", ")")  # Its braces hold formulas.
            changes[name] = {dict: {text: text}, tuple: (text,)}.get(type(held), text)
        else:
            changes[name] = hostile(held)
    return value.model_copy(update=changes)


def reworded(game, cost):
    """Declares again all that the resolved `game` has, but for its entries, which would be too many."""
    pool, entry = game.pools[0].id, Entry.model_validate({**ORNATE, "cost": cost})
    added = Layer.model_validate(
        {
            "incomes": [{**SOME, "pool": pool, "add": "50"}],
            "grants": [{**SOME, "trait": "haggling", "level": "ornate"}],
            "quotas": [{**SOME, "of": {"entries": ["ornate"]}, "points": "0", "pool": pool}],
            "changes": [{"text": "Some"}],
            "sheet": [{"title": "Some", "values": "ornaments"}],
        }
    )
    again = {name: (*getattr(game, name), *getattr(added, name)) for name in BY_ID if name != "entries"}
    layer = added.model_copy(update={**again, "entries": (entry,), "awards": game.awards})
    return hostile(layer).model_dump(mode="json", exclude_defaults=True)
