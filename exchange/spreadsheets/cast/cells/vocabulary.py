"""The entries of one ruleset by every name that people give them, and the name by which each is written."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from exchange.spreadsheets.cast.cells.quotes import MASK, masked, quoted, unmasked
from exchange.spreadsheets.reader.spelling import key, name_key, suggestion
from rules.engine import Rules, Unreadable
from rules.engine.character.ratings import Build
from rules.engine.ruleset.entries import FROM_OPTIONS, PROPOSED, Entry
from rules.games import play_under

LONGEST_NAME = 24  # In words. A longer one is found in quotation marks.
USUAL_TOP = 10  # A number up to this is taken for a level, even where it breaks a rule.


class Vocabulary:
    def __init__(self, rules: Rules) -> None:
        self.rules, self._scope = rules, Build(rules, []).scope
        aliases = play_under(rules).aliases
        offered, every = rules.on_offer, list(rules.entries.values())
        longer = [(name, entry) for entry in offered for name in _longer_names(rules, entry)]
        longer += [(name, e) for e in offered for name in (aliases.entries.get(e.id, ()) if aliases else ())]
        named = [*((entry.name, entry) for entry in offered), *longer]
        self._exact = _index((name_key(entry.name), entry) for entry in offered)
        # The first of these that has a spelling settles it.
        self._spelt = [
            _index((key(entry.name), entry) for entry in offered),
            _index((key(entry.id), entry) for entry in offered),
            _index((key(rules.kinds[entry.kind].name + entry.name), entry) for entry in offered),
            _index((key(name), entry) for entry in every for name in (entry.name, entry.id)),
            _index((key(name), entry) for name, entry in longer),
            _index((key(form), entry) for name, entry in named for form in _other_forms(name)),
        ]
        everyone = {entry.id for entry in rules.everyone}
        self._short = _index((key(name)[:size], e) for name, e in named if e.id in everyone for size in (3, 4))

    def called(self, text: str) -> list[Entry]:
        """Those that the whole text may name."""
        name, _mark, id = text.rpartition(" #")
        if (entry := self.rules.entries.get(id)) and name:
            return [entry]
        if MASK.search(text):
            return self._exact.get(name_key(unmasked(text)), []) if MASK.fullmatch(text) else []
        wanted = key(text)
        found = self._exact.get(name_key(text)) or next((each[wanted] for each in self._spelt if wanted in each), None)
        return found or self._short.get(wanted, [])

    def is_name(self, text: str) -> bool:
        """Whether an entry on offer is called just that."""
        return key(text) in self._spelt[0]

    def find(self, text: str) -> tuple[Entry, str] | None:
        """The entry whose name the text starts with, and what follows it: "Language: Urdu 2", "Haggle (3)"."""
        ends = [each.end() for each in re.finditer(r"[^\W\d_]+|\d+|\)|[^\s:;,()\[\]]+(?=[\s:]|$)", text[:2000])]
        readings = [(end, found) for end in ends[:LONGEST_NAME] if (found := self.called(text[:end]))]
        while len(readings) > 1 and _runs_on(text, readings[-1], readings[-2]):
            readings.pop()
        if not readings:
            return None
        end, found = readings[-1]
        if len(found) > 1:
            names = ", ".join(f"“{self.written(entry)}”" for entry in found[:5])
            raise Unreadable(_("“%(text)s” could be any of %(names)s.") % {"text": text[:end], "names": names})
        return found[0], re.sub(r"^\.? ?(?:[:=]|[-–—](?= |\D))? ?", "", text[end:])

    def entry(self, text: str) -> tuple[Entry, str]:
        if found := self.find(text):
            return found
        cause = _("These rules have nothing called “%(text)s”.") % {"text": text[:200]}
        raise Unreadable(cause + self.nearest(text))

    def nearest(self, text: str, cutoff: float = 0.6, rationed: bool = True) -> str:
        name = re.split(r"[:(\[\d]", text)[0]
        return suggestion(name, (entry.name for entry in self.rules.on_offer), cutoff, rationed)

    def spellings(self, entry: Entry) -> Iterator[str]:
        """Plainest first. The last can be nothing else."""
        yield from (entry.name, f"{self.rules.kinds[entry.kind].name}: {entry.name}")
        yield f"{quoted(entry.name)} #{entry.id}"

    def written(self, entry: Entry) -> str:
        """Its name, or where others share that, one that tells it from them."""
        *plain, sure = self.spellings(entry)
        fit = (name for name in plain if not re.search(r'[;|\n"“()\[\]{}]', name) and len(name.split()) < 8)
        return next((name for name in fit if [each.id for each in self.called(masked(name))] == [entry.id]), sure)

    def highest(self, entry: Entry) -> int:
        """The largest number beside a subject that is taken for its level."""
        if isinstance(entry.cost, int) or entry.cost in (PROPOSED, FROM_OPTIONS):
            return 1
        return max(USUAL_TOP, self.limit(entry))

    def limit(self, entry: Entry) -> int:
        """The highest level that the rules allow."""
        return int(self._scope.run(entry.max or "0"))


def _index(pairs: Iterable[tuple[str, Entry]]) -> dict[str, list[Entry]]:
    found = defaultdict[str, dict[str, Entry]](dict)
    for spelling, entry in pairs:
        found[spelling][entry.id] = entry
    return {spelling: list(entries.values()) for spelling, entries in found.items() if spelling}


def _longer_names(rules: Rules, entry: Entry) -> Iterator[str]:
    """A summary may start by spelling the name out, as in "Strength: lifting and hitting"."""
    if rules.kinds[entry.kind].everyone and (found := re.match(r"(\w+(?: \w+)?): ", entry.summary)):
        yield found[1]


def _other_forms(name: str) -> Iterator[str]:
    """Either half of "Artisan/Craftsman", "Addiction" for "Addiction To", and singular for plural."""
    halves = name.split("/") if "/" in name else []
    for form in (name, *halves, re.sub(r" (to|toward|of|from|with)$", "", name, flags=re.IGNORECASE)):
        yield from (form, f"{form}s", form.removesuffix("s"), re.sub("y$", "ies", form))


def _runs_on(text: str, longer: tuple[int, list[Entry]], shorter: tuple[int, list[Entry]]) -> bool:
    """Whether a name has run on past its end: over a mark alone, or into a subject, as in "Detect: Poison"."""
    more, entry = text[shorter[0] : longer[0]], longer[1][0]
    if longer[1] == shorter[1]:
        return not key(more) and not name_key(text[: longer[0]]).endswith(name_key(entry.name))
    mark = more.strip()[:1]
    return (mark in ",;" and mark not in entry.name) or (
        bool(shorter[1][0].subject) and mark in ":([" and mark not in entry.name
    )
