"""The ways in which people write a level, alone or beside a subject, and the ways in which they write none."""

import re
from typing import Literal, NamedTuple

from django.utils.translation import gettext as _

from exchange.spreadsheets.rows import NO, NOTHING, YES, number_in
from rules.engine import Unreadable
from rules.engine.ruleset import MAX_LEVEL

_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SPELT = {word: level for words in (_ROMAN, _WORDS) for level, word in enumerate(words, 1)}
_NUMBER = r"[+−-]?\d[\d.,]*(?:e[+-]\d+)?"
_VALUE = rf"({_NUMBER}|{'|'.join(_SPELT)})"
_LEVEL = r"(?:levels?|lvls?|lev|lv|ranks?|dots?)\.?"
_MARKED = re.compile(
    rf"(?:at )?{_LEVEL}[ :=]*{_VALUE}|{_VALUE}(?:st|nd|rd|th)? ?{_LEVEL}|(?:at |[lx]|(?-i:[x×*@]) ?)({_NUMBER})"
    rf"|({_NUMBER})(?:x| ?×)|(\d) ?(?:/|of|out of) ?(?:[5-9]|10)",
    re.IGNORECASE,
)
_FULL, _EMPTY = "●•⬤⚫∙·★⭐*■◼▪◆♦✓✔+", "○◯◦⚪☆□◻◇"
_DOTS = re.compile(rf"(?:[{_FULL}] ?)*(?:[{_EMPTY}] ?)*")
_NONE = re.compile(
    r"(?:none|nothing|no|nope|not)(?: (?:yet|so far|at all|really|taken|known|thanks|one|any|applicable|relevant"
    r"|selected|of (?:the above|these|them)|[(\[]?0))?|n ?[./\\] ?a|nan|nada|zero|empty|unskilled|untrained"
    r"|0+[.,]0+|i (?:do not|don['’]?t)(?: have (?:one|any))?|i have none|does(?: not|n['’]?t) apply|[-–—_./\\∅ø○◯ ]*"
)
_UNDECIDED = re.compile(r"\?+|tb[acd]|unknown|undecided|not sure|unsure|maybe|pending|(?:i )?don['’]?t know(?: yet)?")


class Split(NamedTuple):
    words: str
    level: int | None
    # Marked: nothing but a level is written so. Bare: a number at the end. Doubtful: it may be part of the words.
    form: Literal["marked", "bare", "doubtful"] = "marked"


def _plain(text: str) -> str:
    return text.casefold().replace("\ufe0f", "").strip(" .!()[]<>")


def is_nothing(text: str) -> bool:
    plain = _plain(text)
    return plain in NOTHING or plain in NO or bool(_NONE.fullmatch(plain)) or is_undecided(text)


def is_undecided(text: str) -> bool:
    return bool(_UNDECIDED.fullmatch(_plain(text)))


def is_tick(text: str) -> bool:
    return _plain(text) in YES and not _plain(text).isdigit()


def level_of(text: str) -> int | None:
    """None unless the text is a level and nothing else."""
    text = text.replace("\ufe0f", "").strip()
    if text and _DOTS.fullmatch(text):
        return sum(char in _FULL for char in text)
    found = _MARKED.fullmatch(text) or re.fullmatch(_VALUE, text, re.IGNORECASE)
    if not found:
        return None
    value = next(filter(None, found.groups())).casefold()
    level = _SPELT.get(value) or number_in(value)
    if level != int(level) or not 0 <= level <= MAX_LEVEL:
        raise Unreadable(_("A level is a whole number from 0 to 1,000, not “%(text)s”.") % {"text": text})
    return int(level)


def level_up_to(text: str, highest: int) -> int | None:
    """A larger number, such as a year, is no level."""
    digits = re.match(r"\D*(\d{1,9})", text)
    level = None if digits and int(digits[1]) > highest else level_of(text)
    return level if level is not None and level <= highest else None


def split_level(text: str, highest: int) -> Split:
    """A subject and the level after or before it."""
    text = text.replace("\ufe0f", "") if text.rstrip("\ufe0f")[-1:] in _FULL + _EMPTY else text
    if (level := level_up_to(text, highest)) is not None:
        return Split("", level, "bare")
    for gap in re.finditer(rf" ?[:=,] ?| [-–—] |(?<=[^\W\d]) ?[-–/#](?=\d$)| |(?=[{_FULL}{_EMPTY}×@])", text):
        words, tail = text[: gap.start()], text[gap.end() :]
        if words and not (gap[0] in ",:" and words[-1].isdigit() and tail[:1].isdigit()):
            if (level := level_up_to(tail, highest)) is None:
                continue
            if (gap[0].strip() and gap[0][-1] in "-–/#") or tail.casefold() in _SPELT or (not gap[0] and "+" in tail):
                return Split(words, level, "doubtful")
            return Split(
                words, level, "bare" if gap[0] == " " and tail[-1].isdigit() and tail[0].isdigit() else "marked"
            )
    for gap in reversed(list(re.finditer(r" ?[:=] ?| [-–—x×] | (?:of |in )?", text))[:3]):
        head, words = text[: gap.start()], text[gap.end() :]
        if words and head.casefold() not in _SPELT and (level := level_up_to(head, highest)) is not None:
            return Split(words, level, "doubtful" if head.isdigit() and gap[0][-2:] in (" ", "f ", "n ") else "marked")
    if (glued := re.fullmatch(r"(.*[^\W\d]{3}|.*[^\W\d]{3} ?)(\d|\.{2,6})", text)) and highest > 1:
        level = int(glued[2]) if glued[2].isdigit() else len(glued[2])
        return Split(glued[1].strip(), level, "doubtful") if level <= highest else Split(text, None)
    return Split(text, None)
