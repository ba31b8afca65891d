"""Finds rows that are not new characters: empty ones, existing characters, and repeated form responses."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import pairwise

from django.utils.translation import gettext as _

from exchange.spreadsheets.cast.facts import ARCHIVED
from exchange.spreadsheets.cast.parse import Parsed
from exchange.spreadsheets.reader.spelling import name_key
from exchange.spreadsheets.reader.table import Table

STAMP = re.compile(r"(\d+)[-/.](\d+)[-/.](\d+),?[ T](\d+):(\d+)(?::(\d+))? ?([ap])?", re.IGNORECASE)


class Repeats:
    def __init__(self, table: Table, cast: Sequence[Parsed], present: Mapping[str, str]) -> None:
        """`present` has the campaign's characters' names, by their ids and by the keys of their names."""
        self.table, self.present = table, present
        self.seen: dict[tuple[str, str], Parsed] = {}
        answers = [each for each in cast if each.rows[0].cell("timestamp")]
        by_name: dict[str, list[Parsed]] = {}
        by_player: dict[str, list[Parsed]] = {}
        for each in _in_order(answers):
            by_name.setdefault(name_key(each.name), []).append(each)
        self.later = {
            id(each): same[-1] for same in by_name.values() for each in same[:-1] if _one_player(each, same[-1])
        }
        for each in (each for each in answers if id(each) not in self.later):
            by_player.setdefault(name_key(each.rows[0].cell("email") or each.facts.get("player", "")), []).append(each)
        for same in (same for player, same in by_player.items() if player):
            for earlier, each in pairwise(same):
                text = _("The same player also answered in %(place)s, with %(name)s. Both are imported.")
                each.remarks.append(text % {"place": table.place(earlier.span), "name": earlier.name})

    def reason_to_skip(self, parsed: Parsed) -> str:
        """Raises `Unreadable` for a row that cannot be told from another."""
        name, picks = name_key(parsed.name), [each.pick for each in parsed.placed]
        if not picks and not parsed.faults and not parsed.facts:
            return _("It has no levels, so it is not treated as a character.")
        if not name:
            raise parsed.fault("character", _("The character’s name is missing."))
        if later := self.later.get(id(parsed)):
            return _("The later answer in %(place)s is used.") % {"place": self.table.place(later.span)}
        if parsed.stage == ARCHIVED:
            return _("It is archived. To import it, give it another status.")
        if held := self.present.get(parsed.facts.get("id", "")) or self.present.get(name):
            return _("%(name)s is in the campaign already, and is left unchanged.") % {"name": held}
        if (first := self.seen.setdefault((name, parsed.facts.get("id", "")), parsed)) is parsed:
            return ""
        if parsed.faults or (first.facts, [each.pick for each in first.placed]) != (parsed.facts, picks):
            cause = _("Column %(row)s has the same name. Rename one of them.")
            cause = cause if self.table.turned else _("Row %(row)s has the same name. Rename one of them.")
            raise parsed.fault("character", cause % {"row": self.table.place(first.span).split()[-1]})
        return _("It repeats %(place)s.") % {"place": self.table.place(first.span)}


def _one_player(one: Parsed, other: Parsed) -> bool:
    """By either their address or their name, where both answers give one."""
    marks = [(one.rows[0].cell(name), other.rows[0].cell(name)) for name in ("email", "player")]
    same = [name_key(first) == name_key(second) for first, second in marks if first and second]
    return any(same) or not same


def _in_order(answers: list[Parsed]) -> list[Parsed]:
    """By their timestamps. A form adds rows in order, so that stands where the dates could be read two ways."""
    orders = []
    for day_first in (False, True):
        with suppress(ValueError, OverflowError):
            times = [_moment(each.rows[0].cell("timestamp"), day_first) for each in answers]
            orders.append(sorted(range(len(answers)), key=times.__getitem__))
    return [answers[place] for place in orders[0]] if orders and orders[0] == orders[-1] else answers


def _moment(text: str, day_first: bool) -> datetime:
    if not (found := STAMP.match(text)):
        raise ValueError(text)
    first, second, third, hour, minute, rest = (int(each or 0) for each in found.groups()[:6])
    date = (first, second, third) if first > 31 else (third, second, first) if day_first else (third, first, second)
    hour = hour % 12 + 12 * (found[7].lower() == "p") if found[7] else hour
    return datetime(*date, hour, minute, rest)
