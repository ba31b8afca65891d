"""Cells as picks: a whole row that is one pick, a cell under an entry's heading, or one that lists entries."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.utils.translation import gettext as _

from exchange.spreadsheets.cast.cells import terms
from exchange.spreadsheets.cast.cells.levels import is_nothing, is_tick, level_of
from exchange.spreadsheets.cast.cells.lines import Said, line_of, with_subject
from exchange.spreadsheets.cast.cells.lists import lines_of, list_of
from exchange.spreadsheets.cast.cells.quotes import masked, unmasked
from exchange.spreadsheets.cast.cells.vocabulary import Vocabulary
from exchange.spreadsheets.cast.columns import Traits
from exchange.spreadsheets.cast.headings import OF_A_PICK, SECRETS
from exchange.spreadsheets.reader.rows import NO, Row
from exchange.spreadsheets.reader.spelling import key
from rules.engine import Pick, Unreadable
from rules.engine.character.picks import MAX_WRITE_IN

PARTING = re.compile(r"[;|\n]|, ")
DENIAL = re.compile(r"no (?:known |real |other )?(.+?)(?: yet| so far)?[.!]?", re.IGNORECASE)  # "No known allergies"


class Placed(NamedTuple):
    pick: Pick
    stated: bool  # Whether the sheet gives its level.
    doubt: str  # The text, if it could be read another way.
    row: Row
    column: str


@contextmanager
def at(row: Row, column: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise error if error.places else row.fault(column, unmasked(error.cause)) from None


def _placed(said: Said, row: Row, column: str) -> Placed:
    return Placed(said.pick, said.stated, said.doubt and unmasked(f" {said.doubt}").strip(), row, column)


def _level(text: str) -> int | None:
    """What a column of levels says. A dash or "n/a" is how people fill it in for a trait that has none."""
    if key(text) in ("", "na", "notapplicable") and not is_tick(text) and level_of(text) is None:
        return 0 if text.casefold() in NO else None
    if is_nothing(text) or is_tick(text):
        return int(is_tick(text))
    if (level := level_of(text.strip("()[]"))) is None:
        raise Unreadable(_("A level is a whole number from 0 to 1,000, not “%(text)s”.") % {"text": text})
    return level


def picks_of_row(words: Vocabulary, row: Row) -> list[Placed]:
    if not any(row.text(name) for name in OF_A_PICK if name != "trait"):
        with at(row, "trait"):
            return [_placed(each, row, "trait") for each in list_of(words, masked(row.text("trait")))]
    with at(row, "level"):
        level = _level(row.name("level"))
    subject = "" if is_nothing(row.name("subject")) else row.name("subject")
    with at(row, "trait"):
        entry, rest = words.entry(masked(row.name("trait")))
        said = line_of(words, Pick(trait=entry.id), rest, level)
    with at(row, "subject"):
        if subject and said.pick.subject and key(subject) != key(said.pick.subject):
            cause = _("It has two subjects, “%(one)s” and “%(other)s”.")
            raise Unreadable(cause % {"one": said.pick.subject, "other": subject})
        if subject and not said.pick.subject:
            said = line_of(words, said.pick, masked(subject), said.pick.level if said.stated else None)
    pick = said.pick
    for column, read in (("based_on", terms.based), ("cost", terms.costed), ("options", terms.with_terms)):
        with at(row, column):
            pick = pick if row.blank(column) else read(words, pick, masked(row.text(column, 5 * MAX_WRITE_IN)))
    own = {"text": row.text("text", MAX_WRITE_IN), "alias": row.name("alias")}
    pick = pick.but(**{field: text for field, text in own.items() if not is_nothing(text)})
    secret = row.switch("secret")
    return [_placed(said._replace(pick=pick if secret is None else pick.but(secret=secret)), row, "trait")]


def picks_of_cell(words: Vocabulary, row: Row, column: Traits) -> list[Placed]:
    if (cells := (row.text(column.name), row.text(column.levels))) not in column.read:
        column.read[cells] = _lines_in(words, row, column)
    return [_placed(each, row, column.name) for each in column.read[cells]]


def _lines_in(words: Vocabulary, row: Row, column: Traits) -> list[Said]:
    text = masked(row.text(column.name))
    with at(row, column.levels):
        levels = [_level(each.strip()) for each in PARTING.split(row.text(column.levels))]
    pieces = [each.strip() for each in PARTING.split(text)]
    paired = None not in levels and len(pieces) == len(levels)
    parts = zip(pieces, levels, strict=True) if paired else [(text, levels[0] if len(levels) == 1 else None)]
    with at(row, column.name):
        read = _of_entry if column.entry else _of_list
        found = [said for piece, level in parts for said in read(words, column, piece, level)]
        if levels == [None] or (not found and not any(levels)):
            return found
    with at(row, column.levels):
        if len(levels) != len(found):
            cause = _("Give one level for each line in column %(column)s.")
            raise Unreadable(cause % {"column": row.columns[column.name]})
        return [_at_level(each, level) for each, level in zip(found, levels, strict=True)]


def _of_list(words: Vocabulary, column: Traits, text: str, level: int | None) -> list[Said]:
    found = list_of(words, text)
    if level is not None and len(found) == 1 and found[0].pick.subject and (named := words.find(text)):
        found = [line_of(words, Pick(trait=named[0].id), named[1], level)]
    return [each._replace(pick=each.pick.but(secret=True)) for each in found] if column.meaning == SECRETS else found


def _of_entry(words: Vocabulary, column: Traits, text: str, level: int | None) -> list[Said]:
    assert column.entry
    entry, pick, rest = column.entry, Pick(trait=column.entry.id), masked(column.rest)
    if rest:
        is_term = not entry.subject or key(rest) in map(key, terms.curves_of(words, entry))
        pick = terms.with_terms(words, pick, rest) if is_term else with_subject(pick, column.rest)
    if entry in words.rules.everyone and (text.casefold() in NO or re.fullmatch(r"0[.,]0+", text)):
        return [Said(pick.but(level=0), stated=True)]
    if (denied := DENIAL.fullmatch(text)) and (
        entry in words.called(denied[1])
        or key(denied[1]).removesuffix("s") in map(key, (entry.name, *entry.name.split()))
    ):
        return []
    if level is not None and not is_nothing(text):
        return [line_of(words, pick, text, level)]
    found = lines_of(words, pick, text)
    if column.subject:
        return [
            each if each.pick.subject else each._replace(pick=with_subject(each.pick, column.subject)) for each in found
        ]
    return found


def _at_level(said: Said, level: int | None) -> Said:
    if level is None:
        return said
    if said.stated and said.pick.level != level:
        raise Unreadable(_("It has two levels, %(one)s and %(other)s.") % {"one": said.pick.level, "other": level})
    return said._replace(pick=said.pick.but(level=level), stated=True)
