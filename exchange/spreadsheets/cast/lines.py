"""One line of a sheet as a pick, and a cell as its lines. Quotations in the text are masked."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from django.utils.translation import gettext as _

from exchange.spreadsheets.cast import terms
from exchange.spreadsheets.cast.levels import Split, is_nothing, is_tick, level_of, level_up_to, split_level
from exchange.spreadsheets.cast.quotes import MASK, unmasked
from exchange.spreadsheets.cast.vocabulary import Vocabulary
from exchange.spreadsheets.spelling import key
from rules.engine import Pick, Unreadable
from rules.engine.fields import MAX_NAME
from rules.engine.ruleset import MAX_LEVEL

MISSPELT = 0.8  # How like a known name a word must be to be taken for a slip.
BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>")
HARD = re.compile(r"[;|\n]|(?<=[\w)\]]) [•·] (?=[^\W\d]|\d+ \w)")
SOFT = re.compile(
    r"(?:(?<!\d),|,(?!\d))(?: and| &)? ?|(?<!\d) ?/ ?| ?/ ?(?! ?\d)| (?:and|&|\+) |(?<=\d)\. |、|，", re.I
)
SPACED = re.compile(r"(?<=[\d)\]]) (?=[^\W\d])")
BULLET = re.compile(r"^(?:[-–—*•·]|\d\d?[.)]) (?=[^\W\d])")


class Said(NamedTuple):
    pick: Pick
    stated: bool  # Whether the sheet gives its level.
    doubt: str = ""  # The text, if it could be read another way.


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
    return [said for item in items for said in _subjects(words, pick, item) if said.pick.level]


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
            re.fullmatch(r"[^\W\d]\D* [(\[]?\d[)\]]?", each) and not each[0].islower() for each in spaced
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
    if (led := re.fullmatch(r"((?:l\w* ?)?\d+(?: ?[x×]| levels?)?)(?: of| in| [-–:])? (.+)", text, re.I)) and (
        found := words.find(led[2])
    ):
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
        pieces = _cut(rest, re.compile(f"^(?:and|[&+]) |{SOFT.pattern}|{SPACED.pattern}", re.IGNORECASE))
        for separator, piece in pieces:
            if separator and piece and _starts_anew(words, pick, rest[:end], separator, rest[end + len(separator) :]):
                rest, text = rest[:end], rest[end + len(separator) :]
                break
            end += len(separator) + len(piece)
        yield pick, rest.strip(" ,"), f"{entry.name}: {rest}"


def _starts_anew(words: Vocabulary, pick: Pick, before: str, separator: str, after: str) -> bool:
    piece, has_subject = _cut(after, SOFT)[0][1], bool(words.rules.entries[pick.trait].subject)
    if "," in separator and before and _is_detail(words, pick, piece) and not words.called(piece):
        return False
    start = _start(words, after)
    if not separator.strip():
        return bool(start and before[-1:] != ")" and re.match(r"\d", start[1]))
    if not has_subject or not before:
        return not _is_detail(words, pick, piece) or bool(start)
    if "," not in separator and not _is_complete(words, pick, before):
        return False
    whole = start and (words.rules.entries[start[0].trait].subject or not re.match(r"(?!and )[^\W\d]{4}", start[1]))
    return bool(whole or (not start and words.nearest(piece, MISSPELT, rationed=False)))


def line_of(words: Vocabulary, pick: Pick, text: str, given: int | None = None) -> Said:
    """`given` is a level from a column of its own, beside which a bare number belongs to the subject."""
    entry, whole = words.rules.entries[pick.trait], text
    if len(MASK.sub("_", text)) > 5 * MAX_NAME:
        raise Unreadable(_("This is too long for one line of a sheet."))
    blank = bool(entry.subject) and not pick.subject
    highest = words.highest(entry) if blank else MAX_LEVEL
    pick, text, marked = _without_brackets(words, pick, _bracketed(words, pick, text), blank, highest)
    split = _split(words, pick, text, blank, highest) if marked is None else Split(text, marked)
    doubtful = split.form == "doubtful"
    if given is not None:
        if split.form != "marked" and split.words and (doubtful or split.level != given):
            split, doubtful = Split(text, None), False
        elif split.level not in (None, given):
            raise Unreadable(_("It has two levels, %(one)s and %(other)s.") % {"one": split.level, "other": given})
        doubtful = blank and split.form == "bare" and bool(split.words)
    level = split.level if given is None else given
    rest = re.sub(r"^yes(?: ?[:,.!] ?| [-–—] | (?=\())", "", split.words.strip(" ,:"), flags=re.IGNORECASE)
    rest = rest[1:-1] if BRACKETS.fullmatch(rest) else rest
    if is_nothing(rest) or is_tick(rest):
        level = 0 if rest and level is None and not is_tick(rest) else level
    elif not blank or (entry.subject_optional and not pick.based_on and terms.are_terms(words, pick, rest)):
        pick = pick if key(unmasked(rest)) == key(pick.subject) != "" else terms.with_terms(words, pick, rest)
    else:
        pick = with_subject(pick, unmasked(rest))
        numbers = [int(each) for each in re.findall(r"(?<![\w.,'’-])\d{1,9}(?![\w'’-])", rest)]
        doubtful |= given is None and any(level is None or number <= highest for number in numbers)
        doubtful |= bool(re.match(r"(?:no|none|not|nothing)\b", rest, re.IGNORECASE)) and level is None
    return Said(pick.but(level=1 if level is None else level), level is not None, whole if doubtful else "")


def with_subject(pick: Pick, subject: str) -> Pick:
    if len(subject) > MAX_NAME:
        raise Unreadable(_("A subject is at most 200 characters long."))
    return pick.but(subject=" ".join(subject.split()))


def _bracketed(words: Vocabulary, pick: Pick, text: str) -> str:
    """With what trails a level put in brackets: `Clocks 3 easy`, `French 3 - fluent`, `French 6 points`."""
    text = re.sub(r"(?<=[\d)\]])\.$|^- (?=\D)", "", text.strip())
    if terms.meanings(words, pick, text) and not text[:1].isdigit():
        return text if key(text) in ("yes", "no") or not words.rules.entries[pick.trait].options else f"({text})"
    text = re.sub(rf"(?<![(\[\d.,])(?:^| ){terms.POINTS}$", lambda found: f" ({found[0].strip()})", text, flags=re.I)
    found = re.fullmatch(r"((?:[^()]*\s)?\d\d?)(,| [-–—=]|:|) ([^\d()]+)", text)
    if found and (terms.are_terms(words, pick, found[3]) or (found[2].strip(",") and " " in found[1])):
        return f"{found[1]} ({found[3]})"
    return text


def _without_brackets(
    words: Vocabulary, pick: Pick, text: str, blank: bool, highest: int
) -> tuple[Pick, str, int | None]:
    """Takes terms and a level out of brackets. Anything else in them stays, as part of the subject."""
    levels = set()
    for group in BRACKETS.findall(text):
        pieces, kept = terms.terms_in(words, pick, group[1:-1]), []
        for piece in pieces:
            alone = len(pieces) == 1 and text.startswith(group) and blank and not re.match(r"on |\d", piece)
            if (found := terms.meanings(words, pick, piece)) and not (alone and found[0].based_on != pick.based_on):
                pick = terms.with_terms(words, pick, piece)
            elif (level := level_up_to(piece, highest)) is not None:
                levels.add(level)
            elif not blank or (not alone and terms.nearest_term(words, pick, piece, 0.75, rationed=False)):
                terms.with_terms(words, pick, piece)
            else:
                kept.append(piece)
        if len(kept) < len(pieces) or not pieces:
            text = text.replace(group, f"({', '.join(kept)})" if kept else "", 1)
    text = " ".join(text.split())
    if levels and (not blank or re.search(r"(?:^| )\d$", text)) and (bare := split_level(text, highest)).level:
        levels.add(bare.level)
        text = bare.words if len(levels) == 1 or not blank else text
    if len(levels) > 1:
        one, other = sorted(levels)[:2]
        raise Unreadable(_("It has two levels, %(one)s and %(other)s.") % {"one": one, "other": other})
    return pick, text, levels.pop() if levels else None


def _split(words: Vocabulary, pick: Pick, text: str, blank: bool, highest: int) -> Split:
    if is_tick(text):
        return Split("", None)
    if not blank and (level := level_of(text)) is not None:
        return Split("", level, "doubtful" if text.casefold() == "v" else "bare")
    # A form's scale may label its steps: "3 - Professional".
    if not blank and (step := re.fullmatch(r"(\d+)(?: [-–—=]|:) (\D+)", text)):
        return Split("", int(step[1]), "doubtful")
    if BRACKETS.fullmatch(text):
        return split_level(text[1:-1], highest)
    if (note := re.fullmatch(r"(.+?) (\([^()]*\))", text)) and (
        split := split_level(note[1], highest)
    ).level is not None:
        return split._replace(words=f"{split.words} {note[2]}".strip())
    return split_level(text, highest)
