"""Cells as picks: a whole row that is one pick, or a cell under an entry's heading."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.utils.translation import gettext as _

from exchange.spreadsheets.cast.vocabulary import Vocabulary
from exchange.spreadsheets.rows import NO, YES, Row, number_in
from exchange.spreadsheets.spelling import key, suggestion
from rules.engine import Pick, Unreadable
from rules.engine.character import MAX_WRITE_IN
from rules.engine.entries import FROM_BASE, PROPOSED, VARIES, Entry, Option
from rules.engine.fields import MAX_NAME
from rules.engine.identity import base_of
from rules.engine.ruleset import MAX_LEVEL
from rules.engine.words import joined

LONGEST_CELL = 5_000
# Lines are parted by semicolons, or by commas after a level; neither counts inside brackets.
BETWEEN_LINES = re.compile(r"(?:[;\n]|(?<=[\d)]), )(?![^()]*\))")
LINE = re.compile(
    r"(?P<words>.*?)(?:(?:^|:? |:)(?P<level>[+−-]?\d[\d.,]*(?:[eE][+-]\d+)?))? ?(?:\((?P<terms>[^()]*)\))?"
)


class Placed(NamedTuple):
    pick: Pick
    row: Row
    column: str


@contextmanager
def _at(row: Row, column: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise error if error.places else row.fault(column, error.cause) from None


def pick_of_row(words: Vocabulary, row: Row) -> Placed:
    with _at(row, "trait"):
        entry, rest = words.entry(row.name("trait"))
        pick = _qualified(words, Pick(trait=entry.id), rest)
    with _at(row, "level"):
        pick = pick if row.blank("level") else pick.but(level=_level(row.name("level")))
    with _at(row, "subject"):
        pick = pick if row.blank("subject") else _qualified(words, pick, row.name("subject"))
    with _at(row, "based_on"):
        pick = pick if row.blank("based_on") else _based(words, pick, row.name("based_on"))
    with _at(row, "cost"):
        pick = pick if row.blank("cost") else _costed(words, pick, row.name("cost"))
    with _at(row, "options"):
        pick = pick if row.blank("options") else _with_terms(words, pick, row.text("options", LONGEST_CELL))
    secret = row.switch("secret")
    pick = pick.but(text=row.text("text", MAX_WRITE_IN), alias=row.name("alias"))
    return Placed(pick if secret is None else pick.but(secret=secret), row, "trait")


def picks_of_cell(words: Vocabulary, row: Row, column: str) -> list[Placed]:
    """`3`, `yes`, or lines such as `Latin 2; Clocks 3 (easy)`."""
    if row.blank(column):
        return []
    found = []
    with _at(row, column):
        entry, rest = words.entry(" ".join(row.columns[column].title.split()))
        for line in filter(None, map(str.strip, BETWEEN_LINES.split(row.text(column, LONGEST_CELL)))):
            if len(line) > 3 * MAX_NAME or not (parts := LINE.fullmatch(line)):
                raise Unreadable(_("This is too long for one line of a sheet."))
            pick, said, level = _qualified(words, Pick(trait=entry.id), rest), parts["words"], parts["level"]
            if not level and said.casefold() in YES | NO:
                said, level = "", said
            pick = _qualified(words, pick.but(level=_level(level or "1")), said)
            found.append(Placed(_with_terms(words, pick, parts["terms"] or ""), row, column))
    return found


def _level(text: str) -> int:
    if text.casefold() in YES | NO:
        return int(text.casefold() in YES)
    level = number_in(text)
    if level != int(level) or not 0 <= level <= MAX_LEVEL:
        raise Unreadable(_("A level is a whole number from 0 to 1,000, not “%(text)s”.") % {"text": text})
    return int(level)


def _qualified(words: Vocabulary, pick: Pick, text: str) -> Pick:
    """Words beside an entry's name are its subject if it has a blank, and otherwise its terms."""
    entry = words.rules.entries[pick.trait]
    if not text:
        return pick
    if not entry.subject:
        return _with_terms(words, pick, text)
    if len(text) > MAX_NAME:
        raise Unreadable(_("A subject is at most 200 characters long."))
    if pick.subject and key(pick.subject) != key(text):
        raise Unreadable(_("It has two subjects, “%(one)s” and “%(other)s”.") % {"one": pick.subject, "other": text})
    return pick.but(subject=text)


def _based(words: Vocabulary, pick: Pick, text: str) -> Pick:
    base, subject = words.entry(text)
    return pick.but(based_on=f"{base.id}:{subject[:MAX_NAME]}" if subject else base.id)


def _priced_as(words: Vocabulary, pick: Pick) -> Entry:
    rules, entry = words.rules, words.rules.entries[pick.trait]
    return rules.entries.get(base_of(rules, pick)[0], entry) if entry.cost == FROM_BASE else entry


def _curves(words: Vocabulary, entry: Entry) -> dict[str, str]:
    """Ids by name."""
    curves = (words.rules.curve(entry.kind, id) for id in entry.costs)
    return {curve.name: curve.id for curve in curves if curve}


def _costed(words: Vocabulary, pick: Pick, text: str) -> Pick:
    entry = _priced_as(words, pick)
    if entry.cost == PROPOSED:
        return pick.but(cost=_whole(text))
    curves = _curves(words, entry)
    named = next((id for name, id in curves.items() if key(text) in (key(name), key(id))), None)
    if entry.cost != VARIES:
        # Sheets often note a fixed cost, or the points paid. Only a curve that contradicts the rules matters.
        return pick.but(cost=named) if named and named != entry.cost else pick
    if not named:
        cause = _("The cost of %(name)s is %(choices)s, not “%(text)s”.")
        raise Unreadable(cause % {"name": entry.name, "choices": joined(curves, "or"), "text": text})
    return pick.but(cost=named)


def _whole(text: str) -> int:
    if (number := number_in(text)) != int(number):
        raise Unreadable(_("“%(text)s” is not a whole number.") % {"text": text})
    return int(number)


def _with_terms(words: Vocabulary, pick: Pick, text: str) -> Pick:
    """A list of any of: a base, a cost, a choice, `option: value` and `secret`."""
    terms = [text] if _meanings(words, pick, text) else re.split(r"[;\n]|,(?!\d)", text)
    # The base goes first, since it can bring a cost and options of its own.
    for term in sorted(filter(None, map(str.strip, terms)), key=lambda term: not _base_in(words, pick, term)):
        meanings = _meanings(words, pick, term)
        if len(meanings) != 1:
            raise Unreadable(_not_a_term(words, pick, term, several=bool(meanings)))
        pick = meanings[0]
    return pick


def _base_in(words: Vocabulary, pick: Pick, term: str) -> str:
    text = re.sub(r"^(based on|base|on)[: ]+", "", term, flags=re.IGNORECASE)
    found = words.find(text)
    return text if found and found[0].id in words.rules.base_choices.get(pick.trait, ()) else ""


def _options(words: Vocabulary, pick: Pick) -> list[Option]:
    entries = (words.rules.entries[pick.trait], _priced_as(words, pick))
    return list({option.id: option for entry in entries for option in entry.options}.values())


def _meanings(words: Vocabulary, pick: Pick, term: str) -> list[Pick]:
    entry, wanted, found = _priced_as(words, pick), key(term), []
    name, value = [*re.split(" ?[:=] ?", term, maxsplit=1), ""][:2]
    for option in _options(words, pick):
        named = bool(value) and key(name) in (key(option.id), key(option.name))
        chosen: list[int | str] = [
            choice.id
            for choice in option.choices
            if key(value if named else term) in (key(choice.id), key(choice.name))
        ]
        if named and not option.choices and re.fullmatch(r"[+-]?[\d.,]+", value):
            chosen = [_whole(value)]
        found += [pick.but(options={**pick.options, option.id: each}) for each in chosen[:1]]
    if found:
        return found
    if wanted == "secret":
        return [pick.but(secret=True)]
    price = re.fullmatch(r"(?:cost[: ]*)?([\d.,]+)(?: ?points?)?", term, re.IGNORECASE)
    if entry.cost == PROPOSED and price:
        return [_costed(words, pick, price[1])]
    if wanted in map(key, _curves(words, entry)):
        return [_costed(words, pick, term)]
    base = "" if re.search("[;,\n]", term) else _base_in(words, pick, term)
    return [_based(words, pick, base)] if base else []


def _not_a_term(words: Vocabulary, pick: Pick, term: str, several: bool) -> str:
    rules, entry = words.rules, _priced_as(words, pick)
    fill = {"text": term[:MAX_NAME], "name": rules.entries[pick.trait].name}
    if several:
        return _("“%(text)s” fits more than one option of %(name)s. Write it as “option: choice”.") % fill
    known = [f"{option.name}: {choice.name}" for option in _options(words, pick) for choice in option.choices]
    known += [choice.name for option in _options(words, pick) for choice in option.choices]
    known += [rules.entries[id].name for id in rules.base_choices.get(pick.trait, ())]
    known += _curves(words, entry) if entry.cost == VARIES else ()
    return _("“%(text)s” is not a level, cost, base or option of %(name)s.") % fill + suggestion(term, known)
