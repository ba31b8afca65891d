"""What a heading means in a sheet of characters: a word, a form's question or a row of a form's grid."""

import re
from collections.abc import Iterator
from functools import lru_cache

from django.utils.translation import gettext as _

from exchange.spreadsheets.cast.answers import Questions
from exchange.spreadsheets.cast.cells.quotes import masked, unmasked
from exchange.spreadsheets.cast.cells.terms import are_terms
from exchange.spreadsheets.cast.cells.vocabulary import Vocabulary
from exchange.spreadsheets.reader.spelling import headings, key
from rules.engine import Pick
from rules.engine.collation import fold
from rules.engine.ruleset.entries import Entry

# How the names of columns begin: an entry's, a list of entries, a pool's, the levels that go with another column,
# and a heading that is both a fixed one and an entry's name. A name that ends in REPEATS may head several columns.
TRAIT, LIST, LEFT, LEVELS, EITHER, REPEATS = "trait:", "list:", "left:", "levels:", "either:", "#"
TRAITS, SECRETS, GIVEN = f"{LIST}*", f"{LIST}*secret", f"{LIST}*given"
OF_A_PICK = {
    "trait": ("Entry", "Pick", "Trait name", "Skill name", "Ability name"),
    "level": ("Levels", "Lvl", "Lv", "Rank", "Ranks", "Dots"),
    "subject": ("Specialty", "Speciality", "Specialisation", "Specialization"),
    "cost": ("Price", "Difficulty"),
    "based_on": ("Base",),
    "options": ("Option",),
    "text": ("What it does",),
    "alias": ("Own name",),
    "secret": (),
}
OF_A_CHARACTER = {
    "character": ("Characters", "PC", "Char", "Hero"),
    "name": (),
    "player": ("Played by", "Players", "Owner"),
    "money": ("Cash", "Purse", "Funds"),
    "description": ("Describe",),
    "biography": ("Bio", "Backstory", "Background", "Character history"),
    "status": ("Standing",),
    "factions": ("Faction",),
    "id": ("Character ID",),
    "timestamp": ("Completion time", "Submitted at", "Submitted"),
    "email": ("Email address", "Player email"),
}
LISTS = ("Abilities", "Ability", "Picks", "Stats", "Attributes", "Flaws", "Merits", "Perks", "Talents", "Drawbacks")
POOL = (
    "{} left",
    "{} points left",
    "{} pool",
    "Unspent {}",
    "Unspent {} points",
    "{} remaining",
    "Remaining {}",
    "{} points remaining",
    "{} points unspent",
    "{} pool left",
)
# In order: "Total unspent XP" is what is unspent.
EXPERIENCE = {
    "unspent": "unspent unused left leftover remaining remain remains available avail banked bank saved spare free"
    " balance unallocated unassigned spend spendable not",
    "lent": "lent",
    "spent": "spent used",
    "earned": "earned total awarded lifetime gained received career accumulated overall cumulative",
    "xp": "current currently",
}
# Words around a name that change nothing. Those that do, such as "cost", "rating" and "bonus", are not among them.
_FILLER = """
    what whats which who how many much is are does do did has have you your youre their the a an any of in for to at
    please enter choose select pick list give state rate character characters char pc pcs level levels lvl rank ranks
    score stat attribute skill own other additional extra take taken want would like know speak got possess so far
    over yet still been full brief briefly short first second third 1st 2nd 3rd there if applicable
    tell us about spoken known and with
"""
FILLER = frozenset(_FILLER.split())
KINDS = {"skill", "stat", "attribute"}  # Filler beside a trait, but not in "Skill points left".
NOT_LEVELS = {"cost", "costs", "price", "rating", "ratings", "bonus", "spent", "total", "paid", "xp", "cp", "notes"}
HINT = re.compile(
    r"\d ?(?:[-–—/]|to) ?\d|\b(?:optional|required|if|levels?|lvl|ranks?|tick|check|select|choose|list|eg|please"
    r"|specify|describe|description|details|max|maximum|blank|per|separated?|yes|y/n|up to)\b|^[\W_]*$",
    re.IGNORECASE,
)
_PARTS = re.compile(r"(.+?) ?(?:\[([^\[\]]*)\]|\(([^()]*)\))|(.+?)(?:: | [-–—>/] |:|(?<=[?.]) )(.+)")


class Headings:
    def __init__(self, words: Vocabulary, questions: Questions | None = None) -> None:
        self.words, self.questions, rules = words, questions or Questions(), words.rules
        self.rules, self.unit = rules, rules.game.awards.name if rules.game.awards else "XP"
        lists = {f"{LIST}{kind.id}": (kind.name, kind.plural) for kind in rules.kinds.values()}
        pools = {
            LEFT + pool.id: [form.format(name) for form in POOL for name in (pool.name, pool.name.removesuffix("s"))]
            for pool in rules.pools.values()
        }
        self._list, self._field = headings(**{TRAITS: LISTS}, **lists), headings(**OF_A_PICK, **OF_A_CHARACTER, **pools)
        self._titles = {key(title): name for name, title in self.titles().items()}
        self._unit = re.compile(rf"\b(?:xps?|exp|experience|{re.escape(fold(self.unit))}s?)\b(?: (?:points?|pts))?")
        self._read = lru_cache(maxsize=4096)(self._column)

    def __call__(self, title: str) -> str | None:
        return self._read(title)

    def _column(self, title: str) -> str | None:
        text = masked(" ".join(title.split()))
        asked = self.questions.named(title)
        if marked := self.questions.marked(title):
            return marked
        # A GM's question goes before a guess, but not before a fixed heading or an entry's name.
        if asked in self.questions.gms and not self._is_exact(text):
            return asked
        name = self._meaning(text) or self._meaning(re.sub(r"^(?:q ?)?\d+[.):] ?|[ *:]+$", "", text, flags=re.I))
        if not name:
            return asked
        if not name.startswith(TRAIT) and self.words.is_name(title) and name not in ("character", "name", "trait"):
            return f"{EITHER}{self.words.called(title)[0].id}:{name}{REPEATS}"
        return name + REPEATS * self._repeats(name)

    def _is_exact(self, text: str) -> bool:
        return bool(self._plain(text) or self._experience(text) or self.words.is_name(text))

    def _repeats(self, name: str) -> bool:
        if name.startswith(TRAIT):
            return bool(self.rules.entries[trait_in(name)[0]].subject)
        return name.startswith((LIST, LEVELS)) or name in ("level", "email", "timestamp")

    def _meaning(self, text: str, depth: int = 0) -> str | None:
        if name := self._plain(text) or self._experience(text) or self._person(text):
            return name
        parts = _PARTS.fullmatch(text) if depth < 3 else None
        if parts and parts[3] and not self._meaning(parts[3], 3) and (name := self._person(parts[1])):
            return name  # "Name (first and last)"
        if parts and (name := self._of_parts(parts[1] or parts[4], parts[2] or parts[3] or parts[5] or "", depth + 1)):
            return name
        return None if re.search(r"\ud800|[(\[]\d+[)\]]", text) else self._within(text)

    def _plain(self, text: str) -> str | None:
        found = self.words.called(text)
        fixed = None if "\ud800" in text else self._titles.get(key(text)) or self._field(text) or self._list(text)
        return fixed or (_trait(found[0]) if len(found) == 1 and not self._unit.fullmatch(fold(text)) else None)

    def _experience(self, text: str) -> str | None:
        plain, count = self._unit.subn(" ", " ".join(_words(text)))
        said = set(re.sub(r"\bdid\b(.*)\bspend\b", r"\1spent", plain).split()) - (FILLER - KINDS)
        kinds = [name for name, words in EXPERIENCE.items() if said & set(words.split())]
        points = bool(said & {"points", "pts"}) and kinds[:1] == ["unspent"]
        if (count or points) and said <= {"points", "pts", *" ".join(EXPERIENCE.values()).split()}:
            return kinds[0] if kinds else "xp"
        return None

    def _person(self, text: str) -> str | None:
        said = set(_words(text))
        if said - FILLER - {"player", "players", "real", "ooc", "ic", "game"} not in ({"name"}, {"called"}, {"names"}):
            return "player" if said - FILLER in ({"plays", "this"}, {"playing", "this"}) else None
        if said & {*KINDS, "first", "second"}:
            return None
        if said & {"player", "players", "real", "ooc"}:
            return "player"
        if said & {"character", "characters", "char", "pc", "pcs", "ic", "game"}:
            return "character"
        return "player" if "your" in said else "name"

    def _of_parts(self, outer: str, inner: str, depth: int) -> str | None:
        """`Language: Urdu`, `Skills [Haggle]`, `Strength (1–6)` or `Money ($)`."""
        first, second = self._meaning(outer, depth), self._meaning(inner, depth)
        if first and first.startswith(TRAIT) and (read := trait_in(first)) and not read[1]:
            entry = self.rules.entries[read[0]]
            if second == "level" and entry.subject:
                return LEVELS + first
            if set(_words(inner)) & NOT_LEVELS and len(_words(inner)) == 1:
                return None
            if first == second or HINT.search(inner) or key(inner) in (key(entry.subject), "name", "subject"):
                return first
            if entry.subject or are_terms(self.words, Pick(trait=entry.id), inner):
                return _trait(entry, inner)
            if not (second and second.startswith(TRAIT)):
                return None
            # One of them is the STAT that the other is listed under.
            return second if entry in self.rules.everyone else first
        if first == "xp" and self.words.is_name(outer) and not HINT.search(inner):
            entry = self.words.called(outer)[0]
            return _trait(entry, inner) if are_terms(self.words, Pick(trait=entry.id), inner) else None
        if first and first.startswith(LIST) and second == "level":
            return LEVELS + first
        if first and (HINT.search(inner) or not (second or first.startswith((LIST, "character", "player", "xp")))):
            return first
        if second and second.startswith(TRAIT) and set(_words(outer)) & NOT_LEVELS:
            return None
        if first == "player" and second in ("name", "character"):
            return first
        return second if second != "level" or not first else None

    def _within(self, text: str) -> str | None:
        """A name among words that change nothing: `Do you have Night Vision?`, `Haggle level`, `Language 2`."""
        said = _words(text)
        for start, end in _spans(said):
            name, others = self._plain(" ".join(said[start:end])), {*said[:start], *said[end:]}
            if name in ("character", "name", "trait") or (name in OF_A_PICK and name != "level"):
                continue
            if name == "level":
                if all(word.isdigit() for word in others):
                    return LEVELS
            elif name and name.startswith((TRAIT, LIST)):
                if any(word.isdigit() for word in others) and not self._repeats(name):
                    return None  # "Haggle 3" is a line of someone's sheet.
                return LEVELS + name if others & {"level", "levels", "lvl", "rank", "ranks"} else name
            elif name and not any(word.isdigit() for word in others):
                return name
        return None

    def titles(self) -> dict[str, str]:
        """Those that a roster is written with, by the name of their column."""
        return {
            "character": _("Character"),
            "player": _("Player"),
            "status": _("Status"),
            "factions": _("Factions"),
            **{LEFT + id: _("%(pool)s left") % {"pool": pool.name} for id, pool in self.rules.pools.items()},
            "earned": _("%(xp)s earned") % {"xp": self.unit},
            "lent": _("%(xp)s lent") % {"xp": self.unit},
            "money": _("Money"),
            TRAITS: _("Traits"),
            SECRETS: _("Secret traits"),
            "transfers": _("Transfers"),
            "waivers": _("Waivers"),
            "values": _("Set values"),
            "linked": _("Linked characters"),
            "linked_to": _("Linked to"),
            "linked_as": _("Linked as"),
            GIVEN: _("Came with"),
            "id": _("Character ID"),
            "description": _("Description"),
            "biography": _("Biography"),
        }

    def of_entry(self, entry: Entry) -> str:
        """A heading that is read as this entry and as nothing else."""
        *plain, sure = self.words.spellings(entry)
        return next((title for title in plain if (self(title) or "").removesuffix(REPEATS) == _trait(entry)), sure)

    def of_question(self, column: str) -> str:
        """A heading that is read as this question and as nothing else."""
        name = self.questions.names[column]
        return name if self(name) == column else self.questions.marked_title(column)

    def choices(self) -> dict[str, list[str]]:
        pools = [f"{pool.name} left" for pool in self.rules.pools.values()]
        unit = [f"Unspent {self.unit}", f"{self.unit} earned", f"{self.unit} spent"] if self.rules.game.awards else []
        found = {
            _("About the character"): ["Character", "Player", *unit, *pools, "Money", "Status", "Factions"],
            _("Text"): ["Description", "Biography"],
            _("Several traits in a cell"): ["Traits", "Secret traits"],
            _("With one row per pick"): ["Trait", "Level", "Subject", "Cost", "Based on", "Options", "Secret"],
        }
        if self.questions.names:
            found[_("Answers")] = list(map(self.of_question, self.questions.names))
        for entry in self.rules.on_offer:
            found.setdefault(self.rules.kinds[entry.kind].plural, []).append(self.of_entry(entry))
        return found


def _trait(entry: Entry, rest: str = "") -> str:
    return f"{TRAIT}{entry.id}:{unmasked(rest)}"


def trait_in(name: str) -> tuple[str, str]:
    """From the name of an entry's column: its id, and the subject or the terms that its heading gives."""
    id, _colon, rest = name.removeprefix(TRAIT).partition(":")
    return id, rest


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(re.sub("[\ud800-\udfff]+", " _ ", text).replace("&", " and ")))


def _spans(words: list[str]) -> Iterator[tuple[int, int]]:
    """Those that leave out only filler and a small number, longest first."""
    needed = [place for place, word in enumerate(words) if word not in FILLER and not re.fullmatch(r"\d\d?", word)]
    for size in range(min(len(words), 8), 0, -1):
        for start in range(min(len(words), 20) - size + 1):
            if not needed or (start <= needed[0] and needed[-1] < start + size):
                yield start, start + size
