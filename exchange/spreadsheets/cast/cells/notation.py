"""Writes a pick as a cell's text, such that importing the cell gives the same pick."""

import re
from collections.abc import Iterator
from contextlib import suppress

from exchange.spreadsheets.cast.cells import terms
from exchange.spreadsheets.cast.cells.lists import list_of
from exchange.spreadsheets.cast.cells.quotes import masked, quoted
from exchange.spreadsheets.cast.cells.vocabulary import Vocabulary
from rules.engine import Pick, Unreadable
from rules.engine.ruleset.entries import PROPOSED, VARIES, Entry


class Notation:
    def __init__(self, words: Vocabulary) -> None:
        self.words, self._written = words, dict[str, str]()

    def line(self, pick: Pick, entry: Entry, levelled: bool) -> str:
        """`Repair: Clocks 2 (Easy, on Area of Knowledge: Clocks)`. Quotation marks are used only where needed."""
        if entry.id not in self.words.rules.entries:  # Only the earlier rules of one character have it.
            return f"{entry.name}: {pick.subject} {pick.level}" if pick.subject else f"{entry.name} {pick.level}"
        pick, levelled = self._essence(pick), levelled or pick.level != 1
        if (known := repr((pick, levelled))) not in self._written:
            plain = self._line(pick, levelled, strict=False)
            self._written[known] = plain if self._reads_back(plain, pick) else self._line(pick, levelled, strict=True)
        return self._written[known]

    def level(self, pick: Pick) -> int | str:
        """What goes under the entry's own heading."""
        if (pick := self._essence(pick)) == Pick(trait=pick.trait, level=pick.level):
            return pick.level
        return f"{quoted(pick.subject) if pick.subject else ''} {pick.level}{self._terms(pick, strict=True)}".strip()

    def _essence(self, pick: Pick) -> Pick:
        """Without what goes without saying."""
        usual = {option.id: option.default for option in terms.options_of(self.words, pick)}
        return pick.but(
            id="",
            cost=pick.cost if terms.priced_as(self.words, pick).cost in (VARIES, PROPOSED) else None,
            options={id: chosen for id, chosen in pick.options.items() if id in usual and chosen != usual[id]},
            alias=pick.alias.strip(),
        )

    def _reads_back(self, text: str, pick: Pick) -> bool:
        """Alone and among other lines, which a stray bracket or quotation mark would swallow."""
        if re.search(r'["“”()\[\]{}<>]', pick.subject + pick.based_on):
            return False
        with suppress(Unreadable):
            found = list_of(self.words, masked(text))
            return [(each.pick, each.doubt) for each in found] == [(pick, "")]
        return False

    def _named(self, entry: Entry, subject: str, strict: bool) -> str:
        name = self.words.written(entry)
        return f"{name}: {quoted(subject) if strict else subject}" if subject else name

    def _line(self, pick: Pick, levelled: bool, strict: bool) -> str:
        name = self._named(self.words.rules.entries[pick.trait], pick.subject, strict)
        return f"{name} {pick.level}{self._terms(pick, strict)}" if levelled else name + self._terms(pick, strict)

    def _terms(self, pick: Pick, strict: bool) -> str:
        found = ", ".join(self._each_term(pick, strict))
        return f" ({found})" if found else ""

    def _each_term(self, pick: Pick, strict: bool) -> Iterator[str]:
        rules = self.words.rules
        if isinstance(pick.cost, int):
            yield f"cost {pick.cost}"
        elif pick.cost:
            curves = terms.curves_of(self.words, terms.priced_as(self.words, pick))
            name = next((name for name, id in curves.items() if id == pick.cost), pick.cost)
            yield f"cost {quoted(name)}" if strict and not name.replace(" ", "").isalpha() else name
        if pick.based_on:
            trait, _colon, subject = map(str.strip, pick.based_on.partition(":"))
            yield f"on {self._named(rules.entries[trait], subject, strict)}" if trait in rules.entries else trait
        options = {option.id: option for option in terms.options_of(self.words, pick)}
        for id, chosen in pick.options.items():
            names = {choice.id: terms.short_name(choice) for choice in options[id].choices}
            plain = f"{options[id].name}: {names.get(str(chosen), chosen)}"
            alone = pick.but(options={})
            meant = alone.but(options={id: chosen})
            fits = not set(plain) & set(',;()"') and terms.meanings(self.words, alone, plain) == [meant]
            yield plain if fits else f"{id}: {chosen}"
        for word, (field, _most) in terms.OWN_WORDS.items():
            if text := getattr(pick, field):
                yield f"{word} {quoted(text)}"
        if pick.secret is not None:
            yield "secret" if pick.secret else "public"
        if pick.locked:
            yield "locked"
