"""What the headings of a sheet of awards mean."""

import re
from collections.abc import Iterable

from exchange.spreadsheets.reader import dates
from exchange.spreadsheets.reader.headers import LOOSE, MANY, RECORD
from exchange.spreadsheets.reader.spelling import Headings, headings, key, name_key

GRID = LOOSE + "points for:"  # Begins the name of a column of points whose heading says what they are for.
EXTRA = GRID + MANY  # Begins that of one which the GM has said is such a column.
EXTRA_TITLE = "More points, for what the heading says"
SESSION = r"(?:session|episode|game|event|week|sess|ep|wk)"
POINTS = ("{}", "{} awarded", "{} award", "{} earned", "{} gained", "{} given", "Awarded {}", "Earned {}", "{} points")
# What part of an award is for, as in "Bonus XP". "Previous XP" and "Spent XP" are no awards.
REASONS = re.compile(rf"{SESSION}|base|attendance|bonus|extra|role.?play(ing)?|rp|costume|downtime", re.IGNORECASE)
# The questions of a form.
QUESTIONS = {
    "points": r"\bhow (many|much) (xp|cp|points|experience)\b",
    "episode": rf"^(which|what) {SESSION}\b",
    "date": r"^(when|(which|what) (date|day)|what was the date)\b",
    "character": r"^(which|what|who)\b.*\bcharacters?\b|^who (attended|played|came|was there)",
    "note": r"^(why|what for|what did)\b",
}


def award_headings(unit: str, names: Iterable[str]) -> Headings:
    """`names` are those of the characters, which may be headings too."""
    cast = set(map(name_key, names))
    numbered = [f"{word} {number}" for word in ("Session", "Episode", "Game") for number in ("number", "no")]
    fixed = headings(
        character=["Character name", "Characters", "Character’s name", "Your character", "PC", "PC name", "Char"],
        name=[],  # The character's, or the player's if the character has a column too.
        player=["Player name", "Username", "Your name", "Played by"],
        points=[
            *(form.format(word) for form in POINTS for word in (unit, "XP", "Exp", "Experience", "Points")),
            *("Award", "Amount", "Pts"),
        ],
        episode=["Session", "Game", "Event", *numbered],
        date=["Day", "When", "Session date", "Episode date", "Game date", "Event date", "Date played", "Awarded on"],
        attended=["Present", "Attendance"],
        timestamp=["Submitted"],
        note=["Notes", "Reason", "Comment", "Comments", "Why"],
        id=["Character ID"],
        **dict.fromkeys(("step", "what", "for"), ()),  # Of an exported ledger.
    )

    def known(title: str) -> str | None:
        if key(title) == key(EXTRA_TITLE):
            return EXTRA
        if name := fixed(title):
            return name
        if name_key(title) in cast:
            return RECORD + name_key(title)
        occasion = occasion_in(title, unit)
        if _is_occasion(occasion.casefold()) or (occasion != title and REASONS.fullmatch(occasion)):
            return GRID + title + MANY
        asked = (name for name, question in QUESTIONS.items() if re.search(question, title.casefold()))
        return fixed(re.sub(r"\(.*\)$", "", title)) or next(asked, None)

    return known


def occasion_in(title: str, unit: str) -> str:
    """A heading without the word for points, as in "XP: Session 4" or "Session 4 XP"."""
    word = rf"\b({re.escape(unit)}|xp|points|attendance)\b"
    return re.sub(rf"^{word}[: \[]+(?!{word}$)|[: ]+{word}$|\]$", "", title, flags=re.IGNORECASE)


def _is_occasion(title: str) -> bool:
    """Such as "Session 4", "S4", "4", "March" or a date."""
    if re.search(r"\b(notes?|reason|comments?|date|total)$", title):
        return False
    numbered = re.fullmatch(rf"({SESSION}s?|[seg#])[.:]? ?#?\d{{1,3}}\b.*|\d{{1,3}}", title)
    return bool(numbered or dates.readings(dates.from_serial(title)) or dates.month_of(re.sub(r"[- ]\d+$", "", title)))
