"""A game's rules of play, as topics to look up."""

from typing import Self

from pydantic import Field, model_validator

from rules.engine.fields import Id, Label, Model, Text, Texts
from rules.engine.play_schemas.printing import Table
from rules.engine.ruleset.entries import Named


class Topic(Named):
    module: Id | None = None
    summary: Text = ""
    keywords: tuple[Label, ...] = ()  # Other words that people would search for, the most fitting first.
    text: Texts = ()  # Paragraphs.
    tables: tuple[Label | Table, ...] = ()  # A title alone stands for that table of the cheat sheet.


class Chapter(Model):
    name: Label
    topics: tuple[Topic, ...] = Field(min_length=1)


class Reference(Model):
    chapters: tuple[Chapter, ...] = Field(min_length=1)

    @property
    def topics(self) -> list[Topic]:
        return [topic for chapter in self.chapters for topic in chapter.topics]

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        seen = set()
        for topic in self.topics:
            if topic.id in seen:
                raise ValueError(f"the topic {topic.id!r} is declared twice; give one of them an `id`")
            seen.add(topic.id)
        return self
