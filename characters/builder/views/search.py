"""What the builder's address asks to see: a step, its open groups, a search and filters."""

from collections.abc import Mapping
from typing import NamedTuple

from django.http import QueryDict
from django.utils.http import urlencode

from characters.builder.views.rows import Row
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

    def found(self, sheet: Sheet) -> tuple[list[str], bool]:
        """The entries that the search finds, best first, and whether they match or are only the nearest."""
        named = [pick.trait for pick in sheet.state.picks if fold(self.q) in fold(f"{pick.subject}\n{pick.alias}")]
        by_text = [listing.entry.id for listing in find(sheet.rules, self.q, self.kind, self.category)]
        return list(dict.fromkeys(named + by_text)), True


def _clean(text: str) -> str:
    return text.replace("\0", "").strip()[:MAX_NAME]
