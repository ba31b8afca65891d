"""One line of a sheet as a pick: its subject, its level and its terms. Quotations in the text are masked."""

import re
from typing import NamedTuple

from django.utils.translation import gettext as _

from exchange.spreadsheets.cast.cells import terms
from exchange.spreadsheets.cast.cells.levels import Split, is_nothing, is_tick, level_of, level_up_to, split_level
from exchange.spreadsheets.cast.cells.quotes import MASK, unmasked
from exchange.spreadsheets.cast.cells.vocabulary import Vocabulary
from exchange.spreadsheets.reader.spelling import key
from rules.engine import Pick, Unreadable
from rules.engine.fields import MAX_NAME
from rules.engine.ruleset.rules import MAX_LEVEL

BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>")


class Said(NamedTuple):
    pick: Pick
    stated: bool  # Whether the sheet gives its level.
    doubt: str = ""  # The text, if it could be read another way.


def line_of(words: Vocabulary, pick: Pick, text: str, given: int | None = None) -> Said:
    """`given` is a level from a column of its own, beside which a bare number belongs to the subject."""
    entry, whole = words.rules.entries[pick.trait], text
    if given is None and re.fullmatch("[0-9]", text) and not entry.options and not entry.subject:
        return Said(pick.but(level=int(text)), stated=True)
    if len(MASK.sub("_", text)) > 5 * MAX_NAME:
        raise Unreadable(_("This is too long for one line of a sheet."))
    blank = bool(entry.subject) and not pick.subject
    highest = words.highest(entry) if blank else MAX_LEVEL
    # A form's tick box gives its own label.
    labelled = text[: len(entry.name)].casefold() == entry.name.casefold()
    if labelled and not blank and not terms.meanings(words, pick, text):
        text = text[len(entry.name) :].lstrip(": ")
    pick, text, marked = _without_brackets(words, pick, _bracketed(words, pick, text), blank, highest)
    aside = not blank and bool(BRACKETS.search(text))
    text = BRACKETS.sub("", text).strip() if aside else text
    split = _split(text, blank, highest) if marked is None else Split(text, marked)
    doubtful = split.form == "doubtful" or aside
    if given is not None:
        doubtful = blank and split.form == "bare" and bool(split.words) and split.level == given
        if split.form != "marked" and split.words and (blank or split.form == "doubtful" or split.level != given):
            split = Split(text, None)
        elif split.level not in (None, given):
            raise Unreadable(_("It has two levels, %(one)s and %(other)s.") % {"one": split.level, "other": given})
    elif blank and split.form == "bare" and split.words and not MASK.fullmatch(split.words):
        doubtful = (split.level or 0) > words.limit(entry)  # "Apollo 8", where levels stop at 6.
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
    if BRACKETS.fullmatch(text):
        return text
    if terms.meanings(words, pick, text) and not text[:1].isdigit():
        return text if key(text) in ("yes", "no") or not words.rules.entries[pick.trait].options else f"({text})"
    text = re.sub(rf"(?<![(\[\d.,])(?:^| ){terms.POINTS}$", lambda found: f" ({found[0].strip()})", text, flags=re.I)
    remark = re.fullmatch(r"(yes)(?: [-–—]|[:,]) ([^\d()]+)", text, re.I)
    if remark and not words.rules.entries[pick.trait].subject:
        return f"{remark[1]} ({remark[2]})"
    found = re.fullmatch(r"((?:[^()]*\s)?\d\d?)(,| [-–—=]|:|) ([^\d()]+)", text)
    if found and (terms.are_terms(words, pick, found[3]) or (found[2].strip(",") and " " in found[1])):
        return f"{found[1]} ({found[3]})"
    return text


def _without_brackets(
    words: Vocabulary, pick: Pick, text: str, blank: bool, highest: int
) -> tuple[Pick, str, int | None]:
    """Takes terms and a level out of brackets. Anything else in them stays: part of the subject, or a remark."""
    levels = set()
    for group in BRACKETS.findall(text):
        pieces, kept = terms.terms_in(words, pick, group[1:-1]), []
        for piece in pieces:
            alone = len(pieces) == 1 and text.startswith(group) and blank and not re.match(r"on |\d", piece)
            if (found := terms.meanings(words, pick, piece)) and not (alone and found[0].based_on != pick.based_on):
                pick = terms.with_terms(words, pick, piece)
            elif (level := level_up_to(piece, highest)) is not None:
                levels.add(level)
            elif not alone and terms.nearest_term(words, pick, piece, 0.75, rationed=False):
                terms.with_terms(words, pick, piece)  # Refuses it, with the spelling that was meant.
            elif not blank and (re.search(r"\d|\ud800", piece) or terms.options_of(words, pick)):
                terms.with_terms(words, pick, piece)
            else:
                kept.append(piece)
        if len(kept) < len(pieces) or not pieces:
            text = text.replace(group, f"({', '.join(kept)})" if kept else "", 1)
    text = " ".join(text.split())
    bare = split_level(text, highest) if levels else None
    if bare and bare.level and bare.form != "doubtful" and (not blank or not bare.words or bare.level in levels):
        levels.add(bare.level)
        text = bare.words
    if len(levels) > 1:
        one, other = sorted(levels)[:2]
        raise Unreadable(_("It has two levels, %(one)s and %(other)s.") % {"one": one, "other": other})
    return pick, text, levels.pop() if levels else None


def _split(text: str, blank: bool, highest: int) -> Split:
    if is_tick(text):
        return Split("", None)
    if not blank and (level := level_of(text)) is not None:
        return Split("", level, "doubtful" if text.casefold() == "v" else "bare")
    # A form's scale may label its steps: "3 - Professional".
    if not blank and (step := re.fullmatch(r"(\d+)(?: [-–—=]|:) (\D+)", text)):
        return Split("", int(step[1]), "doubtful")
    if BRACKETS.fullmatch(text):
        return split_level(text[1:-1], highest)
    note = re.fullmatch(r"(.+?) (\([^()]*\))", text)
    if note and (split := split_level(note[1], highest)).level is not None:
        return split._replace(words=f"{split.words} {note[2]}".strip())
    return split_level(text, highest)
