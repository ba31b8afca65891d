"""The order in which a new player is led through a character."""

from typing import Literal

from pydantic import Field, model_validator

from rules.engine.fields import Ids, Model, Text
from rules.engine.ruleset.entries import Named

# The builder's other views, and the step that it adds for required entries.
ALL, PICKS, ADVANCE, REQUIRED = "all", "picks", "advance", "required"
Page = Literal["concept", "gear", "story", "check"]


class Step(Named):
    """It sells the entries of some `kinds`, or is one of the builder's own pages."""

    summary: Text = ""
    kinds: Ids = ()
    page: Page | None = None
    suggests: Ids = ()  # Shown first to a character whose concept and kits suggest too few.

    @model_validator(mode="after")
    def _has_one_job(self) -> "Step":
        if bool(self.kinds) == bool(self.page):
            raise ValueError("a step has either `kinds` or `page`")
        if self.kinds and self.id in (ALL, PICKS, ADVANCE, REQUIRED, "concept", "gear", "story", "check"):
            raise ValueError(f"the id {self.id!r} is the builder's own; give the step another `id`")
        return self


class Steps(Model):
    steps: tuple[Step, ...] = Field(min_length=1, max_length=20)

    @model_validator(mode="after")
    def _nothing_twice(self) -> "Steps":
        for names in ([s.page or s.id for s in self.steps], [kind for s in self.steps for kind in s.kinds]):
            if twice := [name for name in names if names.count(name) > 1]:
                raise ValueError(f"{twice[0]!r} is listed twice")
        return self
