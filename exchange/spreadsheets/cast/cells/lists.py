"""Splits a cell into the lines that it lists, whatever the separator. Quotations in the text are masked."""

import re
from collections.abc import Iterator
from itertools import pairwise

from django.utils.translation import gettext as _

from exchange.spreadsheets.cast.cells import terms
from exchange.spreadsheets.cast.cells.levels import DOTS, is_nothing, level_up_to
from exchange.spreadsheets.cast.cells.lines import BRACKETS, Said, line_of
from exchange.spreadsheets.cast.cells.quotes import MASK, unmasked
from exchange.spreadsheets.cast.cells.vocabulary import Vocabulary
from rules.engine import Pick, Unreadable
from rules.engine.fields import MAX_NAME

MISSPELT = 0.8  # How like a known name a word must be to be taken for a slip.
HARD = re.compile(r"[;|\n]|(?<=[\w)\]]) [•·] (?=[^\W\d]|\d+ \w)")
SOFT = re.compile(
    r"(?:(?<!\d),|,(?!\d))(?: and| &)? ?|(?<!\d) ?/ ?| ?/ ?(?! ?\d)| (?:and|&|\+) |(?<=\d)\. |、|，", re.I
)
SPACED = re.compile(rf"(?:(?<=[\d{DOTS}]) |(?<=\)) ?)(?=[^\W\d])")
BETWEEN_ENTRIES = re.compile(f"^(?:and|[&+]) |{SOFT.pattern}|{SPACED.pattern}", re.IGNORECASE)
AHEAD, MOST_PIECES = 300, 40  # How far to look for the next entry, which bounds the work on a long list.
BULLET = re.compile(r"^(?:[-–—*•·]|\d\d?[.)]) (?=[^\W\d])")


def _cut(text: str, separator: re.Pattern[str]) -> list[tuple[str, str]]:
    """Each piece with the separator before it. None counts inside brackets."""
    flat = BRACKETS.sub(lambda found: f"({'_' * (len(found[0]) - 2)})", text)
    edges = [(0, 0), *(found.span() for found in separator.finditer(flat)), (len(text), len(text))]
    return [(text[a:b], text[b:c]) for (a, b), (c, _end) in pairwise(edges)]


def _items(text: str) -> Iterator[str]:
    for _separator, piece in _cut(text, HARD):
        if len(MASK.sub("_", piece)) > 25 * MAX_NAME:
            raise Unreadable(_("This is too long for one line of a sheet."))
        if piece := piece.strip(" ,"):
            yield BULLET.sub("", piece)


def _is_detail(words: Vocabulary, pick: Pick, text: str) -> bool:
    """Whether it can only say more of the line before it."""
    highest = words.highest(words.rules.entries[pick.trait])
    return level_up_to(text, highest) is not None or bool(terms.meanings(words, pick, text))


def lines_of(words: Vocabulary, pick: Pick, text: str) -> list[Said]:
    """A cell under one entry: `3`, a tick, or such lines as `Latin 2; Clocks 3 (easy)`."""
    entry = words.rules.entries[pick.trait]
    items = [item for item in _items(text) if not is_nothing(item)]
    if not entry.subject or pick.subject:
        return [line_of(words, pick, item) for item in items]
    found: list[Said] = []
    for item in items:
        if found and not found[-1].stated and (level := level_up_to(item, words.highest(entry))) is not None:
            found[-1] = found[-1]._replace(pick=found[-1].pick.but(level=level), stated=True)
        else:
            found += _subjects(words, pick, item)
    return [said for said in found if said.pick.level]


def _subjects(words: Vocabulary, pick: Pick, text: str) -> list[Said]:
    """A comma or an "and" may part two subjects, or be part of one."""
    if terms.meanings(words, pick, text):
        return [line_of(words, pick, text)]
    if re.match(r"no, \D*$", text, re.IGNORECASE):
        return []
    pieces: list[tuple[str, str]] = []
    for separator, piece in _cut(re.sub(r"^yes, ", "yes: ", text, flags=re.IGNORECASE), SOFT):
        if pieces and "," in separator and _is_detail(words, pick, piece):
            pieces[-1] = (pieces[-1][0], f"{pieces[-1][1]} ({piece})")
        else:
            pieces.append((separator, piece))
    groups: list[list[tuple[str, str]]] = [[]]
    for place, (separator, piece) in enumerate(pieces, 1):
        groups[-1].append((separator, piece))
        if place < len(pieces) and _is_complete(words, pick, piece):
            groups.append([])
    return [said for group in groups for said in _group(words, pick, group)]


def _is_complete(words: Vocabulary, pick: Pick, piece: str) -> bool:
    try:
        said = line_of(words, pick, piece)
    except Unreadable:
        return True
    return said.stated or said.pick.but(subject=pick.subject) != pick or bool(MASK.fullmatch(piece))


def _group(words: Vocabulary, pick: Pick, group: list[tuple[str, str]]) -> list[Said]:
    """Pieces of which none but the last has a level."""
    entry, text = words.rules.entries[pick.trait], "".join(a + b for a, b in group).removeprefix(group[0][0]).strip()
    if is_nothing(text):
        return []
    names = [piece for _separator, piece in group if not is_nothing(piece)]
    if len(group) == 1:
        spaced = [piece for _separator, piece in _cut(text, SPACED)]
        if len(spaced) > 1 and all(
            re.fullmatch(rf"[^\W\d]\D*[ (\[](?:\d|[{DOTS}]+)[)\]]?", each) and not each[0].islower() for each in spaced
        ):
            return [line_of(words, pick, each)._replace(doubt=text) for each in spaced]
        return [line_of(words, pick, text)]
    whole, longest = line_of(words, pick, text), 3 if "," in group[1][0] else 1
    alike = len({name[:1].islower() for name in names}) == 1 and all(len(name.split()) <= longest for name in names)
    if alike and not entry.single and not _is_complete(words, pick, group[-1][1]):
        return [line_of(words, pick, name)._replace(doubt=text) for name in names]
    return [whole._replace(doubt=text) if len(text.split()) <= 2 * len(group) + 1 else whole]


def list_of(words: Vocabulary, text: str) -> list[Said]:
    """A cell that names its entries: `Haggle 2, Language: Urdu 3`."""
    found = []
    for item in (item for item in _items(text) if not is_nothing(item)):
        for pick, rest, whole in _named(words, item):
            entry = words.rules.entries[pick.trait]
            inner = rest[1:-1] if BRACKETS.fullmatch(rest) else rest
            listed = entry.subject and not terms.are_terms(words, pick, inner)
            lines = lines_of(words, pick, inner) if listed else [line_of(words, pick, rest)]
            # A later subject might be a trait that these rules lack.
            found += [
                each._replace(doubt=whole) if place and inner == rest else each for place, each in enumerate(lines)
            ]
    return [said for said in found if said.pick.level or words.rules.entries[said.pick.trait] in words.rules.everyone]


def _start(words: Vocabulary, text: str) -> tuple[Pick, str] | None:
    """The entry that the text starts with, and the rest. A level or a player's own name may come before it."""
    if found := words.find(text):
        return Pick(trait=found[0].id), found[1]
    led = re.fullmatch(r"((?:l\w* ?)?\d+(?: ?[x×]| levels?)?)(?: of| in| [-–:])? (.+)", text, re.I)
    if led and (found := words.find(led[2])):
        piece, *later = _cut(found[1], SOFT)
        return Pick(trait=found[0].id), f"{piece[1]} ({led[1]})".strip() + "".join(a + b for a, b in later)
    if (own := re.fullmatch(r"([^():,]{1,200}) \((.+)\)( \d+)?", text)) and (found := words.find(own[2])):
        named = found[0] not in words.rules.everyone and (found[0].subject or found[1][:1] in "(")
        return (Pick(trait=found[0].id, alias=unmasked(own[1])), found[1] + (own[3] or "")) if named else None
    return None


def _named(words: Vocabulary, text: str) -> Iterator[tuple[Pick, str, str]]:
    """Each entry of a list with the text that is about it, without and with its name."""
    while text:
        if not (start := _start(words, text)):
            first, *later = _cut(text, SOFT)
            if not is_nothing(first[1]):
                words.entry(first[1])
            text = "".join(a + b for a, b in later).removeprefix(later[0][0]) if later else ""
            continue
        pick, rest = start
        entry, end, text = words.rules.entries[pick.trait], 0, ""
        for number, (separator, piece) in enumerate(_cut(rest[: AHEAD * 5], BETWEEN_ENTRIES)):
            if number > MOST_PIECES:
                raise Unreadable(_("This is too long for one line of a sheet."))
            after = rest[end + len(separator) :]
            if number and piece and _starts_anew(words, pick, rest[:end], separator, after[:AHEAD]):
                rest, text = rest[:end], after
                break
            end += len(separator) + len(piece)
        yield pick, rest.strip(" ,"), f"{entry.name}: {rest}"


def _starts_anew(words: Vocabulary, pick: Pick, before: str, separator: str, after: str) -> bool:
    piece, has_subject = _cut(after, SOFT)[0][1], bool(words.rules.entries[pick.trait].subject)
    if "," in separator and before and _is_detail(words, pick, piece) and not words.called(piece):
        return False
    start = _start(words, after)
    if not separator.strip():
        return bool(start and re.match(rf"[(\[]?[\d{DOTS}]", start[1]))
    if not has_subject or not before:
        return not _is_detail(words, pick, piece) or bool(start)
    if "," not in separator and not _is_complete(words, pick, before):
        return False
    whole = start and (words.rules.entries[start[0].trait].subject or not re.match(r"(?!and )[^\W\d]{4}", start[1]))
    return bool(whole or (not start and words.nearest(piece, MISSPELT, rationed=False)))
