"""The columns of a cast's spreadsheet that hold answers: to the GMs' questions, or to the game's."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters.models import CampaignQuestion
from characters.questions import services, stored
from exchange.spreadsheets.reader.rows import Column, Row
from exchange.spreadsheets.reader.spelling import key, suggestion
from rules.engine.character.answers import MAX_ANSWER, Answer
from rules.engine.collation import fold

ANSWER = "answer:"  # How the name of such a column begins. Its question's id follows.


class Questions:
    def __init__(self, campaign: Campaign | None = None) -> None:
        self.all = stored.questions_in(campaign) if campaign else []
        self.gms = {ANSWER + each.key: each for each in self.all if not each.removed_at}
        games = {ANSWER + each.id: each for each in (services.of_the_game(campaign) if campaign else ())}
        self.names = {column: each.name for column, each in (games | self.gms).items()}
        self._exact = {fold(name): column for column, name in self.names.items()}
        # A form's export is headed by the questions in full.
        asks = {key(each.ask): column for column, each in (games | self.gms).items()}
        self._loose = asks | {key(name): column for column, name in self.names.items()}
        self._loose.pop("", None)

    def named(self, title: str) -> str | None:
        bare = re.sub(r"^(?:q ?)?\d+[.):] ?| ?\((?:optional|required)\)\W*$", "", title, flags=re.IGNORECASE)
        return self._exact.get(fold(title)) or self._loose.get(key(title)) or self._loose.get(key(bare))

    def marked(self, title: str) -> str | None:
        """`Question: Faction`, which is never taken for another column."""
        word, colon, rest = title.partition(":")
        return self.named(rest) if colon and key(word) in ("question", key(_("Question"))) else None

    def marked_title(self, column: str) -> str:
        return f"{_('Question')}: {self.names[column]}"

    def answers(self, facts: Mapping[str, Any], shared: bool) -> dict[str, Any]:
        """For `Character.answers`. Those to the group's questions are for the group if `shared`."""
        given = (
            Answer(id=column.removeprefix(ANSWER), question=name, text=facts[column], group=shared)
            for column, name in self.names.items()
            if column in facts
        )
        return stored.adopted(given, self.all)

    def remarks(self, facts: Mapping[str, Any]) -> Iterator[str]:
        for question, text in ((each, facts[column]) for column, each in self.gms.items() if column in facts):
            if question.has_choices and not stored.choices_in(question, text):
                remark = _("“%(text)s” is not a choice for “%(question)s”, so it is kept as written.")
                hint = suggestion(text, question.offered.values())
                yield remark % {"text": text[:80], "question": question.name} + hint

    def notes(self, columns: Mapping[str, Column], shared: bool) -> Iterator[str]:
        used = [each for column, each in self.gms.items() if column in columns and columns[column].sample]
        if ties := [each for each in used if each.is_tie]:
            yield _("A tie needs both players to agree, so these are kept as private notes: %(names)s.") % _names(ties)
        if public := [each for each in used if each.for_group and not each.is_tie]:
            if shared:
                yield _("The group will read these answers once it can see the character: %(names)s.") % _names(public)
            else:
                note = _("A roster does not say who read an answer, so these stay private until shared: %(names)s.")
                yield note % _names(public)
        for column in columns.values():
            if (name := self.named(column.title)) in self.gms and name not in columns and column.sample:
                note = _("%(column)s is not read as your question of that name. For the question, head it “%(title)s”.")
                yield note % {"column": column.place, "title": self.marked_title(str(name))}


def _names(questions: list[CampaignQuestion]) -> dict[str, str]:
    return {"names": "; ".join(each.name for each in questions)}


def answer_in(row: Row, column: str) -> str:
    """“None” can be an answer, so only a dash is nothing."""
    text = row.text(column, MAX_ANSWER, dates=True)
    return text if text.strip("-–— ") else ""
