"""Turns a game's terms into links to its glossary. static/js/terms.js opens the meaning in place.

{{ entry.summary|explained:rules }}       links the first use of each term in a text
{% term rules "draft" _("Draft") %}       links a whole label to the term with that id or name, if there is one
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from django import template
from django.urls import get_script_prefix, reverse
from django.utils.html import conditional_escape, escape, format_html
from django.utils.safestring import SafeString

from rules.engine import Pack, Rules
from rules.engine.cache import cached_per_ruleset
from rules.engine.play_schemas.guide.glossary import Term
from rules.games import pack_in_request
from rules.glossary.terms import terms_of

register = template.Library()
WORD = re.compile(r"\w+")
LINK = '<a class="term" href="{}">{}</a>'
# Longer text is rare, and mostly a user's own, so it is not kept.
LONGEST_CACHED = 1_000


class Linker:
    def __init__(self, rules: Rules, pack: Pack) -> None:
        page = reverse("catalogue_glossary", args=[pack.id])
        self._addresses: dict[str, str] = {}
        self._ids: dict[str, str] = {}  # By each name in lower case.
        # By their first word in lower case, the longest first: each spelling with the id of its term.
        self._spellings: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for term in terms_of(rules):
            self._addresses[term.id] = f"{page}{_query(term, rules, pack)}#t-{term.id}"
            self._ids |= {name.lower(): term.id for name in (*(term.links or ()), *term.also, term.name)}
            for spelling in _spellings(term):
                self._spellings[WORD.findall(spelling)[0].lower()].append((spelling, term.id))
        for spellings in self._spellings.values():
            spellings.sort(key=lambda each: -len(each[0]))

    def address(self, id_or_name: str) -> str:
        """Empty if there is no such term."""
        key = id_or_name.strip().lower()
        id = key if key in self._addresses else self._ids.get(key) or self._ids.get(key.removesuffix("s"), "")
        return self._addresses.get(id, "")

    def link(self, text: str, skip: str = "") -> SafeString:
        """`skip` is the id of a term to leave alone."""
        parts, done, seen = list[str](), 0, {skip}
        for start, end, id in self._uses(text):
            if id not in seen:
                seen.add(id)
                parts += escape(text[done:start]), LINK.format(self._addresses[id], escape(text[start:end]))
                done = end
        return SafeString("".join(parts) + escape(text[done:]))

    def _uses(self, text: str) -> Iterator[tuple[int, int, str]]:
        end = 0
        for word in WORD.finditer(text):
            if (start := word.start()) < end:
                continue
            for spelling, id in self._spellings.get(word[0].lower(), ()):
                used = text[start : (stop := start + len(spelling))]
                if spelling in (used, used.lower()) and not text[stop : stop + 1].isalnum():
                    yield start, (end := stop), id
                    break


def _spellings(term: Term) -> Iterator[str]:
    """A name matches in any case unless it has a capital inside a word, as an abbreviation has."""
    names = (name if re.search(r"\B[A-Z]", name) else name.lower() for name in (term.name, *term.also))
    for spelling in names if term.links is None else term.links:
        yield from (spelling, f"{spelling}s")


def _query(term: Term, rules: Rules, pack: Pack) -> str:
    """Asks the catalogue for no more modules than it needs to show the term."""
    modules = [id for id in term.modules if id in rules.modules][:1]
    if term.entry:
        modules += (rules.entries[term.entry].module, *rules.entries[term.entry].needs_modules)
    asked = ",".join(id for id in dict.fromkeys(modules) if id in pack.modules)
    return asked and f"?modules={asked}"


def linker(rules: Rules) -> Linker | None:
    """None for a game whose pack has gone, and with it the glossary's page."""
    pack = pack_in_request(rules)
    return _linker(rules, pack, get_script_prefix()) if pack else None


@cached_per_ruleset(size=110_000)  # Making one takes as long as linking every summary in a game.
def _linker(rules: Rules, pack: Pack, _prefix: str) -> Linker:
    return Linker(rules, pack)


@cached_per_ruleset()  # `builder` and `sheet` ask for each row's summary.
def _linked(rules: Rules, pack: Pack, prefix: str, text: str) -> SafeString:
    return _linker(rules, pack, prefix).link(text)


def explained(rules: Rules, text: str) -> SafeString:
    """Plain text as HTML, with a link on the first use of each term. It must not go inside a link or a button."""
    if not (text and (pack := pack_in_request(rules))):
        return escape(text)
    if len(text) > LONGEST_CACHED:
        return _linker(rules, pack, get_script_prefix()).link(text)
    return _linked(rules, pack, get_script_prefix(), text)


@register.filter("explained")
def explained_filter(text: object, rules: object) -> SafeString:
    """A template that is included by a page without `rules` gets plain text."""
    return explained(rules, str(text)) if isinstance(rules, Rules) else escape(text)


@register.simple_tag
def term(rules: object, id_or_name: str, label: str = "") -> SafeString:
    links, label = linker(rules) if isinstance(rules, Rules) else None, label or id_or_name
    address = links and links.address(id_or_name)
    return format_html(LINK, address, label) if address else conditional_escape(label)
