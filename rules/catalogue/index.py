"""A forgiving search of anything that has a name, keywords and text."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher, get_close_matches
from typing import Generic, NamedTuple, TypeVar

from rules.catalogue.words import FILLER, NOT, broader, root, stem, words_of
from rules.engine.cache import cached

T = TypeVar("T")
Scores = dict[int, float]  # By a thing's position in the index.

# What a word is worth, by where a thing has it.
WHOLE_NAME, IN_NAME, FIRST_KEYWORD, LAST_KEYWORD, INSIDE_NAME, SUMMARY, TEXT = 130, 90, 70, 45, 18, 12, 6
STRONG = 20  # Less than this is only a mention.
# What is left of that for a word that is one of several in a keyword, or that is found by its root or a synonym.
PART, BY_ROOT, BY_SYNONYM = 0.5, 0.5, 0.7
# A sentence's next result is likelier to be for a word that has had none yet.
SERVED = 0.7
MAX_QUERY, MAX_SENTENCE, MAX_PHRASE = 12, 40, 4  # In words.
MAX_NEAREST = 5
TYPO, NEAR = 0.79, 0.75  # How alike two spellings must be, from 0 to 1.
PREFIX = re.compile(r"^(?:re|ex|super|ultra|mega|arch|over)(?=\w{4})")  # Not "un" or "anti", which turn the meaning.


class Terms(NamedTuple):
    """What a thing is found by, from the best match to the weakest."""

    name: str
    keywords: Sequence[str] = ()  # The most fitting first.
    summary: str = ""
    text: str = ""


class Found(list[T]):
    """The real matches, best first. With none, `nearest` may hold something to offer in their place."""

    def __init__(self, matches: Iterable[T] = (), nearest: Iterable[T] = (), read_as: str = "") -> None:
        super().__init__(matches)
        self.nearest = list(nearest)
        self.read_as = read_as  # The query as it was understood, if its spelling was changed.


class _Digest(NamedTuple):
    """What each of one thing's terms is worth. A term is a stem, or a phrase of stems with spaces between."""

    stems: dict[str, float]
    meanings: dict[str, float]  # The same for `related`, where a keyword beats a word of the name.
    name: list[str]
    spellings: set[str]


@cached(size=8_000)  # A campaign with one entry of its own would take five times as long over its first search.
def _digest(terms: Terms) -> _Digest:
    name = words_of(terms.name)
    stems, meanings, spellings = dict[str, float](), dict[str, float](), set(name)

    def note(term: str, worth: float, meaning: float) -> None:
        stems[term] = max(worth, stems.get(term, 0))
        if meaning > meanings.get(term, 0):
            meanings[term] = meaning

    for word in name:
        note(stem(word), IN_NAME + 10 / len(name) + 5 * (word == name[0]), STRONG * (word not in FILLER))
    note(_phrase(name), WHOLE_NAME, FIRST_KEYWORD + 1)
    for rank, keyword in enumerate(map(words_of, terms.keywords)):
        worth = LAST_KEYWORD + (FIRST_KEYWORD - LAST_KEYWORD) * 0.9**rank
        note(phrase := _phrase(keyword), worth, worth)
        if NOT not in (parts := phrase.split()):
            for part in parts:
                note(part, worth * PART, worth * PART * PART)
        spellings.update(keyword)
    # With no keywords, only the summary says what a thing is about.
    for text, worth, meaning in ((terms.summary, SUMMARY, STRONG * (not terms.keywords)), (terms.text, TEXT, 0)):
        for word in set(words_of(text)) - FILLER:
            note(stem(word), worth, meaning)
            spellings.add(word)
    return _Digest(stems, meanings, name, spellings)


class Index(Generic[T]):
    """Making one takes far longer than a search, so keep it: see `rules.engine.cache`."""

    def __init__(self, things: Iterable[T], terms: Callable[[T], Terms]) -> None:
        self.things = tuple(things)
        self._stems: dict[str, Scores] = {}
        self._meanings: dict[str, Scores] = {}
        self._names: dict[str, Scores] = {}
        spellings: set[str] = set()
        for at, each in enumerate(map(terms, self.things)):
            digest = _digest(each._replace(keywords=tuple(each.keywords)))
            spellings |= digest.spellings
            for table, worths in ((self._stems, digest.stems), (self._meanings, digest.meanings)):
                for term, worth in worths.items():
                    table.setdefault(term, {})[at] = worth
            for word in digest.name:
                self._names.setdefault(word, {})[at] = INSIDE_NAME
        self._spellings = sorted(spellings)
        self._roots: dict[str, list[str]] = {}
        self._by_ends: dict[str, list[str]] = {}  # A typo seldom spoils both ends of a word.
        for word in self._spellings:
            if stem(word) in self._meanings:
                self._roots.setdefault(root(word), []).append(stem(word))
                for end in _ends(word):
                    self._by_ends.setdefault(end, []).append(word)

    def search(self, query: str, among: Callable[[T], bool] | None = None) -> Found[T]:
        """What has all the words, or failing that some of them. Any word may be unfinished. No query finds all."""
        allowed = {at for at, thing in enumerate(self.things) if among is None or among(thing)}
        if not query.strip():
            return Found(self._at(sorted(allowed)))
        typed = _meant(words_of(query))[:MAX_QUERY]
        words = [part for word in typed for part in ([word] if self._scores(word) else self._respelt(word))]
        asked = [word for word in words if stem(word) != NOT] or words
        columns = {word: _only(self._scores(word), allowed) for word in asked}
        phrases = [_only(self._stems[phrase], allowed) for phrase, _ in _phrases(words, self._stems)]
        if ranked := _ranked(columns, phrases):
            return Found(self._at(ranked), read_as=" ".join(words) if words != typed else "")
        near = [_only(self._scores(close), allowed) for word in typed for close in self._close(word, NEAR)[:2]]
        return Found(nearest=self._at(_in_turn(near)[:MAX_NEAREST]))

    def related(self, sentence: str) -> list[T]:
        """What a description calls for, best first, with each of its ideas near the top."""
        words = [word for word in words_of(sentence) if word not in FILLER][:MAX_SENTENCE]
        phrases = list(_phrases(words, self._meanings))
        # "Con artist" asks for no painter, and "never drinks" for no drink.
        spent = {at for _, span in phrases for at in span}
        denied = {at + 1 for at, word in enumerate(words) if stem(word) == NOT}
        columns = [self._meanings[phrase] for phrase, span in phrases if span[0] not in denied]
        for at, word in enumerate(words):
            if at not in spent and at not in denied and stem(word) != NOT:
                known = self._by_form(word, self._meanings) or stem(word) in self._stems or len(word) < 6
                parts = [word] if known else self._respelt(word)
                columns += [self._by_form(part, self._meanings) for part in parts]
        return self._at(_in_turn(columns))

    def _at(self, positions: Iterable[int]) -> list[T]:
        return [self.things[at] for at in positions]

    def _by_form(self, word: str, table: dict[str, Scores]) -> Scores:
        scores = dict(table.get(stem(word), {}))
        for rank, other in enumerate(broader(word)):
            whole = {at: worth for at, worth in self._meanings.get(other, {}).items() if worth >= LAST_KEYWORD}
            _merge(scores, whole, BY_SYNONYM * 0.9**rank)
        for other in self._roots.get(root(word), ()):
            _merge(scores, table[other], BY_ROOT)
        return scores

    def _scores(self, word: str) -> Scores:
        scores = self._by_form(word, self._stems)
        # "Car" is more likely a whole word than the start of "cartomancy".
        trust = 0.35 if len(word) > 2 and max(scores.values(), default=0) >= 2 * STRONG else 0.8
        first, last = (bisect_left(self._spellings, each) for each in (word, f"{word}\U0010ffff"))
        for longer in self._spellings[first:last]:
            _merge(scores, self._stems.get(stem(longer), {}), trust + 0.1 * len(word) / len(longer))
        if len(word) > 2 or not word.isascii():
            for name in self._names:
                if word in name:
                    _merge(scores, self._names[name], 1)
        return scores

    def _close(self, word: str, cutoff: float) -> list[str]:
        alike = {each for end in _ends(word) for each in self._by_ends.get(end, ()) if abs(len(each) - len(word)) < 3}
        letters = sorted(word)
        swapped = [each for each in alike if sum(map(str.__ne__, each, word)) == 2 and sorted(each) == letters]
        return [*sorted(swapped), *get_close_matches(word, alike, cutoff=cutoff)]

    def _respelt(self, word: str) -> list[str]:
        """An unknown word as a known one with a typo, as two run together, without a prefix, or as it is."""
        if len(word) < 4 or not word.isalpha() or broader(word):
            return [word]
        if close := [each for each in self._close(word, TYPO) if _is_typo(word, each)]:
            return close[:1]
        for cut in range(min(len(word) - 3, 15), 2, -1):
            halves = [word[:cut], word[cut:]]
            if all(self._by_form(half, self._meanings) and (half[3:] or half in self._spellings) for half in halves):
                return halves
        if (bare := PREFIX.sub("", word)) != word and self._by_form(bare, self._meanings):
            return [bare]
        return [word]


def _is_typo(typed: str, meant: str) -> bool:
    """One slip, or two in a long word. Another first letter makes another word of a short one: "baking", "making"."""
    if sorted(typed) == sorted(meant):
        return True
    changes = SequenceMatcher(None, typed, meant).get_opcodes()
    slips = sum(max(end - start, stop - begin) for change, start, end, begin, stop in changes if change != "equal")
    return slips <= 1 + (len(typed) > 8) and (typed[0] == meant[0] or len(typed) > 6 or typed == meant[1:])


def _ends(word: str) -> tuple[str, str]:
    return f"{word[:2]}-", f"-{word[-2:]}"


def _meant(words: list[str]) -> list[str]:
    return [word for word in words if word not in FILLER] or words


def _phrase(words: list[str]) -> str:
    return " ".join(map(stem, _meant(words)))


def _phrases(words: list[str], table: dict[str, Scores]) -> Iterator[tuple[str, range]]:
    """The runs of words that are a whole name or keyword, each with where it stands."""
    for start in range(len(words)):
        for end in range(start + 2, min(start + MAX_PHRASE, len(words)) + 1):
            if (phrase := _phrase(words[start:end])) in table:
                yield phrase, range(start, end)


def _merge(scores: Scores, more: Scores, share: float) -> None:
    for at, worth in more.items():
        if worth * share > scores.get(at, 0):
            scores[at] = worth * share


def _only(scores: Scores, allowed: set[int]) -> Scores:
    return {at: worth for at, worth in scores.items() if at in allowed}


def _ranked(by_word: dict[str, Scores], phrases: list[Scores]) -> list[int]:
    """`phrases` has the scores for each run of the words."""
    if not (columns := list(by_word.values())):
        return []
    whole = set(columns[0]).intersection(*columns).union(*phrases)
    counted = [*columns, *phrases * 3]
    best = sorted(whole, key=lambda at: (-sum(each.get(at, 0) for each in counted), at))
    if len(columns) == 1 or any(all(each.get(at, 0) >= STRONG for each in columns) for at in best):
        return best
    # A letter or two begins too many words to be a match by itself.
    partly = _in_turn([scores for word, scores in by_word.items() if len(word) > 2])
    return list(dict.fromkeys((*best[:3], *partly, *best)))


def _in_turn(columns: list[Scores]) -> list[int]:
    """Whatever has a word as more than a mention, taking the words in turn as far as their scores allow."""
    total: Scores = defaultdict(float)
    for scores in columns:
        for rank, at in enumerate(sorted(scores, key=lambda at: (-scores[at], at))):
            if scores[at] >= STRONG:
                total[at] += scores[at] * SERVED ** min(rank, 4)
    return sorted(total, key=lambda at: (-total[at], at))
