"""What has become of an approved blueprint. Each deed records the whole of it."""

from collections.abc import Mapping
from typing import Any

from rules.engine.fields import Model
from rules.engine.gadgets import Blueprint, Components
from rules.engine.play.gadgets import Gadgets


class Gadget(Model):
    components: Components = ()  # Empty until it is built, and once it is taken apart.
    added: tuple[str, ...] = ()  # The type of each part that the GM has since added to the blueprint.
    side_effects: tuple[str, ...] = ()

    def but(self, **changes: Any) -> "Gadget":
        return self.model_copy(update=changes)

    def blueprint(self, book: Gadgets, choices: Mapping[str, Any]) -> Blueprint:
        parts = {part.id: choices.get(f"parts_{part.id}", 0) + self.added.count(part.id) for part in book.parts}
        return Blueprint(book, parts, choices["time_factor"], choices["difficulty"])
