"""Dates as people and spreadsheets write them. One that can be read two ways is never guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date

from django.utils.formats import date_format

from exchange.spreadsheets.reader.spelling import key

DMY, MDY = "dmy", "mdy"
NO_YEAR = 4  # The year of a date that has none. It is a leap year.
ENGLISH = "january february march april may june july august september october november december"
TIME = re.compile(
    r"(,? (at )?|T)\d\d?:\d\d(:[\d.]+)?\s?([ap]\.?m\.?)? ?(Z|UTC|GMT|(?-i:[A-Z]{1,3}T))?([-+][\d:]+)?$", re.IGNORECASE
)
WEEKDAY = re.compile(r"^(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\.?,? ", re.IGNORECASE)


def month_names() -> list[str]:
    """As keys, in the current language."""
    return [key(date_format(date(2000, month, 1), "F")) for month in range(1, 13)]


def month_of(word: str) -> int:
    """From its name or the start of it, in English or the site's language. 0 if it is none."""
    if len(word) >= 20 or len(start := key(word)) < 3:
        return 0
    names = [*enumerate(month_names(), 1), *enumerate(ENGLISH.split(), 1)]
    return next((number for number, name in reversed(names) if name.startswith(start)), 0)


def readings(text: str) -> dict[str, date]:
    """Each day that it can mean, by the order that it takes: `DMY`, `MDY`, or "" if that makes no difference."""
    if len(text) > 60 or not re.search(r"\d", text):
        return {}
    text = WEEKDAY.sub("", TIME.sub("", text))
    ways: dict[str, tuple[str, str | int, str]] = {}
    if found := re.fullmatch(r"(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)[.日]?|(20\d\d)(\d\d)(\d\d)", text):
        year, month, day = filter(None, found.groups())
        ways = {"": (year, month, day)}
    elif found := re.fullmatch(r"(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)|(\d\d?)/(\d\d?)", text):
        one, other, year = [*filter(None, found.groups()), ""][:3]
        ways = {DMY: (year, other, one), MDY: (year, one, other)}
    elif found := re.fullmatch(r"(\d\d?)(?:st|nd|rd|th|\.)?[- /]?(?:of )?([^\W\d]+)[-.,/ ]*(\d{4}|\d\d)?", text, re.I):
        ways = {"": (found[3], month_of(found[2]), found[1])}
    elif found := re.fullmatch(r"([^\W\d]+)[-. ]+(\d\d?)(?:st|nd|rd|th)?(?:[-, ]+(\d{4}|\d\d))?", text, re.I):
        ways = {"": (found[3], month_of(found[1]), found[2])}
    days = {}
    for order, (year, number, day) in ways.items():
        with suppress(ValueError):
            days[order] = date(int(year) + 2000 * (len(year) == 2) if year else NO_YEAR, int(number), int(day))
    return {"": days[DMY]} if len(days) == 2 and days[DMY] == days[MDY] else days


def from_serial(text: str) -> str:
    """A date that has lost its format shows as a count of days."""
    if re.fullmatch(r"[3-6]\d{4}([.,]\d*)?", text):
        return date.fromordinal(date(1899, 12, 30).toordinal() + int(text[:5])).isoformat()
    return text


def order_of(texts: Iterable[str]) -> str:
    """The order that these dates prove, as 14/3/2026 does; empty if they prove none, or both."""
    proved = {order for text in set(texts) if len(ways := readings(text)) == 1 for order in ways} - {""}
    return proved.pop() if len(proved) == 1 else ""
