"""Recognises a row of totals, by its words and by its arithmetic."""

import re
from collections import Counter, defaultdict
from math import inf, isclose

from exchange.spreadsheets.reader.dates import month_names
from exchange.spreadsheets.reader.grids import UNCALCULATED
from exchange.spreadsheets.reader.headers import NUMBER, RECORD, names_of
from exchange.spreadsheets.reader.rows import BROKEN, NOTHING, Row
from exchange.spreadsheets.reader.spelling import Headings

SUMS = re.compile(
    r"(sub|grand)?totals?|totaal|totale|totaux|totalt|(gesamt|zwischen)?summe|gesamt|insgesamt|razem|итого|всего"
    r"|合計|合计|σ|∑|sums?|averages?|avg|overall|altogether|combined|median|maximum|minimum|highest|lowest"
)
MAYBE = {"max", "min", "mean", "count", "tot", "suma", "summa", "somme", "best", "worst", "everyone", "all", "party"}
FILLERS = {
    *("grand", "sub", "running", "final", "group", "team", "table", "cast", "campaign", "season", "session", "episode"),
    *("game", "month", "year", "week", "column", "the", "of", "for", "in", "per", "to", "so", "far", "date", "this"),
    *("whole", "characters", "players", "pcs", "points", "xp", "cp", "spent", "awarded", "given", "earned", "score"),
    *("level", "levels", "value", "stats", "skills", "général", "general", "number", "across"),
    *("how", "many", "with", "who", "have", "it", "trait", "skill", "taken"),
}
GROUPS = {"team", "party", "group", "table", "faction", "crew", "squad", "house", "clan"}


class Tally:
    """The figures of a column so far."""

    def __init__(self) -> None:
        self.count, self.sum, self.least, self.most = 0, 0.0, inf, -inf

    def add(self, number: float) -> None:
        self.count, self.sum = self.count + 1, self.sum + number
        self.least, self.most = min(self.least, number), max(self.most, number)

    def adds_to(self, number: float, least: int) -> bool:
        """Whether that is the sum of them, and `least` of them, one or two, are not nought."""
        return number > 0 and isclose(number, self.sum) and (least == 1 or self.most < self.sum)

    @property
    def figures(self) -> tuple[float, ...]:
        return self.sum, self.sum / (self.count or 1), self.least, self.most, self.count


class Totals:
    """Takes a table's rows in order. `about` is the index of the column of names, or -1."""

    def __init__(self, about: int, known: Headings) -> None:
        self.about, self.known, self.after_total = about, known, False
        self.whole, self.block = defaultdict[int, Tally](Tally), defaultdict[int, Tally](Tally)
        self.seen, self.filled = set[str](), Counter[int]()
        self.plain = FILLERS | MAYBE | set(month_names())

    def label_of(self, row: Row) -> str | None:
        """What the row is called, if it is a row of totals."""
        numbers, texts = _contents(row, self.about)
        label = texts.get(self.about) or max(texts.values(), key=lambda text: any(map(_sums, _words(text))), default="")
        owners = {texts.get(row.columns[name].index, label) for name in ("player", "id") if name in row.columns}
        self.after_total = (
            all(each == label or set(_words(each)) <= self.plain for each in owners)
            and self._sums_up(label, numbers, texts, bool(owners))
            and not (names_of([label], self.known)[0] or "").startswith(RECORD)
        )
        if self.after_total:
            self.block.clear()
            return label
        self.seen.update(" ".join(_words(text)) for text in list(texts.values())[:3])
        self.filled.update([*numbers, *texts])
        for at, number in numbers.items():
            self.whole[at].add(number)
            self.block[at].add(number)
        return None

    def _sums_up(self, label: str, numbers: dict[int, float], texts: dict[int, str], has_players: bool) -> bool:
        words, alone = _words(label), set(texts.values()) <= {label}
        rest, added = [word for word in words if not _sums(word)], self._added(numbers, least=2)
        if len(rest) < len(words) and (alone or added or (numbers and self.about in texts)):
            # "Party total"; "Ada Vane total" under her rows; "Red team total" if it adds up; not "Total Eclipse".
            worded = "total" in words[-1] or words[1:2] in (["for"], ["of"], ["after"])
            named = set(rest) <= self.plain or " ".join(rest) in self.seen
            return named or added > 1 or (worded and self._added(numbers, least=1) > 0)
        if not alone or not numbers:
            return False
        if words and set(words) <= self.plain:  # "Max" and "The Count" may be names, so the figures must bear it out.
            a_name = words[-1] in ("max", "min")
            figures = zip(*((*self.whole[at].figures, self.filled[at]) for at in numbers), strict=True)
            fits = any(all(abs(a - b) < 0.051 for a, b in zip(each, numbers.values(), strict=True)) for each in figures)
            several = len(numbers) > 2 and (has_players or not a_name) and self.whole[next(iter(numbers))].count > 1
            if fits and (self.after_total or several or added > a_name):
                return True
        if GROUPS & set(words) and added > 1:  # "Red team"
            return True
        return self.about >= 0 and (added > 2 and len(set(numbers.values())) > 2 if label else added > 0)

    def _added(self, numbers: dict[int, float], least: int) -> int:
        """How many of them are the sums of at least so many rows above, if most are."""
        count = max(
            sum(above[at].adds_to(number, least) for at, number in numbers.items())
            for above in (self.whole, self.block)
        )
        return count if 2 * count > len(numbers) else 0


def _sums(word: str) -> bool:
    return bool(SUMS.fullmatch(word))


def _words(label: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|∑", label[:200].casefold())


def _contents(row: Row, about: int) -> tuple[dict[int, float], dict[int, str]]:
    numbers, texts = {}, {}
    for index, cell in enumerate(row.cells):
        if not cell or cell == UNCALCULATED:
            continue
        if index != about and NUMBER.fullmatch(cell) and cell.count(",") + cell.count(".") < 2:
            numbers[index] = float(cell.replace(",", ".").replace("−", "-"))
        elif cell[:20].casefold() not in NOTHING and not BROKEN.fullmatch(cell):
            texts[index] = cell
    return numbers, texts
