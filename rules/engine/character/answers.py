"""What a player has written in answer to the questions about their character."""

import re
from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, Field

from rules.engine.fields import Id, Label, Model, Text

MAX_ANSWER = 10_000
MAX_ANSWERS = 100


class Answer(Model):
    id: Id  # The question's.
    question: Label  # As it was named then, so that the answer outlasts it.
    text: Annotated[Text, Field(max_length=MAX_ANSWER)]
    group: bool = False  # The group may read it.
    plain: bool = False  # Its text is not Markdown.


def _each_once(answers: tuple[Answer, ...]) -> tuple[Answer, ...]:
    ids = [answer.id for answer in answers]
    if twice := [id for id in ids if ids.count(id) > 1]:
        raise ValueError(f"{twice[0]!r} is answered twice")
    return answers


Answers = Annotated[tuple[Answer, ...], Field(max_length=MAX_ANSWERS), AfterValidator(_each_once)]


def _escaped(text: str) -> str:
    return re.sub(r"(?<=^\d)[.)]|(?<=^\d\d)[.)]|^[-+>~]|[\\`*_\[<#]", r"\\\g<0>", text)


def as_markdown(concept: str, biography: str, answers: Iterable[Answer], label: str = "Concept:") -> str:
    """All three, for a place that has room for a biography alone."""
    sections = (f"# {each.question}\n\n{_escaped(each.text) if each.plain else each.text}" for each in answers)
    return "\n\n".join(filter(None, (concept and f"{label} {concept}", biography, *sections)))
