"""Tells a row that sums up the others from a record, by its words and by its arithmetic."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import isclose

from django.utils.dates import MONTHS

from exchange.spreadsheets.grids import UNCALCULATED
from exchange.spreadsheets.headers import NUMBER, RECORD, names_of
from exchange.spreadsheets.rows import BROKEN, NOTHING, Row
from exchange.spreadsheets.spelling import Headings, key, name_key

SUMS = re.compile(
    r"(sub|grand)?totals?|totaal|totale|totaux|totalt|(gesamt|zwischen)?summe|gesamt|insgesamt|razem|итого|всего"
    r"|合計|合计|σ|∑|sums?|averages?|avg|overall|altogether|combined|median|maximum|minimum|highest|lowest"
)
MAYBE = {"max", "min", "mean", "count", "tot", "suma", "summa", "somme", "best", "worst", "everyone", "all", "party"}
FILLERS = {
    *("grand", "sub", "running", "final", "group", "team", "table", "cast", "campaign", "season", "session", "episode"),
    *("game", "month", "year", "week", "column", "the", "of", "for", "in", "per", "to", "so", "far", "date", "this"),
    *("whole", "characters", "players", "pcs", "points", "xp", "cp", "spent", "awarded", "given", "earned", "score"),
    *("level", "levels", "value", "stats", "skills", "général", "general"),
}


class Tally:
    """The figures of a column so far."""

    def __init__(self) -> None:
        self.count, self.sum, self.least, self.most = 0, 0.0, float("inf"), float("-inf")

    def add(self, number: float) -> None:
        self.count, self.sum = self.count + 1, self.sum + number
        self.least, self.most = min(self.least, number), max(self.most, number)

    def gives(self, number: float) -> bool:
        """Whether it is their sum, their mean as it might be rounded, their count or one of their extremes."""
        figures = (self.sum, self.least, self.most, self.count)
        return self.count > 0 and (number in figures or abs(number - self.sum / self.count) <= 0.051)


def mentions_total(label: str) -> bool:
    return any(SUMS.fullmatch(word) for word in _words(label))


def _words(label: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|∑", label[:200].casefold())


def totals_in(rows: Sequence[Row], key_index: int, known: Headings) -> Iterator[tuple[Row, str]]:
    """Each with its label."""
    whole, block, seen, after_total = defaultdict[int, Tally](Tally), defaultdict[int, Tally](Tally), set[str](), False
    plain = FILLERS | MAYBE | {key(str(month)) for month in MONTHS.values()}
    for row in rows:
        numbers, texts = _contents(row)
        label = texts.get(key_index) or max(texts.values(), key=mentions_total, default="")
        others = set(texts.values()) - {label}
        owners = {texts.get(row.columns[name].index, label) for name in ("player", "id") if name in row.columns}
        found = False
        if all(each == label or set(_words(each)) <= plain for each in owners) and (numbers or not others):
            words = _words(label)
            rest = [word for word in words if not SUMS.fullmatch(word)]
            sums = [sum(_is_sum(each[at], number) for at, number in numbers.items()) for each in (whole, block)]
            added = max(sums) if 2 * max(sums) > len(numbers) else 0
            if len(rest) < len(words):  # "Party total"; "Ada Vane total", under her rows; or any such that adds up.
                found = set(rest) <= plain or " ".join(rest) in seen or added > 1
                found = found and (key_index in texts or not others or added > 0)
            elif words and set(words) <= plain and not others:  # "Max" may be someone's name.
                fits = numbers and all(whole[at].gives(number) for at, number in numbers.items())
                found = bool(fits) and (after_total or (added > 1) or (added > 0 and "max" not in words))
            if not others and not found:
                found = (added > 2 and len(set(numbers.values())) > 2) or (added > 0 and not label)
        if found and not (names_of([label], known)[0] or "").startswith(RECORD):
            yield row, label
            block, after_total = defaultdict(Tally), True
            continue
        after_total = False
        seen.update(" ".join(_words(name_key(text))) for text in list(texts.values())[:3] if len(text) < 200)
        for at, number in numbers.items():
            whole[at].add(number)
            block[at].add(number)


def _is_sum(tally: Tally, number: float) -> bool:
    return tally.count > 1 and number != 0 and tally.most < tally.sum and isclose(number, tally.sum)


def _contents(row: Row) -> tuple[dict[int, float], dict[int, str]]:
    numbers, texts = {}, {}
    for index, cell in enumerate(row.cells):
        if not cell or cell == UNCALCULATED:
            continue
        if NUMBER.fullmatch(cell) and cell.count(",") + cell.count(".") < 2:
            numbers[index] = float(cell.replace(",", ".").replace("−", "-"))
        elif cell[:20].casefold() not in NOTHING and not BROKEN.fullmatch(cell):
            texts[index] = cell
    return numbers, texts
