"""What a player has written in answer to a game's questions about their character."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, Field

from rules.engine.fields import Id, Label, Model, Text

MAX_ANSWER = 10_000
MAX_ANSWERS = 40


class Answer(Model):
    id: Id  # The question's.
    question: Label  # As it was named then, so that the answer outlasts it.
    text: Annotated[Text, Field(max_length=MAX_ANSWER)]


def _each_once(answers: tuple[Answer, ...]) -> tuple[Answer, ...]:
    ids = [answer.id for answer in answers]
    if twice := [id for id in ids if ids.count(id) > 1]:
        raise ValueError(f"{twice[0]!r} is answered twice")
    return answers


Answers = Annotated[tuple[Answer, ...], Field(max_length=MAX_ANSWERS), AfterValidator(_each_once)]


def as_markdown(concept: str, biography: str, answers: Iterable[Answer], label: str = "Concept:") -> str:
    """All three, for a place that has room for a biography alone."""
    sections = (f"# {answer.question}\n\n{answer.text}" for answer in answers)
    return "\n\n".join(filter(None, (concept and f"{label} {concept}", biography, *sections)))
