"""Parses a level, alone or beside a subject, and recognises the ways of writing "none"."""

import re
from typing import Literal, NamedTuple
from unicodedata import normalize

from django.utils.translation import gettext as _

from exchange.spreadsheets.cast.cells.quotes import MASK
from exchange.spreadsheets.reader.rows import NO, NOTHING, YES, number_in
from rules.engine import Unreadable
from rules.engine.ruleset.rules import MAX_LEVEL

_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")  # An X is a tick.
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
DOTS = _FULL + _EMPTY
_DOTS = re.compile(rf"(?:[{_FULL}] ?)*(?:[{_EMPTY}] ?)*")
_NONE = re.compile(
    r"(?:none|nothing|no|nope|not)(?: (?:yet|so far|at all|really|taken|known|thanks|one|any|applicable|relevant"
    r"|selected|of (?:the above|these|them)|[(\[]?0))?|n ?[./\\] ?a|nada|zero|empty|unskilled|untrained"
    r"|nobody|no-?one"
    r"|(?:none|nothing|n/a)(?: ?[-–—,:(]| (?:at|that|for|as|but|currently|right now|i)\b)\D*"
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
    known = plain in NOTHING or plain in NO or text in ("NaN", "nan")
    return known or bool(_NONE.fullmatch(plain)) or is_undecided(text)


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
    """A larger number, such as a year, is no level unless it is called one."""
    if re.match(_LEVEL + r"(?![^\W\d])", text, re.IGNORECASE):
        highest = MAX_LEVEL
    digits = re.match(r"\D*(\d{1,9})", text)
    level = None if digits and int(digits[1]) > highest else level_of(text)
    return level if level is not None and level <= highest else None


def split_level(text: str, highest: int) -> Split:
    """A subject and the level after or before it."""
    text = re.sub(f"(?<=[{DOTS}])\ufe0f", "", text)
    if (level := level_up_to(text, max(highest, 99) if highest > 1 else 1)) is not None:
        return Split("", level, "bare")
    if (odd := re.fullmatch(r"(.+?) ?([²³⁴-⁹¹①-⑩])|(.+ \d)[*+?]", text)) and highest > 1:
        split = split_level(odd[3] or f"{odd[1]} {normalize('NFKC', odd[2])}", highest)
        return split._replace(form="doubtful")
    return _after(text, highest) or _before(text, highest) or _glued(text, highest) or Split(text, None)


def _after(text: str, highest: int) -> Split | None:
    for gap in re.finditer(rf" ?(?:[-=]>|[:=,→]) ?| [-–—] |(?<=[^\W\d]) ?[-–/#~_.](?=\d$)| |(?=[{DOTS}×@])", text):
        words, tail = text[: gap.start()], text[gap.end() :]
        if not words or (gap[0] in ",:" and words[-1].isdigit() and tail[0:1].isdigit()):
            continue
        if gap[0].strip() and tail.casefold() in ("yes", "no"):
            return Split(words, None if is_tick(tail) else 0)
        if (level := level_up_to(tail, MAX_LEVEL if MASK.fullmatch(words) else highest)) is None:
            continue
        if gap[0][-1:] in set("-–/#~_.") or tail.casefold() in _SPELT or (not gap[0] and "+" in tail):
            return Split(words, level, "doubtful")
        return Split(words, level, "bare" if gap[0] == " " and re.fullmatch(_NUMBER, tail) else "marked")
    return None


def _before(text: str, highest: int) -> Split | None:
    for gap in reversed(list(re.finditer(r" ?[:=] ?| [-–—x×] | (?:of |in )?", text))[:3]):
        head, words = text[: gap.start()], text[gap.end() :]
        if words and head.casefold() not in _SPELT and (level := level_up_to(head, highest)) is not None:
            plain = head.isdigit() and gap[0] in (" ", " of ", " in ")
            return Split(words, level, "doubtful" if plain else "marked")
    return None


def _glued(text: str, highest: int) -> Split | None:
    """`French3` and `French...`, but not `MI5`."""
    if highest > 1 and (found := re.fullmatch(r"(.*[^\W\d]{3}) ?(\d|\.{2,6})", text)):
        return Split(found[1], int(found[2]) if found[2].isdigit() else len(found[2]), "doubtful")
    return None
