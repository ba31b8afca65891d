"""The questions that a game asks about a character's past and motives."""

from typing import Self

from pydantic import Field, model_validator

from rules.engine.fields import Model, Text
from rules.engine.ruleset.entries import Named

MAX_QUESTIONS = 20


class Question(Named):
    """Its name heads the answer on a sheet."""

    ask: Text = ""
    example: Text = ""


class Story(Model):
    questions: tuple[Question, ...] = Field(min_length=1, max_length=MAX_QUESTIONS)

    @model_validator(mode="after")
    def _each_once(self) -> Self:
        ids = [question.id for question in self.questions]
        if twice := [id for id in ids if ids.count(id) > 1]:
            raise ValueError(f"the question {twice[0]!r} is declared twice")
        return self
