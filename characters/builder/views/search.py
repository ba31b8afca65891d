"""What the builder's address asks to see: a step, its open groups, a search and filters."""

from collections.abc import Mapping
from typing import NamedTuple

from django.http import QueryDict
from django.utils.http import urlencode

from characters.builder.views.rows import Row, Rows
from rules.catalogue.index import Found
from rules.catalogue.search import find
from rules.engine import Sheet
from rules.engine.collation import fold
from rules.engine.fields import MAX_NAME

MAX_OPEN = 50


class Filters(NamedTuple):
    step: str
    q: str
    kind: str
    category: str
    affordable: str
    owned: str
    open: tuple[str, ...]

    @classmethod
    def of(cls, query: QueryDict) -> "Filters":
        step, q, kind, category, affordable, owned = (_clean(query.get(name, "")) for name in cls._fields[:-1])
        return cls(step, q, kind, category, affordable, owned, tuple(map(_clean, query.getlist("open")[:MAX_OPEN])))

    @property
    def narrowed(self) -> bool:
        return bool(self.kind or self.category or self.affordable or self.owned)

    def query(self, **more: str | tuple[str, ...]) -> str:
        fields = {name: value for name, value in {**self._asdict(), **more}.items() if value}
        return f"?{urlencode(fields, doseq=True)}" if fields else ""

    def passing(self, sheet: Sheet, rows: Mapping[str, Row]) -> list[str]:
        """Those of these rows that the filters allow, in the same order. The search plays no part."""
        rules, spendable = sheet.rules, {pool.id: pool.spendable for pool in sheet.pools}
        return [
            entry.id
            for entry in map(rules.entries.__getitem__, rows)
            if self.kind in ("", entry.kind)
            and self.category in ("", entry.category)
            and (not self.owned or rows[entry.id].owned)
            and (not self.affordable or rows[entry.id].within(spendable.get(entry.pool or "", 0)))
        ]

    def found(self, rows: Rows) -> Found[str]:
        """The entries that the search finds and the filters allow. A line is also found by the player's own words."""
        sheet, words = rows.sheet, f" {fold(self.q)}"
        among = {id for id in sheet.rules.entries if rows.has(id)}
        if self.affordable or self.owned:
            among = set(self._replace(kind="", category="").passing(sheet, rows.of(among)))
        named = (pick.trait for pick in sheet.state.picks if words in fold(f" {pick.subject} {pick.alias}"))
        found = find(sheet.rules, self.q, self.kind, self.category, among)
        matches = dict.fromkeys([*self.passing(sheet, rows.of(named)), *(each.entry.id for each in found)])
        return Found(matches, (each.entry.id for each in found.nearest), found.read_as)


def _clean(text: str) -> str:
    return text.replace("\0", "").strip()[:MAX_NAME]
