"""What characters do between two games."""

from pydantic import Field, field_validator

from rules.engine.entries import Named
from rules.engine.fields import Id, Model, Text


class Category(Named):
    summary: Text = ""


class Downtime(Model):
    slots: Id  # The value on a sheet that says how many actions the character has.
    categories: tuple[Category, ...] = Field(min_length=1)
    events: tuple[Category, ...] = ()  # The kinds of between-game event.

    @field_validator("categories", "events")
    @classmethod
    def _each_once(cls, categories: tuple[Category, ...]) -> tuple[Category, ...]:
        ids = [category.id for category in categories]
        if twice := next((id for id in ids if ids.count(id) > 1), None):
            raise ValueError(f"{twice!r} is listed twice")
        return categories

    def category_name(self, id: str) -> str:
        """One that the pack has since dropped goes by its id."""
        return next((category.name for category in self.categories if category.id == id), id)
