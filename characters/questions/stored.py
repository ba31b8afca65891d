"""Writing `Character.answers`.

An answer has its question's name and its text, and the ids of its `choices`. It is `for_group` if it was given as one
that the group would read, and `group` while its question is for the group as well. Only `group` shows it to others.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from campaigns.models import NAME_LIMIT, Campaign
from characters import raw_queries
from characters.models import CampaignQuestion, Character, QuestionKind
from characters.questions.answers import tie_answers
from rules.engine.character.answers import MAX_ANSWER, MAX_ANSWERS, Answer
from rules.engine.collation import fold

Stored = dict[str, Any]
# Among a reply's choices: the text that an import brought, which is none of them.
AS_WRITTEN = "written"
NOTE = "note-"
MAX_NOTES = 40


class Reply(NamedTuple):
    """What is given for one of the GMs' questions. Nothing at all removes the answer."""

    key: str
    text: str = ""
    choices: Sequence[str] = ()
    for_group: bool = False


def questions_in(campaign: Campaign) -> list[CampaignQuestion]:
    """In order, with the removed ones."""
    return [] if campaign.solo else raw_queries.questions_in(campaign)


def limit_of(question: CampaignQuestion) -> int:
    return MAX_ANSWER if question.kind == QuestionKind.LONG else NAME_LIMIT


def changed(character: Character, answers: Iterable[Answer], replies: Sequence[Reply] = ()) -> Stored:
    """Its answers once these are given: to the game's questions, and to the GMs'. The caller holds the lock."""
    saved, found = _in_order(character.answers), {}
    for answer in answers:
        was = saved.get(answer.id, {})
        same = (was.get("question"), was.get("text")) == (answer.question, answer.text)
        found[answer.id] = was if same else {"question": answer.question, "text": answer.text}
    found |= {id: each for id, each in saved.items() if id not in found}
    questions = questions_in(character.campaign) if replies else []
    asked = {question.key: question for question in questions if not question.is_tie}
    for reply in (reply for reply in replies if reply.key in asked):
        found[reply.key] = _replied(asked[reply.key], reply, saved.get(reply.key, {}))
    return arranged(found, questions)


def _replied(question: CampaignQuestion, reply: Reply, was: Stored) -> Stored:
    chosen = [each["id"] for each in question.choices if each["id"] in reply.choices]
    text = was.get("text", "") if AS_WRITTEN in reply.choices else reply.text
    new = _worded({"text": text, "choices": chosen}, question)
    # While nobody is asked to agree, only what the group has read already can be shown to it again.
    for_group = reply.for_group if question.open_to_group else was.get("for_group") and was["text"] == new["text"]
    return new | {"for_group": bool(for_group)}


def _worded(answer: Stored, question: CampaignQuestion) -> Stored:
    texts = [each["text"] for each in question.choices if each["id"] in answer.get("choices", ())]
    return answer | {
        "question": question.name,
        "text": "; ".join(texts) or answer["text"],
        "plain": question.kind != QuestionKind.LONG,
        "group": answer.get("for_group", False) and question.open_to_group,
    }


def arranged(answers: Mapping[str, Stored], questions: Sequence[CampaignQuestion]) -> Stored:
    """Those to these questions go last, in their present words and order. PostgreSQL keeps no order of keys."""
    asked = {question.key: question for question in questions}
    found = {id: each for id, each in answers.items() if id not in asked}
    found |= {key: _worded(answers[key], question) for key, question in asked.items() if key in answers}
    given = ((id, each) for id, each in found.items() if each["text"].strip())
    return {id: {k: v for k, v in each.items() if v} | {"position": at} for at, (id, each) in enumerate(given)}


def followed(answers: Stored, questions: Sequence[CampaignQuestion]) -> Stored:
    """After a change to the questions."""
    return arranged(_in_order(answers), questions)


def _in_order(answers: Stored) -> Stored:
    return dict(sorted(answers.items(), key=lambda row: row[1]["position"]))


def portable(character: Character) -> tuple[Answer, ...]:
    """For a file or a copy. A tie is an agreement between two characters, so it goes as a private note."""
    notes = [note(each.id, each.question, each.text) for each in tie_answers(character, private=True)[:MAX_NOTES]]
    return tuple({each.id: each for each in (*character.answered, *notes)}.values())[:MAX_ANSWERS]


def note(id: str, question: str, text: str) -> Answer:
    name = _("%(question)s (note)") % {"question": question[: NAME_LIMIT - 20]}
    return Answer(id=NOTE + id, question=name, text=text, plain=True)


def adopted(answers: Iterable[Answer], questions: Sequence[CampaignQuestion]) -> Stored:
    """Answers from elsewhere, each put to the question with its id, or else its name. The rest stay as they are.

    The group reads only those that it could read where they came from.
    """
    answers = list(answers)
    ids, by_key = {answer.id for answer in answers}, {question.key: question for question in questions}
    by_name = {fold(each.name): each for each in questions if not (each.removed_at or each.is_tie or each.key in ids)}
    found: dict[str, Stored] = {}
    for answer in answers:
        question = by_key.get(answer.id) or by_name.pop(fold(answer.question), None)
        if question and not question.is_tie:
            chosen = choices_in(question, answer.text)
            for_group = answer.group and question.open_to_group
            found[question.key] = {"text": answer.text, "choices": chosen, "for_group": for_group}
        else:
            kept = note(answer.id, answer.question, answer.text) if question else answer
            found[kept.id] = {"question": kept.question, "text": kept.text, "plain": kept.plain}
    return arranged(found, questions)


def choices_in(question: CampaignQuestion, text: str) -> list[str]:
    """The ids of the choices that a text lists. Empty unless all of it is choices, and no more than are allowed."""
    if not question.has_choices:
        return []
    ordered = sorted(question.choices, key=lambda each: not each["removed"])
    ids = {_parts(each["text"]): each["id"] for each in ordered}
    parts, found = _parts(text), []
    while parts:
        # A choice may have a comma in it, so the longest goes first.
        run = max((run for run in ids if run and parts[: len(run)] == run), key=len, default=None)
        if not run:
            return []
        found.append(ids[run])
        parts = parts[len(run) :]
    chosen = [each["id"] for each in question.choices if each["id"] in found]
    return chosen if len(chosen) == 1 or question.kind == QuestionKind.SEVERAL else []


def _parts(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(fold, re.split(r"[,;|\n]", text))))
