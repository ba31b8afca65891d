"""Which rows a search leaves in view. static/js/characters/builder-search.js does the same as one types."""

from collections.abc import Mapping
from typing import NamedTuple

from django.http import QueryDict
from django.utils.http import urlencode

from characters.builder.views.rows import Row
from rules.catalogue.search import find
from rules.engine import Sheet
from rules.engine.collation import fold
from rules.engine.fields import MAX_NAME


class Filters(NamedTuple):
    q: str
    kind: str
    category: str
    affordable: str
    owned: str

    @classmethod
    def of(cls, query: QueryDict) -> "Filters":
        return cls(*(query.get(name, "").replace("\0", "").strip()[:MAX_NAME] for name in cls._fields))

    def query(self, **more: str) -> str:
        fields = {name: value for name, value in {**self._asdict(), **more}.items() if value}
        return f"?{urlencode(fields)}" if fields else ""

    def passing(self, sheet: Sheet, rows: Mapping[str, Row]) -> set[str]:
        if not any(self):
            return set(rows)
        rules, spendable = sheet.rules, {pool.id: pool.spendable for pool in sheet.pools}
        by_text = {listing.entry.id for listing in find(rules, self.q, "", "")}
        by_text |= {pick.trait for pick in sheet.state.picks if fold(self.q) in fold(pick.subject)}
        return {
            entry.id
            for entry in (rules.entries[trait] for trait in by_text & rows.keys())
            if self.kind in ("", entry.kind)
            and self.category in ("", entry.category)
            and (not self.owned or rows[entry.id].owned)
            and (not self.affordable or rows[entry.id].within(spendable.get(entry.pool or "", 0)))
        }
