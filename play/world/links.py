"""Links between pages: [[Title]], or [[Title|other words]].

A link to a page that the reader may not open looks like one to no page at all: only its other words are left.
"""

import re
from collections.abc import Iterable
from string import punctuation

from play import markdown
from play.world.models import Page

# In a table, a writer may have put a backslash before the bar.
LINK = re.compile(r"\[\[(?P<title>[^\[\]|]+?)(?P<rest>\\?\|(?P<words>[^\[\]]*))?\]\]")
# An ordinary link to a page's address, as pasted from the browser.
PASTED = re.compile(r"\[(?P<words>[^\[\]]*)\]\([^()\s]*/campaigns/(?P<campaign>\w+)/world/(?P<id>\w+)/[^()\s]*\)")
ESCAPES = str.maketrans({mark: f"\\{mark}" for mark in punctuation})


def name_of(title: str) -> str:
    """How a link names it."""
    return " ".join(re.sub(r"[\[\]|\\]", " ", title).split())


def key_of(title: str) -> str:
    return name_of(title).casefold().replace("’", "'")


def rendered(source: str, campaign_id: str, readable: Iterable[Page]) -> markdown.Rendered:
    by_title = {key_of(page.title): page for page in readable}
    ids = {page.id for page in by_title.values()}

    def pasted(found: re.Match[str]) -> str:
        return found["words"] if found["campaign"] == campaign_id and found["id"] not in ids else found[0]

    def link(found: re.Match[str]) -> str:
        if not (page := by_title.get(key_of(found["title"]))):
            return _label(found, False)
        return f"[{_label(found, True)}]({page.get_absolute_url()})"

    # Before the Markdown is read, since a table would cut a link in two at its bar and show the title.
    return markdown.rendered(LINK.sub(link, PASTED.sub(pasted, source)), top=3)


def plain(source: str, readable: Iterable[Page]) -> str:
    keys = {key_of(page.title) for page in readable}
    return markdown.plain(LINK.sub(lambda found: _label(found, key_of(found["title"]) in keys), source))


def not_among(source: str, pages: Iterable[Page], bare: bool = False) -> list[str]:
    """The titles that it links to, other than these pages'. `bare` skips links that have other words."""
    keys = {key_of(page.title) for page in pages}
    titles = [found["title"] for found in LINK.finditer(source) if not (bare and _label(found, False))]
    return [name for key, name in {key_of(title): name_of(title) for title in titles}.items() if key not in keys]


def leads_to(source: str, title: str) -> bool:
    return any(key_of(found["title"]) == key_of(title) for found in LINK.finditer(source))


def retitled(source: str, old: str, new: str) -> str:
    def link(found: re.Match[str]) -> str:
        return f"[[{name_of(new)}{found['rest'] or ''}]]" if key_of(found["title"]) == key_of(old) else found[0]

    return LINK.sub(link, source)


def _label(found: re.Match[str], readable: bool) -> str:
    return (found["words"] or "").strip() or (name_of(found["title"]).translate(ESCAPES) if readable else "")
